"""Gives a network's features their numbers, in tables that are looked up by counts."""

from typing import TypeVar

_T = TypeVar("_T")
LONGEST = 64  # more than any count of a deck's cards


def _padded(entries: list[_T]) -> list[_T]:
    return entries + entries[-1:] * (LONGEST - len(entries))


def pair_numbers(size: int) -> list[list[int]]:
    """Numbers the pairs of values below `size` from 0, with one number for both orders."""
    values = range(size)
    return [[max(a, b) * (max(a, b) + 1) // 2 + min(a, b) for b in values] for a in values]


class Numbering:
    """A count past the size of a table gets its last feature, never another table's."""

    def __init__(self) -> None:
        self.count = 0

    def one(self) -> int:
        self.count += 1
        return self.count - 1

    def block(self, size: int) -> list[int]:
        return _padded([self.one() for _ in range(size)])

    def grid(self, rows: int, size: int) -> list[list[int]]:
        return _padded([self.block(size) for _ in range(rows)])

    def grids(self, count: int, rows: int, size: int) -> list[list[list[int]]]:
        return _padded([self.grid(rows, size) for _ in range(count)])

    def pairs(self, size: int) -> list[list[int]]:
        """For two values below `size`, in either order."""
        features = [self.one() for _ in range(size * (size + 1) // 2)]
        return _padded([_padded([features[n] for n in row]) for row in pair_numbers(size)])
