"""Numbers every position of a tableau, so that a set of positions is one `int`.

Each slot has a stride, and a position's index is the sum of the strides of its filled slots. So 0
is the cleared tableau, and playing a card in a whole set of positions is a mask and a shift.

Going from left to right, each slot gets the smallest stride that puts the positions with it above
those without it, among the positions that agree in all later slots. That leaves few gaps or none.
"""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from ridgeline.games.golf import Slot

# Of the indices. A set of so many takes 250 KB, and a search holds up to about a hundred sets.
POSITION_LIMIT = 2_000_000
# Of the ways in which later slots bear on an earlier part of the tableau. A drawing has hundreds.
_CASE_LIMIT = 20_000

# Among the first slots in order: those that have to be filled, and those that have to be empty.
Case = tuple[int, int]


class TooManyPositions(Exception):
    pass


def slots_in(slots: int) -> list[int]:
    """The members of a set of slots, which is an `int` with a bit for each."""
    found = []
    while slots:
        found.append((slots & -slots).bit_length() - 1)
        slots &= slots - 1
    return found


class Space:
    def __init__(self, slots: tuple[Slot, ...]) -> None:
        every = range(len(slots))
        self.order = sorted(every, key=lambda slot: (slots[slot].x, slots[slot].y))
        # For each slot: those that lie on it and under it, through any number of cards.
        self.over = [0] * len(slots)
        for slot in reversed(every):
            for cover in slots[slot].under:
                self.over[slot] |= 1 << cover | self.over[cover]
        self.beneath = [sum(1 << s for s in every if self.over[s] >> slot & 1) for slot in every]
        # Entry n holds the first n slots in order.
        self._first = [sum(1 << slot for slot in self.order[:n]) for n in range(len(slots) + 1)]
        self._cases = self._all_cases()
        self.stride = [0] * len(slots)
        self._choose_strides()
        self.size = sum(self.stride) + 1
        if self.size > POSITION_LIMIT:
            raise TooManyPositions
        # For each slot, the positions in which its card is free.
        self.free = self.having([(1 << s | self.beneath[s], self.over[s]) for s in every])

    def _choices(self, n: int, case: Case) -> tuple[Case | None, Case | None]:
        """What follows for the first n slots if the next is empty, and if it is filled."""
        (filled, empty), slot, first = case, self.order[n], self._first[n]
        return (
            None if filled >> slot & 1 else (filled & first, (empty | self.over[slot]) & first),
            None if empty >> slot & 1 else ((filled | self.beneath[slot]) & first, empty & first),
        )

    def _all_cases(self) -> list[set[Case]]:
        """Entry n has the cases of the slots up to the nth, which is the last of them."""
        cases = [{(0, 0)}]
        for n in reversed(range(1, len(self.order))):
            cases.append({c for case in cases[-1] for c in self._choices(n, case) if c})
            if sum(map(len, cases)) > _CASE_LIMIT:
                raise TooManyPositions
        return cases[::-1]

    def _choose_strides(self) -> None:
        for n, slot in enumerate(self.order):
            for case in self._cases[n]:
                without, with_it = self._choices(n, case)
                if without and with_it:
                    highest = self.index(slots_in(self._first[n] & ~without[1]))
                    lowest = self.index(slots_in(with_it[0]))
                    self.stride[slot] = max(self.stride[slot], highest - lowest + 1)

    def having(self, cases: list[Case]) -> list[int]:
        """The positions of each case, which must name all the slots that it implies."""
        known: dict[tuple[int, Case], int] = {(0, (0, 0)): 1}

        def positions(count: int, case: Case | None) -> int:
            if case is None:
                return 0
            if (count, case) not in known:
                without, with_it = self._choices(count - 1, case)
                stride = self.stride[self.order[count - 1]]
                found = positions(count - 1, without) | positions(count - 1, with_it) << stride
                known[count, case] = found
            return known[count, case]

        return [positions(len(self.order), case) for case in cases]

    @cached_property
    def by_cards_left(self) -> list[int]:
        levels = [1]
        for _card in self.order:
            more = 0
            for free, stride in zip(self.free, self.stride, strict=True):
                more |= levels[-1] << stride & free
            levels.append(more)
        return levels

    def index(self, left: Iterable[int]) -> int:
        return sum(self.stride[slot] for slot in left)

    def filled(self, index: int) -> int:
        """The set of slots that an index stands for."""
        filled, case = 0, (0, 0)
        for n, slot in reversed([*enumerate(self.order)]):
            without, with_it = self._choices(n, case)
            if with_it and index >= self.stride[slot] + self.index(slots_in(with_it[0])):
                filled, index, case = filled | 1 << slot, index - self.stride[slot], with_it
            elif without:
                case = without
        return filled

    def members(self, positions: int) -> bytes:
        """A set in the form for looking positions up: `members[i >> 3] >> (i & 7) & 1`."""
        return positions.to_bytes(self.size // 8 + 1, "little")


@lru_cache(maxsize=32)
def space_of(slots: tuple[Slot, ...]) -> Space | None:
    """None past the limit."""
    try:
        return Space(slots)
    except TooManyPositions:
        return None
