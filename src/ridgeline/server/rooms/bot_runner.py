"""Lets the bots of all rooms think on the event loop, a millisecond at a time.

A thread would keep the interpreter for five milliseconds at a time, at each step of every move.
"""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from ridgeline.coach.task import Task
from ridgeline.server.load import EFFORTS, LoopLoad

TURN_SECONDS = 0.0008  # and the step that passes it
# The loop really sleeps, so that the database's threads get the interpreter.
REST_SECONDS = 0.001

_log = logging.getLogger(__name__)


@dataclass(eq=False)
class Decision:
    """`move` is None until it is made."""

    think: Callable[[float], Task[str]]
    move: str | None = None
    effort: float = 0


class BotRunner:
    def __init__(self, load: LoopLoad) -> None:
        self._load = load
        # In the order of asking, each with its task once it has begun.
        self._open: dict[Decision, Task[str] | None] = {}
        self._running: asyncio.Task[None] | None = None
        self._last_turn = 0.0
        # The strong bots' moves so far, by the effort that they got.
        self.efforts = Counter(dict.fromkeys(EFFORTS, 0))

    def start(self, think: Callable[[float], Task[str]]) -> Decision:
        decision = Decision(think)
        self._open[decision] = None
        if self._running is None or self._running.done():
            self._running = asyncio.create_task(self._run())
        return decision

    def drop(self, decision: Decision) -> None:
        if task := self._open.pop(decision, None):
            task.close()

    async def _run(self) -> None:
        while True:
            await asyncio.sleep(max(REST_SECONDS, self._load.rest_after(self._last_turn)))
            if not self._open:
                return
            end, used = time.perf_counter() + TURN_SECONDS, time.thread_time()
            self._step()
            while self._open and time.perf_counter() < end:
                self._step()
            self._last_turn = time.thread_time() - used
            self._load.leave_out(self._last_turn)

    def _step(self) -> None:
        decision, task = next(iter(self._open.items()))
        if task is None:
            decision.effort = self._load.effort(len(self._open) - 1)
            task = self._open[decision] = decision.think(decision.effort)
        try:
            next(task)
        except StopIteration as end:
            decision.move = end.value
            self.drop(decision)
        except Exception:  # the other rooms' bots go on, and this one moves without thinking
            _log.exception("A bot failed to decide.")
            self.drop(decision)
