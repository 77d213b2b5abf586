"""What a seat can prove about playing a card, and the reasons that both games share."""

from collections.abc import Collection

from ridgeline.cards import SUIT_NAMES
from ridgeline.coach.bots.counting import Count, highest, lowest
from ridgeline.games.tricks import HEIGHT, Observation, Tricks
from ridgeline.i18n import _

# A card is low or high by the share of its suit's outstanding cards that it beats.
LOW, HIGH = 0.25, 0.6
# From this estimated chance on, a reason may say "probably".
LIKELY = 0.75


def suit_name(suit: str) -> str:
    return _(SUIT_NAMES[suit])


class Play(Count):
    """A card that the seat is about to play."""

    def __init__(self, rules: type[Tricks], observation: Observation, card: str) -> None:
        super().__init__(observation)
        self.rules, self.card, self.suit = rules, card, card[1]
        self.cards_left = len(observation.hand)
        self.table = (*self.trick, card)
        self.best = rules.best(self.table)
        self.ahead = self.best == card
        self.winner_before = self.seat_of(rules.best(self.trick)) if self.trick else None
        self.ducks = [c for c in self.legal if rules.best((*self.trick, c)) != c]
        self.discards = bool(self.trick) and self.suit != self.led
        self.is_lowest = card == self.mine[self.suit][0]

    @property
    def sure_to_win(self) -> bool:
        return self.ahead and not any(
            self.rules.best((*self.table, other)) == other
            for seat in self.later
            for suit, cards in self.out.items()
            if suit not in self.voids[seat]
            for other in cards
            if self.placed.get(other, seat) == seat
        )

    @property
    def is_high(self) -> bool:
        return self.share_beaten(self.card) >= HIGH

    @property
    def empties_suit(self) -> bool:
        """And there is still time for somebody to lead it."""
        alone = self.mine[self.suit] == [self.card]
        return alone and self.cards_left > 3 and len(self.out[self.suit]) > len(self.later)

    def all_alike(self, special: Collection[str] = ()) -> str | None:
        """`special` are the cards that count for more than their neighbours."""
        if any(card[1] != self.suit or card in special for card in self.legal):
            return None
        between = range(HEIGHT[lowest(self.legal)], HEIGHT[highest(self.legal)])
        others = (*self.out[self.suit], *self.trick)
        if any(card[1] == self.suit and HEIGHT[card] in between for card in others):
            return None
        return _("Your choices are equal: no card still in play ranks between them.")

    def highest_duck(self) -> str | None:
        if self.discards or len(self.ducks) < 2 or self.card != highest(self.ducks):
            return None
        return _("It is your highest card that can't take this trick, so you keep the lower ones.")

    def high_discard(self) -> str | None:
        if self.ahead or not (self.discards and self.is_high):
            return None
        return _(
            "It can't take this trick, and beats most of the others' {suit}, so get rid of it.",
            suit=suit_name(self.suit),
        )

    def trying_to_lose(self) -> str | None:
        """For a card that is ahead so far."""
        if self.sure_to_win:
            return None
        if self.trick:
            if self.ducks or self.discards or not self.is_lowest:
                return None
            return _(
                "Whatever you play beats the trick so far. Your lowest card is the easiest to beat."
            )
        if self.over(self.card) and not self.under(self.card):
            return _(
                "All the {suit} that the others hold are higher, so it can't take the trick.",
                suit=suit_name(self.suit),
            )
        if self.over(self.card) and self.share_beaten(self.card) <= LOW:
            return _("It is low, so somebody else will probably take the trick.")
        return None
