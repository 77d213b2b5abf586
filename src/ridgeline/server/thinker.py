"""Runs the coach's thoughts for pages that have no worker: in turns, on one thread at a time."""

import time
from collections import Counter
from collections.abc import AsyncIterator, Callable

import anyio
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import SlidingWindowCounterRateLimiter
from starlette.responses import Response, StreamingResponse
from starlette.types import Receive, Scope, Send

from ridgeline.coach.thought import Thought
from ridgeline.errors import TooLarge
from ridgeline.play.fields import Json, compact
from ridgeline.play.handle import refusal
from ridgeline.server.messages import NO_STORE, TooOften

BUDGET_SECONDS = 30.0
PER_MINUTE = 300
AT_ONCE, AT_ONCE_PER_ADDRESS = 64, 8
TURN_SECONDS = 0.05


def _turn(thought: Thought[Json]) -> float | Json:
    """How far the thought has come, or its answer."""
    end = time.monotonic() + TURN_SECONDS
    try:
        while True:
            progress = next(thought)
            if time.monotonic() > end:
                return progress
            time.sleep(0)  # lets a move have the interpreter
    except StopIteration as stop:
        answer: Json = stop.value
        return answer


class Thinker:
    def __init__(self) -> None:
        self._running: Counter[str] = Counter()
        self._rate = SlidingWindowCounterRateLimiter(MemoryStorage())
        self._one_thread = anyio.CapacityLimiter(1)

    def answer(self, thought: Thought[Json], address: str) -> Response:
        """A JSON line for each turn's progress, then the answer. It stops when nobody reads."""
        crowded = self._running.total() >= AT_ONCE or self._running[address] >= AT_ONCE_PER_ADDRESS
        if crowded or not self._rate.hit(RateLimitItemPerMinute(PER_MINUTE), address):
            raise TooOften("The coach is busy. Try again in a minute.")
        self._running[address] += 1

        def ended() -> None:
            thought.close()
            self._running -= Counter([address])

        return _Stream(self._lines(thought), ended)

    async def _lines(self, thought: Thought[Json]) -> AsyncIterator[str]:
        for _ in range(round(BUDGET_SECONDS / TURN_SECONDS)):
            step = await anyio.to_thread.run_sync(_turn, thought, limiter=self._one_thread)
            yield f"{compact(step)}\n"
            if isinstance(step, dict):
                return
        too_long = TooLarge("That takes more thought than the server gives.")
        yield f"{compact(refusal(too_long))}\n"


class _Stream(StreamingResponse):
    """Says when it has ended, which a background task would miss for a reader who has gone."""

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
