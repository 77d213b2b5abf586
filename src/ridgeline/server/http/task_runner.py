"""Runs the coach's tasks for pages that have no worker: in turns, on one thread at a time."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack

import anyio
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import SlidingWindowCounterRateLimiter
from starlette.responses import Response, StreamingResponse
from starlette.types import Receive, Scope, Send

from ridgeline.api.dispatch import Reply, refusal
from ridgeline.coach.task import Task
from ridgeline.errors import TooLarge
from ridgeline.i18n import N_, _
from ridgeline.json_fields import compact
from ridgeline.server.errors import TooOften
from ridgeline.server.http.concurrency import ConcurrencyLimit
from ridgeline.server.http.responses import NO_STORE
from ridgeline.server.load import LoopLoad

BUDGET_SECONDS = 30.0  # of processor time, so that a busy server is slower but gives up no sooner
PER_MINUTE = 300
AT_ONCE, AT_ONCE_PER_ADDRESS = 64, 8
TURN_SECONDS = 0.05

_BUSY = N_("The coach is busy. Try again in a minute.")


def _turn(task: Task[Reply]) -> float | Reply:
    """How far the task has come, or its answer."""
    end = time.monotonic() + TURN_SECONDS
    try:
        while True:
            progress = next(task)
            if time.monotonic() > end:
                return progress
            time.sleep(0)  # lets a move have the interpreter
    except StopIteration as stop:
        answer: Reply = stop.value
        return answer


def _timed_turn(task: Task[Reply]) -> tuple[float | Reply, float]:
    start = time.thread_time()
    return _turn(task), time.thread_time() - start


class TaskRunner:
    def __init__(self, load: LoopLoad) -> None:
        self._load = load
        self._running = ConcurrencyLimit(AT_ONCE, AT_ONCE_PER_ADDRESS, _BUSY)
        self._rate = SlidingWindowCounterRateLimiter(MemoryStorage())
        self._one_thread = anyio.CapacityLimiter(1)

    def effort(self) -> float:
        """For bots. Each task under way counts double, as it takes a whole turn before theirs."""
        return self._load.effort(2 * self._running.under_way)

    def answer(self, task: Task[Reply], address: str) -> Response:
        """A JSON line for each turn's progress, then the answer. It stops when nobody reads."""
        with ExitStack() as held:
            held.enter_context(self._running.taken_by(address))
            if not self._rate.hit(RateLimitItemPerMinute(PER_MINUTE), address):
                raise TooOften(_(_BUSY))
            held.callback(task.close)
            return _Stream(self._lines(task), held.pop_all().close)

    async def _lines(self, task: Task[Reply]) -> AsyncIterator[str]:
        left = BUDGET_SECONDS
        while left > 0:
            step, spent = await anyio.to_thread.run_sync(
                _timed_turn, task, limiter=self._one_thread
            )
            left -= spent
            yield f"{compact(step)}\n"
            if isinstance(step, dict):
                return
        too_long = TooLarge(_("That is more work than the server allows."))
        yield f"{compact(refusal(too_long))}\n"


class _Stream(StreamingResponse):
    """Calls back at its end. A background task would not run for a reader who has gone."""

    def __init__(self, lines: AsyncIterator[str], ended: Callable[[], None]) -> None:
        # Compression, ours or a proxy's, would hold the lines back.
        headers = {**NO_STORE, "content-encoding": "identity", "x-accel-buffering": "no"}
        super().__init__(lines, 200, headers, "application/x-ndjson")
        self._ended = ended

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            self._ended()
