"""Numbers every position of a tableau, so that a set of positions is one `int`.

Each slot has a stride, and a position's index is the sum of the strides of its filled slots. So 0
is the cleared tableau, and playing a card in a whole set of positions is a mask and a shift.

Going from left to right, each slot gets the smallest stride that puts the positions with it above
those without it, among the positions that agree in all later slots. That leaves few gaps or none.
"""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from ridgeline.coach.golf.observation import Layout, slots_in
from ridgeline.games.golf import GolfRules

# Of the indices. A set of so many takes 1.5 MB, and a search holds about a hundred sets.
POSITION_LIMIT = 12_000_000
# Of the ways in which later slots bear on an earlier part of the tableau. Ours have about 100.
_CASE_LIMIT = 20_000

# Among the first slots in order: those that have to be filled, and those that have to be empty.
Case = tuple[int, int]


class TooManyPositions(Exception):
    pass


def is_member(index: int, members: bytes) -> bool:
    return bool(members[index >> 3] >> (index & 7) & 1)


class Space:
    def __init__(self, rules: GolfRules) -> None:
        slots, layout = rules.slots, Layout(rules)
        every = range(len(slots))
        self.order = sorted(every, key=lambda slot: (slots[slot].x, slots[slot].y))
        self.over, self.beneath = layout.over, layout.beneath
        # Entry n holds the first n slots in order.
        self._first = [sum(1 << slot for slot in self.order[:n]) for n in range(len(slots) + 1)]
        self._cases = self._all_cases()
        self.stride = [0] * len(slots)
        self._choose_strides()
        self.size = sum(self.stride) + 1
        if self.size > POSITION_LIMIT:
            raise TooManyPositions
        # All positions; and for each slot, those in which its card is free.
        free = [(1 << slot | self.beneath[slot], self.over[slot]) for slot in every]
        self.every, *self.free = self._having([(0, 0), *free])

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

    def _having(self, cases: list[Case]) -> list[int]:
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

    def with_fewest_cards(self, positions: int) -> int:
        """The index of one of these positions."""
        return next(filter(None, (positions & s for s in self.by_cards_left))).bit_length() - 1

    def by_count_cleared(self, slots: Iterable[int]) -> list[int]:
        """Entry n has the positions in which just n of these slots are empty."""
        levels = [self.every]
        for filled in self._having([(1 << slot | self.beneath[slot], 0) for slot in slots]):
            pairs = zip([*levels, 0], [0, *levels], strict=True)
            levels = [same & filled | fewer & ~filled for same, fewer in pairs]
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
        """A set in the form that `is_member` takes."""
        return positions.to_bytes(self.size // 8 + 1, "little")


@lru_cache(maxsize=32)
def space_of(rules: GolfRules) -> Space | None:
    """None past the limit."""
    try:
        return Space(rules)
    except TooManyPositions:
        return None
