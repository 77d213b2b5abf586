"""Many positions of one game as arrays, and the features found in them."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ridgeline.coach.golf.numbering import LONGEST

Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]
Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Positions:
    """Each array has an entry for each position. The fields are those of an `Observation`."""

    ranks: Ints
    unseen: Ints
    left: Ints
    top: Ints
    stock: Ints

    def __len__(self) -> int:
        return len(self.left)

    def __getitem__(self, chosen: Ints | Flags | slice) -> "Positions":
        return Positions(*(field[chosen] for field in vars(self).values()))

    @classmethod
    def joined(cls, parts: list["Positions"]) -> "Positions":
        fields = zip(*(vars(part).values() for part in parts), strict=True)
        return cls(*map(np.concatenate, fields))

    def cards(self) -> tuple[Ints, Ints]:
        """For each card in any tableau, its position and its slot."""
        return members(self.left)


def slots_of(sets: Ints) -> Flags:
    """A row of 64 flags for each set of slots."""
    bits = np.unpackbits(sets.astype("<i8").view(np.uint8), bitorder="little")
    return bits.view(np.bool_).reshape(-1, 64)


def members(sets: Ints) -> tuple[Ints, Ints]:
    """For each slot in any of the sets, the set's index and the slot."""
    return np.divmod(np.flatnonzero(slots_of(sets)), 64)


def size_of(sets: Ints) -> Ints:
    return np.bitwise_count(sets).astype(np.int64)


def tally(owners: Ints, keys: Ints, count: int, size: int) -> Ints:
    """How often each of `count` owners has each of `size` keys."""
    return np.bincount(owners * size + keys, minlength=count * size).reshape(count, size)


class Counts:
    """How often each position has each feature."""

    def __init__(self, positions: int, features: int) -> None:
        self.counts = np.zeros((positions, features), np.uint8)
        self.every = np.arange(positions)

    def add(self, owners: Ints, table: list[Any], *keys: Ints | Flags) -> None:
        """The feature that `table` has under these keys, for each of the owners."""
        if id(table) not in _flat_tables:
            _flat_tables[id(table)] = np.array(table, np.int16).ravel()
        at = keys[0].astype(np.int64, copy=False)
        for key in keys[1:]:
            at = at * LONGEST + key
        places = owners * self.counts.shape[1] + _flat_tables[id(table)].take(at)
        np.add.at(self.counts.ravel(), places.ravel(), np.uint8(1))


_flat_tables: dict[int, Ints] = {}
