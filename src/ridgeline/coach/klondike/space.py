"""Klondike as sets of cards, with only the moves that change something.

Twins are the two cards of one rank and colour. A run can always cross from a card to its bare twin
and back, so it never matters which face-up card lies on which: only how many cards of each rank and
colour are bare. Likewise drawing is no move: the stock and waste are a set of cards within reach.

A card is one bit, four bits to a rank. Twins are neighbours, and the colours change places from
rank to rank, so that a card builds on the pair four bits above its own.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import TypeVar

from ridgeline.cards import DECK, SUITS, is_red, rank_of
from ridgeline.games.klondike import Klondike
from ridgeline.games.patience import FOUNDATION, STOCK, WASTE

# bases: the lowest face-up card of each column, unless it is a king with nothing beneath
# loose: the other face-up cards
# due: the next card of each foundation
# talon: the stock and the waste
# drawn: how many of the talon are in the waste
# recycles: how many are left, or UNLIMITED
State = tuple[int, int, int, int, int, int]
BASES, LOOSE, DUE, TALON, DRAWN, RECYCLES = range(6)
UNLIMITED = -1

# A card's bit sends it to a column, and the negative of its bit sends it home.
Step = int

COLUMNS = 7
KINGS = 0xF << 48
PAIRS = 0x5555555555555
# Bits that stand for face-down cards in a fair space, too high to fit anywhere.
_FIRST_UNKNOWN = 1 << 64
UNKNOWN = (2**COLUMNS - 1) * _FIRST_UNKNOWN


def _bit(rank: int, suit: str) -> int:
    return 1 << 4 * rank + 2 * ((is_red("A" + suit) + rank) % 2) + (suit in "HS")


BIT = {card: _bit(rank_of(card), card[1]) for card in DECK}
CARD = {bit: card for card, bit in BIT.items()}
# A card and the next of its suit: what changes in `due` when it goes home or comes back.
_RISE = {bit: bit | _bit(rank_of(card) + 1, card[1]) for card, bit in BIT.items()}
_PLACE = {_bit(rank, suit): (suit, rank) for suit in SUITS for rank in range(14)}
# The cards of its suit that go home before it and after it, and the two cards that it builds on.
LOWER = {
    bit: sum(_bit(rank, card[1]) for rank in range(rank_of(card))) for card, bit in BIT.items()
}
HIGHER = {bit: sum(other for other in CARD if LOWER[other] & bit) for bit in CARD}
HOLDERS = {bit: ((bit | bit >> 1) & PAIRS) * 3 << 4 for bit in CARD}


def each(cards: int) -> Iterator[int]:
    while cards:
        card = cards & -cards
        yield card
        cards ^= card


def with_twins(cards: int) -> int:
    return ((cards | cards >> 1) & PAIRS) * 3


def bare_pairs(bases: int, loose: int) -> int:
    """The pairs of twins that have more cards face up than there are cards lying on them."""
    up, on = bases | loose, loose << 4
    return (((up | up >> 1) & ~(on | on >> 1) | up & up >> 1 & ~(on & on >> 1)) & PAIRS) * 3


def fitting(bases: int, loose: int, bare: int) -> int:
    """The cards that a column would take."""
    return bare >> 4 | (KINGS if (bases | loose & KINGS).bit_count() < COLUMNS else 0)


class Foundations(dict[int, tuple[int, int, int]]):
    """By `due`: the due cards that are safe, the cards worth bringing back, and the count home."""

    def __missing__(self, due: int) -> tuple[int, int, int]:
        heights = dict(_PLACE[card] for card in each(due))

        def is_safe(rank: int, suit: str) -> bool:
            own, other = ("DH", "CS") if suit in "DH" else ("CS", "DH")
            return rank <= 1 or (
                all(heights[s] >= rank for s in other) and all(heights[s] >= rank - 1 for s in own)
            )

        safe = sum(_bit(h, suit) for suit, h in heights.items() if is_safe(h, suit))
        back = sum(_bit(h - 1, suit) for suit, h in heights.items() if not is_safe(h - 1, suit))
        self[due] = safe, back, sum(heights.values())
        return self[due]


class Space:
    """The states that follow from a position.

    A `fair` space holds only what the player has seen. Under a base with face-down cards lies one
    that can never move, and until the first recycle its talon is just the waste.
    """

    def __init__(self, position: Klondike, *, fair: bool = False) -> None:
        def bits(keys: tuple[int, ...]) -> list[int]:
            return [BIT[position.cards[key]] for key in keys]

        piles, bases, loose = position.piles, 0, 0
        self.beneath: dict[int, int] = {}
        self.face_down: dict[int, int] = {}  # how many cards lie under each base
        self.settled = 0  # the face-down kings at the foot of a column
        for name in position.columns():
            depth = len(position.down.intersection(piles[name]))
            up = bits(piles[name][depth:])
            loose |= sum(up)
            if up and (depth or not up[0] & KINGS):
                bases |= up[0]
                self.face_down[up[0]] = depth
            if depth and fair:
                self.beneath[up[0]] = _FIRST_UNKNOWN << len(self.beneath)
            elif depth:
                buried = bits(piles[name][: depth + 1])
                self.beneath.update((upper, lower) for lower, upper in pairwise(buried))
                self.settled |= buried[0] & KINGS

        # The cards that leave a gap when they move.
        self.lowest = (bases | sum(self.beneath.values())) & ~sum(self.beneath)

        self.stock_unseen = fair and not position.recycled and bool(piles[STOCK])
        left = 0 if self.stock_unseen else position.recycles_left
        order = bits(piles[WASTE] + (() if self.stock_unseen else piles[STOCK][::-1]))
        self.fan = position.fan
        # Whether every card of the talon is always within reach.
        self.any_order = self.fan == 1 and left is None
        self.foundations = Foundations()
        self._order = order
        self._before = {card: sum(order[:place]) for place, card in enumerate(order)}
        self._reaches: dict[int, tuple[int, int]] = {}
        due = sum(_bit(len(piles[FOUNDATION + suit]), suit) for suit in SUITS)
        home = [card for suit in SUITS for card in bits(piles[FOUNDATION + suit])]
        self.unseen = sum(CARD) - loose - sum(order) - sum(home)  # not face up, nor in the talon
        self.waste_size = len(piles[WASTE])
        recycles = UNLIMITED if left is None else left
        drawn = self._plainest(sum(order), self.waste_size, recycles)
        self.start: State = (bases, loose ^ bases, due, sum(order), drawn, recycles)

    def _plainest(self, talon: int, drawn: int, recycles: int) -> int:
        """A waste that offers the same cards as a fresh pass counts as a fresh pass."""
        fresh = recycles == UNLIMITED and (drawn % self.fan == 0 or drawn == talon.bit_count())
        return 0 if fresh else drawn

    def reach(self, talon: int, drawn: int) -> tuple[int, int]:
        """The cards that come to the top in this pass, and in the next."""
        reach = self._reaches.get(key := drawn << 52 | talon)
        if reach is None:
            cards, fan = [card for card in self._order if card & talon], self.fan
            last = cards[-1] if cards else 0
            reach = (
                sum(cards[(drawn or fan) - 1 :: fan]) | last,
                sum(cards[fan - 1 :: fan]) | last,
            )
            self._reaches[key] = reach
        return reach

    def waste(self, talon: int, drawn: int) -> list[int]:
        return [card for card in self._order if card & talon][:drawn]

    def place(self, talon: int, card: int) -> int:
        """How many cards are left in the waste once this one is taken."""
        return (talon & self._before[card]).bit_count()

    def draws(self, talon: int, waste_size: int, step: Step) -> int:
        """How often the stock must be tapped before a legal step."""
        card = abs(step)
        if not card & talon:
            return 0
        size, fan = self.place(talon, card) + 1, self.fan
        if card & self.reach(talon, waste_size)[0]:
            return -((waste_size - size) // fan)
        return 1 - (waste_size - talon.bit_count()) // fan - (-size // fan)

    def legal(self, state: State) -> tuple[int, int]:
        """The cards that can go to a column, and those that can go home."""
        bases, loose, due, talon, drawn, recycles = state
        if not self.any_order:
            now, later = self.reach(talon, drawn)
            talon = now | later if recycles else now
        bare = bare_pairs(bases, loose)
        fits = fitting(bases, loose, bare)
        back = self.foundations[due][1]
        return fits & (bases | talon | back), due & (talon | (bases | loose) & bare)

    def steps(self, state: State) -> list[Step]:
        """The legal steps, less some that no win and no turning of a card can depend on."""
        bases, loose, due, talon, _, _ = state
        safe, back, _ = self.foundations[due]
        if sure := safe & (bases | loose):
            return [-(sure & -sure)]
        building, homing = self.legal(state)
        if self.any_order and building & talon:
            # A card that is always within reach can wait there until another must lie on it.
            lacking = ~bare_pairs(bases, loose)
            needed = wanted = with_twins((bases | back) << 4 | due & (bases | loose)) & lacking
            while wanted := with_twins(wanted & talon) << 4 & lacking & ~needed:
                needed |= wanted
            building &= needed | ~talon
        return [*each(building), *[-card for card in each(homing)]]

    def after(self, state: State, step: Step) -> State:
        bases, loose, due, talon, drawn, recycles = state
        card = abs(step)
        if card & talon:
            if recycles > 0 and not card & self.reach(talon, drawn)[0]:
                recycles -= 1
            talon ^= card
            if not self.any_order:
                drawn = self._plainest(talon, (talon & self._before[card]).bit_count(), recycles)
        elif card & bases:
            turned = self.beneath.get(card, 0)
            bases ^= card | turned & ~self.settled
            loose |= turned & self.settled
        elif step > 0:
            due ^= _RISE[card]
        if step > 0:
            return bases, loose | card, due, talon, drawn, recycles
        return bases, loose & ~card, due ^ _RISE[card], talon, drawn, recycles


def is_won(state: State) -> bool:
    return not (state[BASES] or state[LOOSE] or state[TALON])


def brings_back(state: State, step: Step) -> bool:
    return step > 0 and not step & (state[BASES] | state[TALON])


T = TypeVar("T")
# The state before each state, and what led from it.
Parents = dict[State, tuple[State, T] | None]


def path_to(state: State, parents: Parents[T]) -> list[T]:
    path = []
    while parent := parents[state]:
        state, link = parent
        path.append(link)
    return path[::-1]
