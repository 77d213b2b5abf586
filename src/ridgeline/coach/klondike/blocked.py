"""Proves that the columns can never be cleared, by losing an easier game.

In the easier game a card of the talon is always within reach and may go back there, and any other
card may go to and from its foundation once no lower card of its suit is in a pile. A pile is a base
with the cards beneath it. Every real move is allowed, so what is lost there is lost. Only the tops
of the piles change, which makes it a small search.
"""

from itertools import pairwise

from ridgeline.coach.klondike.space import (
    BASES,
    CARD,
    COLUMNS,
    DRAWN,
    HIGHER,
    KINGS,
    LOWER,
    PAIRS,
    TALON,
    Space,
    State,
    each,
)
from ridgeline.coach.task import Task

_DECK = sum(CARD)
_YIELD_EVERY = 40


def _counts(cards: int) -> tuple[int, int]:
    """The pairs of twins that have at least one of these cards, and those that have two."""
    return (cards | cards >> 1) & PAIRS, cards & cards >> 1 & PAIRS


def _have_room(staying: int, spare: int, bases: int, gaps: int) -> bool:
    """Whether the `staying` cards can all lie on the bases and in gaps, helped by `spare` ones."""
    gaps -= (staying & KINGS).bit_count()
    if gaps < 0:
        return False
    kings, both_kings = _counts(staying & KINGS)
    for _ in range(min(gaps, 2)):  # each other gap counts for both colours
        kings, both_kings = PAIRS & KINGS, kings
    base, both_bases = _counts(bases)
    loose, both_loose = _counts(staying | spare)
    one, two = _counts(staying)
    room = double_room = 0
    while one & ~room or two & ~double_room:
        before, placed = (room, double_room), loose & room
        room = (base | placed) >> 4 | kings
        double_room = (both_bases | base & placed | both_loose & double_room) >> 4 | both_kings
        if (room, double_room) == before:
            return False
    return True


class EasierGame:
    def __init__(self, space: Space) -> None:
        talon, drawn = space.start[TALON], space.start[DRAWN]
        # In draw three the first cards of the talon are a pile too: they only leave from the top.
        self._first = space.waste(talon, min(drawn or 3, 3)) if space.fan == 3 else []
        self._in_talon = sum(self._first)
        self._returning = talon ^ self._in_talon
        self._settled = space.settled
        self._beneath = space.beneath | {upper: lower for lower, upper in pairwise(self._first)}
        # By its top: the cards of a pile, and those that can't go home before one of them.
        self._piles: dict[int, tuple[int, int]] = {}
        for top in each(self.tops(space.start)):
            self._note_pile(top)
        self.lost = {0: False}  # by the tops of the piles
        self.tried = 0

    def _note_pile(self, top: int) -> tuple[int, int]:
        cards, waiting = self._note_pile(self._beneath[top]) if top in self._beneath else (0, 0)
        self._piles[top] = cards | top, waiting | HIGHER[top]
        return self._piles[top]

    def tops(self, state: State) -> int:
        left = (state[TALON] & self._in_talon).bit_count()
        return state[BASES] | self._first[left - 1] if left else state[BASES]

    def loses(self, tops: int, limit: int) -> Task[bool]:
        """True is a proof. It gives up once it has `tried` `limit` sets of tops in all."""
        if tops in self.lost or self.tried >= limit:
            return self.lost.get(tops, False)
        self.tried += 1
        if self.tried % _YIELD_EVERY == 0:
            yield 0
        piled = waiting = 0
        for top in each(tops):
            piled |= self._piles[top][0]
            waiting |= self._piles[top][1]
        spare = _DECK ^ piled
        staying = spare & waiting & ~self._returning
        bases = tops & ~self._in_talon
        gaps = COLUMNS - bases.bit_count()
        for top in each(tops):
            following = tops ^ top | self._beneath.get(top, 0) & ~self._settled
            if self.lost.get(following):
                continue
            others = bases & ~top
            # At the moment when a card goes home, the lower ones of its suit can hold nothing.
            leaves = _have_room(staying | top, spare, others, gaps) or (
                not top & waiting and _have_room(staying, spare & ~LOWER[top], others, gaps)
            )
            if leaves and not (yield from self.loses(following, limit)):
                self.lost[tops] = False
                return False
        self.lost[tops] = True
        return True
