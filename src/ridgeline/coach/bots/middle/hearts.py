"""The Hearts bot: it weighs the points that a card may take now against the cost of keeping it."""

from itertools import combinations_with_replacement

from ridgeline.cards import SUITS
from ridgeline.coach.bots.counting import Count, highest, lowest
from ridgeline.games.hearts import JACK, JACK_POINTS, PASSED, QUEEN, Hearts, penalty
from ridgeline.games.tricks import HEIGHT, Observation, in_order

# Every weight is in points that the bot expects to take.
# The queen, and the ace or king that may catch her, by how many other spades guard them.
QUEEN_HELD = (9.0, 8.0, 6.0, 3.2, 1.2, 0.3)
QUEEN_CATCHER = (4.0, 3.2, 2.0, 1.0, 0.5, 0.3)
HIGH_CARD = {"C": 2.0, "D": 2.0, "H": 2.4, "S": 1.6}
NOT_VOID = (0.0, 0.55, 0.9, 1.1)  # by length: a void lets the worst cards go
ON_LEAD, FORCING_THE_QUEEN, STOPPER = 0.35, 1.4, 6.0
# Discards cost more than their face, since a seat that is void goes on discarding.
QUEEN_DROPPED, HEART_DROPPED = 16.0, 1.1
NEAR_MOON = 9  # with so many of the 14 cards in one seat, stopping it is worth taking the queen


def choose(observation: Observation) -> str:
    if len(observation.legal) == 1:
        return observation.legal[0]
    hand = Hand(observation)
    return hand.passes()[0] if observation.phase == "opening" else hand.moon_card() or hand.safest()


class Hand(Count):
    def __init__(self, observation: Observation) -> None:
        super().__init__(observation)
        self.jack_counts = bool(observation.options["jack"])
        self.clean_trick = not (observation.tricks or observation.options["first_trick_points"])
        self.best = Hearts.best(self.trick) if self.trick else ""
        self.taken: dict[int | None, list[str]] = {}
        for trick in observation.tricks:
            if points := [*filter(penalty, trick.cards)]:
                self.taken.setdefault(trick.winner, []).extend(points)
        self.shooter = self._shooter()
        self.shooter_has = len(self.taken.get(self.shooter, ()))

    def _shooter(self) -> int | None:
        """Another seat that has every point so far, and enough of them to be feared."""
        if len(self.taken) != 1 or self.seat in self.taken:
            return None
        [(seat, cards)] = self.taken.items()
        return seat if len(cards) >= (4 if QUEEN in cards else 6) else None

    def points(self, card: str) -> int:
        return JACK_POINTS if self.jack_counts and card == JACK else penalty(card)

    def cost_of_keeping(self, suit: str, cards: list[str]) -> float:
        """What it is likely to cost to be left with these cards of a suit."""
        cost = NOT_VOID[min(len(cards), 3)] if self.out[suit] else 0.0
        if suit == "S" and QUEEN in cards:
            return QUEEN_HELD[min(len(cards) - 1, 5)]
        if suit == "S" and self.is_out(QUEEN):
            catchers = sum(HEIGHT[card] > HEIGHT[QUEEN] for card in cards)
            return catchers * QUEEN_CATCHER[min(len(cards) - catchers, 5)]
        if suit == "D" and self.jack_counts and (JACK in cards or self.is_out(JACK)):
            cost -= 3.0 * sum(HEIGHT[card] > HEIGHT[JACK] for card in cards)
            if JACK in cards:
                cost += JACK_POINTS * 0.7 / (1 + 0.4 * len(self.over(JACK)))
        exposed = HIGH_CARD[suit] * (1.25 if suit != "H" and self.is_out(QUEEN) else 1.0)
        for card in cards:
            share_beaten = self.share_beaten(card)
            cost += exposed * share_beaten**2
            # Each low card ducks a round before the higher ones have to be played.
            exposed *= 0.4 + 0.55 * share_beaten
        return cost

    def passes(self) -> list[str]:
        """Those that leave the cheapest hand come first, so a suit is voided where that pays."""
        worst_first = {suit: cards[::-1] for suit, cards in self.mine.items()}
        worst_first["S"].sort(key=lambda card: card != QUEEN)
        if self.jack_counts:
            worst_first["D"].sort(key=lambda card: HEIGHT[card] >= HEIGHT[JACK])
        left = {
            (suit, gone): self.cost_of_keeping(
                suit, [c for c in self.mine[suit] if c not in cards[:gone]]
            )
            for suit, cards in worst_first.items()
            for gone in range(PASSED + 1)
        }
        # Low spades stay, as guards against a queen that is passed in.
        for gone, card in enumerate(worst_first["S"][:PASSED], 1):
            left["S", gone] += 2.0 * (HEIGHT[card] < HEIGHT[QUEEN])
        plans = (
            suits
            for suits in combinations_with_replacement(SUITS, PASSED)
            if all(suits.count(suit) <= len(self.mine[suit]) for suit in suits)
        )
        return [
            " ".join(in_order([c for s in SUITS for c in worst_first[s][: plan.count(s)]]))
            for plan in sorted(plans, key=lambda suits: sum(left[s, suits.count(s)] for s in SUITS))
        ]

    def moon_card(self) -> str | None:
        """The next card towards the moon, if the hand is strong enough to take every point."""
        if self.taken.keys() - {self.seat}:
            return None
        losers = [
            card
            for suit, cards in self.mine.items()
            for drawn, card in enumerate(reversed(cards))
            if self.over(card) and drawn < len(self.out[suit]) * 0.7
        ]
        # With most of the points in already there is little to lose, and the loser can go last.
        spare = sum(map(penalty, self.taken.get(self.seat, ()))) >= 18
        if len(losers) > spare or any(map(penalty, losers)):
            return None
        winners = [card for card in self.legal if self._leads(card) and not self.over(card)]
        if not winners:
            return None
        return max(winners, key=lambda card: (card[1] != "H", HEIGHT[card]))

    def _leads(self, card: str) -> bool:
        return not self.best or (card[1] == self.led and HEIGHT[card] > HEIGHT[self.best])

    def safest(self) -> str:
        cards = self.legal
        ducks = [card for card in cards if not self._leads(card)]
        if ducks and self.shooter_has < NEAR_MOON:
            if QUEEN in ducks:
                return QUEEN
            cards = ducks if QUEEN in self.trick else [c for c in cards if c != QUEEN]
        now = {suit: self.cost_of_keeping(suit, held) for suit, held in self.mine.items()}

        def cost(card: str) -> tuple[float, int]:
            suit = card[1]
            kept = [held for held in self.mine[suit] if held != card]
            change = self.cost_of_keeping(suit, kept) - now[suit]
            return round(change + self._risk(card) + self._moon_risk(card), 6), -HEIGHT[card]

        return min(cards, key=cost)

    def _taking(self, card: str) -> tuple[float, float]:
        """The chance that a card takes the trick, and the points that others would then add."""
        if not self._leads(card):
            return 0.0, 0.0
        suit, under = card[1], self.under(card)
        chance, added = 1.0, 0.0
        for seat in self.later:
            void = self.void(seat, suit)
            stays_under = min(1.0, 1 - self.lacks(seat, under) + void)
            if self.jack_counts and JACK in (card, *self.trick):
                stays_under = self.lacks(seat, self.over(card))
            elif suit != "H" and QUEEN not in (card, *self.trick):
                # While a trick is clean, players like to be rid of their high cards on it.
                stays_under *= 0.75 + 0.25 * self.lacks(seat, self.over(card))
            chance *= stays_under
            if self.clean_trick or not stays_under:
                continue
            discards = min(1.0, void / stays_under)
            queen = 1 - self.lacks(seat, [QUEEN]) if self.is_out(QUEEN) else 0.0
            added += QUEEN_DROPPED * queen * (1.0 if QUEEN in under else discards * (suit != "S"))
            added += 1 - discards if suit == "H" else HEART_DROPPED * discards * bool(self.out["H"])
        return chance, added

    def _risk(self, card: str) -> float:
        chance, added = self._taking(card)
        risk = chance * (sum(map(self.points, (*self.trick, card))) + added + ON_LEAD)
        if not self.trick and card[1] == "S":
            if self.is_out(QUEEN) and HEIGHT[highest(self.mine["S"])] < HEIGHT[QUEEN]:
                risk -= FORCING_THE_QUEEN
            elif QUEEN in self.mine["S"] and card != QUEEN:
                risk += FORCING_THE_QUEEN
        return risk

    def _moon_risk(self, card: str) -> float:
        """Favours a point for anyone but the shooter, and keeping a card that can take one."""
        if self.shooter is None:
            return 0.0
        hearts = self.mine["H"]
        stopped = 0.0
        if any(map(penalty, (*self.trick, card))):
            to_play = self.shooter in self.later
            if self._leads(card):
                stopped = self.lacks(self.shooter, self.over(card)) if to_play else 1.0
            elif self.seat_of(self.best) != self.shooter:
                stopped = self.lacks(self.shooter, self.over(self.best)) if to_play else 1.0
        gives_up = 0.0
        if self.out[card[1]] and card == highest(self.mine[card[1]]):
            gives_up = self.share_beaten(card) * (1.0 if card[1] == "H" else 0.5)
        elif hearts and card == lowest(hearts) and len(self.over(hearts[-1])) >= len(hearts) - 1:
            gives_up = 0.3
        return (1 - stopped) * STOPPER * gives_up - stopped * (3 + 1.5 * self.shooter_has)
