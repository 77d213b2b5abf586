"""A position as the player sees it, and the runs that its face-up cards allow.

A set of slots is an `int` with a bit for each.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ridgeline.cards import DECK, SUITS, rank_of
from ridgeline.games.golf import Golf, GolfRules

FACE_DOWN = -1

Run = tuple[int, ...]  # slots in the order played; the empty run is a draw


def slots_in(slots: int) -> Iterator[int]:
    while slots:
        lowest = slots & -slots
        yield lowest.bit_length() - 1
        slots ^= lowest


class Layout:
    """Which slots lie on which, and which ranks go on which."""

    def __init__(self, rules: GolfRules) -> None:
        self.rules = rules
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
        # The most cards that lie one under another beneath a slot.
        self.heights: list[int] = []
        for covered in self.covered:
            self.heights.append(max((self.heights[slot] + 1 for slot in covered), default=0))

        ranks = range(13)
        # By rank, those that it goes on, the one below it first.
        self.hosts = [
            sorted(hosts, key=lambda host: (host - rank + 1) % 13)
            for rank, hosts in enumerate(rules.previous_ranks)
        ]
        self.gaps = [[_gap(rules, rank, top) for top in ranks] for rank in ranks]
        self.straights = [[_straight(rules, top, step) for step in (-1, 1)] for top in ranks]

    def freed(self, slot: int, left: int) -> int:
        """The slots that this one was the last to cover, given those `left` without it."""
        freed = 0
        for other in self.covered[slot]:
            if not left & self.covers[other]:
                freed |= 1 << other
        return freed


def _gap(rules: GolfRules, rank: int, top: int) -> int:
    """0 for the same rank, 1 if it goes on `top`, 2 if it does with a card between, or else 3."""
    if rank == top:
        return 0
    if rank in rules.next_ranks[top]:
        return 1
    return 2 if any(rank in rules.next_ranks[other] for other in rules.next_ranks[top]) else 3


def _straight(rules: GolfRules, top: int, step: int) -> list[int]:
    """The ranks of a run on `top` that keeps its direction, up to four."""
    run = [top]
    while len(run) <= 4 and (rank := (run[-1] + step) % 13) in rules.next_ranks[run[-1]]:
        run.append(rank)
    return run[1:]


@cache
def _layout_of(rules: GolfRules) -> Layout:
    return Layout(rules)


class Observation(NamedTuple):
    """It holds no hidden card, so whatever is worked out from it is fair."""

    layout: Layout
    ranks: tuple[int, ...]  # by slot; FACE_DOWN for a card that doesn't show
    fitting: tuple[int, ...]  # by the waste's rank: the slots whose cards would go on it
    hosting: tuple[int, ...]  # by rank: the slots whose cards it would go on
    unseen: tuple[int, ...]  # by rank: how many are in the stock or face down
    left: int
    free: int
    top: int
    stock: int

    @classmethod
    def of(cls, position: Golf) -> "Observation":
        seen = cls.face_down_deal(position.golf_rules)
        for slot in filter(position.shows, position.left):
            seen = seen.after_turning(slot, rank_of(position.cards[slot]))
        unseen = [*seen.unseen]
        for place in position.waste:
            unseen[rank_of(position.cards[place])] -= 1
        return seen._replace(
            unseen=tuple(unseen),
            left=sum(1 << slot for slot in position.left),
            free=sum(1 << slot for slot in position.free_slots()),
            top=rank_of(position.top),
            stock=len(position.stock),
        )

    @classmethod
    def face_down_deal(cls, rules: GolfRules) -> "Observation":
        """Before any card is turned up, or drawn to start the waste."""
        layout, size, no_slots = _layout_of(rules), len(rules.slots), (0,) * 13
        free = sum(1 << slot for slot in range(size) if not layout.covers[slot])
        ranks, unseen, left = (FACE_DOWN,) * size, (len(SUITS),) * 13, (1 << size) - 1
        return cls(layout, ranks, no_slots, no_slots, unseen, left, free, 0, len(DECK) - size)

    def plays(self) -> list[int]:
        return [*slots_in(self.free & self.fitting[self.top])]

    def face_down(self, slots: int) -> list[int]:
        return [slot for slot in slots_in(slots) if self.ranks[slot] == FACE_DOWN]

    def after_play(self, slot: int) -> "Observation":
        """A card that this uncovers stays face down until `after_turning` gives it a rank."""
        left = self.left ^ 1 << slot
        free = self.free ^ 1 << slot | self.layout.freed(slot, left)
        return self._replace(left=left, free=free, top=self.ranks[slot])

    def after_drawing(self, rank: int) -> "Observation":
        return self._replace(unseen=self._unseen_without(rank), top=rank, stock=self.stock - 1)

    def after_turning(self, slot: int, rank: int) -> "Observation":
        fitting, hosting = [*self.fitting], [*self.hosting]
        for other in self.layout.rules.previous_ranks[rank]:
            fitting[other] |= 1 << slot
        for other in self.layout.rules.next_ranks[rank]:
            hosting[other] |= 1 << slot
        return self._replace(
            ranks=(*self.ranks[:slot], rank, *self.ranks[slot + 1 :]),
            fitting=tuple(fitting),
            hosting=tuple(hosting),
            unseen=self._unseen_without(rank),
        )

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
