"""A position as the player sees it, and the runs that its face-up cards allow.

A set of slots is an `int` with a bit for each.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from ridgeline.cards import SUITS, rank_of
from ridgeline.games.golf import Golf, GolfRules

FACE_DOWN = -1

Run = tuple[int, ...]  # slots in the order played; the empty run is a draw


def slots_in(slots: int) -> Iterator[int]:
    while slots:
        lowest = slots & -slots
        yield lowest.bit_length() - 1
        slots ^= lowest


class Layout:
    """Which slots lie on which."""

    def __init__(self, rules: GolfRules) -> None:
        self.rules = rules
        self.neighbours = rules.next_ranks
        self.rows = [slot.y for slot in rules.slots]
        every = range(len(rules.slots))
        self.covers = [sum(1 << cover for cover in slot.under) for slot in rules.slots]
        self.covered = [[s for s in every if self.covers[s] >> slot & 1] for slot in every]
        # `over` and `beneath` reach through any number of cards.
        self.over = [*self.covers]
        for slot in reversed(every):
            for cover in rules.slots[slot].under:
                self.over[slot] |= self.over[cover]
        self.beneath = [sum(1 << s for s in every if self.over[s] >> slot & 1) for slot in every]

    def freed(self, slot: int, left: int) -> int:
        """The slots that this one was the last to cover, given those `left` without it."""
        freed = 0
        for other in self.covered[slot]:
            if not left & self.covers[other]:
                freed |= 1 << other
        return freed


@cache
def _layout_of(rules: GolfRules) -> Layout:
    return Layout(rules)


@dataclass(frozen=True)
class Observation:
    """It holds no hidden card, so whatever is worked out from it is fair."""

    layout: Layout
    ranks: tuple[int, ...]  # by slot; FACE_DOWN for a card that doesn't show
    fitting: tuple[int, ...]  # by the waste's rank: the slots whose cards would go on it
    unseen: tuple[int, ...]  # by rank: how many are in the stock or face down
    left: int
    free: int
    top: int
    stock: int

    @classmethod
    def of(cls, position: Golf) -> "Observation":
        layout = _layout_of(position.golf_rules)
        ranks, fitting, unseen = [FACE_DOWN] * len(layout.rows), [0] * 13, [len(SUITS)] * 13
        for slot in filter(position.shows, position.left):
            rank = ranks[slot] = rank_of(position.cards[slot])
            unseen[rank] -= 1
            for other in layout.rules.previous_ranks[rank]:
                fitting[other] |= 1 << slot
        for place in position.waste:
            unseen[rank_of(position.cards[place])] -= 1
        left = sum(1 << slot for slot in position.left)
        free = sum(1 << slot for slot in position.left if not left & layout.covers[slot])
        top, stock = rank_of(position.top), len(position.stock)
        return cls(layout, tuple(ranks), tuple(fitting), tuple(unseen), left, free, top, stock)

    def plays(self) -> list[int]:
        return [*slots_in(self.free & self.fitting[self.top])]

    def face_down(self, slots: int) -> list[int]:
        return [slot for slot in slots_in(slots) if self.ranks[slot] == FACE_DOWN]

    def after_play(self, slot: int) -> "Observation":
        """A card that this uncovers stays face down until `after_turning` gives it a rank."""
        left = self.left ^ 1 << slot
        free = self.free ^ 1 << slot | self.layout.freed(slot, left)
        return replace(self, left=left, free=free, top=self.ranks[slot])

    def after_drawing(self, rank: int) -> "Observation":
        return replace(self, unseen=self._unseen_without(rank), top=rank, stock=self.stock - 1)

    def after_turning(self, slot: int, rank: int) -> "Observation":
        fitting = [*self.fitting]
        for other in self.layout.rules.previous_ranks[rank]:
            fitting[other] |= 1 << slot
        ranks = (*self.ranks[:slot], rank, *self.ranks[slot + 1 :])
        return replace(self, ranks=ranks, fitting=tuple(fitting), unseen=self._unseen_without(rank))

    def _unseen_without(self, rank: int) -> tuple[int, ...]:
        return (*self.unseen[:rank], self.unseen[rank] - 1, *self.unseen[rank + 1 :])

    def runs(self, first: int) -> Iterator[tuple[Run, int]]:
        """Runs from this play, with the slots that they leave: one for each way to end up.

        Depth first, so that a caller who stops early has still met long ones.
        """
        ranks, fitting, freed = self.ranks, self.fitting, self.layout.freed
        waiting: list[tuple[Run, int, int]] = [((first,), self.left ^ 1 << first, self.free)]
        met = set()
        while waiting:
            run, left, free = waiting.pop()
            yield run, left
            free = free & left | freed(run[-1], left)
            for slot in slots_in(free & fitting[ranks[run[-1]]]):
                if (end := (left ^ 1 << slot, ranks[slot])) not in met:
                    met.add(end)
                    waiting.append(((*run, slot), end[0], free))
