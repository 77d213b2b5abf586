"""Runs the requests of `/api/play` on a few threads, within each address's share of the time."""

import math
import time
from collections.abc import Callable

import anyio
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.responses import Response

from ridgeline.i18n import N_, _
from ridgeline.server.errors import TooOften
from ridgeline.server.http.concurrency import SMALL_REQUEST, ConcurrencyLimit

# Requests differ a thousandfold in cost, so the rate is one of processor time.
CPU_MS_PER_MINUTE = 30_000
LEAST_CHARGE_MS = 2
SMALL_AT_ONCE, SMALL_AT_ONCE_PER_ADDRESS = 1024, 128
LARGE_AT_ONCE, LARGE_AT_ONCE_PER_ADDRESS = 64, 8

_BUSY = N_("The server is busy. Every move so far is saved; try again in a minute.")


class PlayQueue:
    """Large requests have one thread of their own, so a move never waits behind them."""

    def __init__(self) -> None:
        self._small = (
            ConcurrencyLimit(SMALL_AT_ONCE, SMALL_AT_ONCE_PER_ADDRESS, _BUSY),
            anyio.CapacityLimiter(4),
        )
        self._large = (
            ConcurrencyLimit(LARGE_AT_ONCE, LARGE_AT_ONCE_PER_ADDRESS, _BUSY),
            anyio.CapacityLimiter(1),
        )
        self._share = RateLimitItemPerMinute(CPU_MS_PER_MINUTE)
        # The other strategies would not count a cost that overshoots the share.
        self._rate = FixedWindowRateLimiter(MemoryStorage())

    async def answer(self, work: Callable[[], Response], address: str, size: int) -> Response:
        running, threads = self._large if size > SMALL_REQUEST else self._small
        with running.taken_by(address):
            return await anyio.to_thread.run_sync(self._charged, work, address, limiter=threads)

    def _charged(self, work: Callable[[], Response], address: str) -> Response:
        if not self._rate.test(self._share, address):
            raise TooOften(_(_BUSY))
        start = time.thread_time()
        try:
            return work()
        finally:
            spent = math.ceil((time.thread_time() - start) * 1000)
            self._rate.hit(self._share, address, cost=max(spent, LEAST_CHARGE_MS))
