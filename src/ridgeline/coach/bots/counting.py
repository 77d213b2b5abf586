"""What a seat can work out from its observation: which cards are out, and who may hold them."""

from collections.abc import Iterable

from ridgeline.cards import DECK, SUITS
from ridgeline.games.tricks import HEIGHT, SEATS, Observation, in_order

_SUITS = {suit: [card for card in in_order(DECK) if card[1] == suit] for suit in SUITS}


def highest(cards: Iterable[str]) -> str:
    return max(cards, key=HEIGHT.__getitem__)


def lowest(cards: Iterable[str]) -> str:
    return min(cards, key=HEIGHT.__getitem__)


class Count:
    """Each suit's cards are listed from low to high."""

    def __init__(self, observation: Observation) -> None:
        self.seat, self.legal, self.trick = (
            observation.seat,
            observation.legal,
            observation.trick.cards,
        )
        self.leader = observation.trick.leader
        self.led = self.trick[0][1] if self.trick else ""
        self.later = [(self.seat + step) % 4 for step in range(1, 4 - len(self.trick))]
        self.voids: list[set[str]] = [set(), set(), set(), set()]
        seen = {*observation.hand}
        for leader, cards, _ in (*observation.tricks, observation.trick):
            seen.update(cards)
            for seat, card in enumerate(cards, leader):
                if card[1] != cards[0][1]:
                    self.voids[seat % 4].add(cards[0][1])
        self.mine = {suit: [card for card in observation.hand if card[1] == suit] for suit in SUITS}
        self.out = {suit: [card for card in _SUITS[suit] if card not in seen] for suit in SUITS}
        self.holders = {
            suit: [seat for seat in SEATS if seat != self.seat and suit not in self.voids[seat]]
            for suit in SUITS
        }
        # The cards whose holder is known.
        self.placed = {
            card: observation.receiver
            for card in observation.passed
            if observation.receiver is not None and self.is_out(card)
        }

    def seat_of(self, card: str) -> int:
        """Who played a card that is in the trick."""
        return (self.leader + self.trick.index(card)) % 4

    def is_out(self, card: str) -> bool:
        return card in self.out[card[1]]

    def under(self, card: str) -> list[str]:
        return [other for other in self.out[card[1]] if HEIGHT[other] < HEIGHT[card]]

    def over(self, card: str) -> list[str]:
        return [other for other in self.out[card[1]] if HEIGHT[other] > HEIGHT[card]]

    def share_beaten(self, card: str) -> float:
        """The share of its suit's outstanding cards that it beats."""
        return len(self.under(card)) / (len(self.out[card[1]]) or 1)

    def lacks(self, seat: int, cards: list[str]) -> float:
        """The chance that a seat holds none of some outstanding cards of one suit."""
        if not cards or seat not in self.holders[cards[0][1]]:
            return 1.0
        unplaced = len(cards)
        for card, holder in self.placed.items():
            if card in cards:
                if holder == seat:
                    return 0.0
                unplaced -= 1
        # Hands are of equal size, so long suits split more evenly than independent cards would.
        return float((1 - 1 / len(self.holders[cards[0][1]])) ** (unplaced**1.1))

    def void(self, seat: int, suit: str) -> float:
        return self.lacks(seat, self.out[suit])
