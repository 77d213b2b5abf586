"""Caps how many of something may be under way at once: in all, and for one address."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from ridgeline.i18n import _
from ridgeline.server.errors import TooOften

# In bytes. A move takes about 2 KB, and a page of results 300 KB.
SMALL_REQUEST = 32_000


class ConcurrencyLimit:
    def __init__(self, total: int, per_address: int, refusal: str) -> None:
        self._total, self._per_address, self._refusal = total, per_address, refusal
        self._taken: Counter[str] = Counter()

    @property
    def under_way(self) -> int:
        return self._taken.total()

    @contextmanager
    def taken_by(self, address: str) -> Iterator[None]:
        if self._taken.total() >= self._total or self._taken[address] >= self._per_address:
            raise TooOften(_(self._refusal))
        self._taken[address] += 1
        try:
            yield
        finally:
            self._taken -= Counter([address])
