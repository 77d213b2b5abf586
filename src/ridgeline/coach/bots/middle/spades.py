"""The Spades bot's play: nils come first, then the contracts, and then the bags."""

from ridgeline.coach.bots.counting import Count, highest, lowest
from ridgeline.coach.bots.middle.bidding import bags_to_spare, bid, exchange
from ridgeline.games.spades import Spades
from ridgeline.games.tricks import HEIGHT, SEATS, Observation

LIKELY = 0.7


def choose(observation: Observation) -> str:
    if observation.phase == "opening":
        return bid(observation) if None in observation.bids else exchange(observation)
    return observation.legal[0] if len(observation.legal) == 1 else Hand(observation).card()


def strength(card: str) -> int:
    return HEIGHT[card] + 13 * (card[1] == "S")


class Hand(Count):
    def __init__(self, observation: Observation) -> None:
        super().__init__(observation)
        self.options = observation.options
        # Without partners, the seat is its own.
        self.partner = Spades.side_of(self.options, self.seat)[-1]
        self.bids, self.left = observation.bids, len(observation.hand)
        winners = [trick.winner for trick in observation.tricks]
        self.won = [winners.count(seat) for seat in SEATS]
        self.nils = [seat for seat in SEATS if self.bids[seat] == 0 and not self.won[seat]]
        self.short = self._needs(self.seat)
        others = (1,) if self.partner != self.seat else (1, 2, 3)
        self.they_need = sum(max(0, self._needs((self.seat + step) % 4)) for step in others)
        self.bags_to_spare = bags_to_spare(observation) - max(0, -self.short)
        self.best = Spades.best(self.trick) if self.trick else ""
        self.winner = self.seat_of(self.best) if self.trick else None
        self.beaters = [card for card in self.legal if Spades.best((*self.trick, card)) == card]
        self.ducks = [card for card in self.legal if card not in self.beaters]

    def _needs(self, seat: int) -> int:
        side = Spades.side_of(self.options, seat)
        return sum(bid - self.won[s] for s in side if (bid := self.bids[s]))

    def card(self) -> str:
        if self.seat in self.nils:
            return self.dodge()
        if self.partner in self.nils and (card := self.cover()):
            return card
        for seat in self.nils:
            if seat != self.partner and (card := self.undercut(seat)):
                return card
        if not self.wants_tricks():
            return self.dodge()
        return self.follow() if self.trick else self.lead()

    def sure_tricks(self) -> int:
        return sum(not self.over(card) for card in self.mine["S"])

    def wants_tricks(self) -> bool:
        """For its own contract, or to set theirs while that is worth the bags."""
        if self.bids[self.seat] and self.sure_tricks() < self.short <= self.left:
            return True
        if not 0 < self.they_need <= self.left:
            return False
        spare = self.left - self.they_need - max(0, self.short)
        return spare <= (0 if self.bags_to_spare <= 2 else 2)

    def holds(self, card: str) -> float:
        """The chance that no opponent who has yet to play beats a card that is winning."""
        led, chance = self.led or card[1], 1.0
        for seat in self.later:
            if seat == self.partner or seat in self.nils:
                continue
            void = self.void(seat, led)
            trumps = self.over(card) if card[1] == "S" else self.out["S"]
            if card[1] == led:
                chance *= self.lacks(seat, self.over(card))
            if led != "S":
                chance *= 1 - void * (1 - self.lacks(seat, trumps))
        return chance

    def dodge(self) -> str:
        """Lose the trick, with the card most likely to win a later one."""
        if self.ducks:
            return max(self.ducks, key=self._danger)
        if not self.later:
            return highest(self.legal)
        if self.trick:
            doomed = self.seat not in self.nils and not self.over(lowest(self.legal))
            return highest(self.legal) if doomed else lowest(self.legal)
        return min(self.legal, key=lambda card: (self._chance_of_winning(card), strength(card)))

    def _chance_of_winning(self, card: str) -> float:
        return self.holds(card) + (self.share_beaten(card) if self.out[card[1]] else 0.5)

    def _danger(self, card: str) -> tuple[float, int]:
        guards = self.mine[card[1]].index(card)
        return self.share_beaten(card) * 0.85**guards + (card[1] == "S"), HEIGHT[card]

    def cover(self) -> str | None:
        """None when the partner's nil is safe in this trick."""
        if not self.trick:
            return max(self.legal, key=self._cover_value)
        if self.winner == self.partner and self.beaters:
            return min(self.beaters, key=strength)
        if self.partner in self.later and self.beaters and self._exposes(self.best):
            if self.beaters[0][1] != self.led:
                return lowest(self.beaters)
            return min(self.beaters, key=lambda card: (len(self.over(card)), HEIGHT[card]))
        if not self.later and self.beaters and self.short > 0:
            return min(self.beaters, key=strength)
        # High cards are kept for the tricks in which the partner will need them.
        return None if self.short > 0 else self.throw()

    def _exposes(self, card: str) -> bool:
        """Whether the partner could be forced over a card that is winning."""
        return card[1] == self.led and self.lacks(self.partner, self.over(card)) < 1

    def _cover_value(self, card: str) -> tuple[float, int]:
        if self.void(self.partner, card[1]) == 1:
            return 1.1 - 0.2 * (card[1] == "S"), HEIGHT[card] * (1 if self.short > 0 else -1)
        return self.share_beaten(card), -HEIGHT[card]

    def undercut(self, nil: int) -> str | None:
        """Leave the trick to an opponent's nil. None when it can't be caught in this one."""
        if self.winner == nil:
            return max(self.ducks, key=self._danger) if self.ducks else None
        pressed = 0 < self.short <= self.left <= 1.5 * (self.short - self.sure_tricks()) + 1
        if nil not in self.later or pressed:
            return None
        if not self.trick:
            low = [
                c for c in self.legal if self.void(nil, c[1]) < 1 and self.share_beaten(c) <= 0.4
            ]
            return min(low, key=self.share_beaten, default=None)
        if self.best[1] != self.led or self.void(nil, self.led) == 1:
            return None
        if self.share_beaten(self.best) > 0.5:
            return None
        return max(self.ducks, key=self._danger) if self.ducks else lowest(self.legal)

    def throw(self) -> str:
        """The card that will be missed least."""
        return min(self.ducks or self.legal, key=self._value)

    def _value(self, card: str) -> tuple[float, int]:
        held = self.mine[card[1]]
        if card[1] == "S":
            return 10, HEIGHT[card]
        over = len(self.over(held[-1]))
        guards_honour = over == len(held) - 1 and over <= 2
        shortness = 0.1 * len(held) if self.mine["S"] else 0
        return 2 * self.share_beaten(card) ** 3 + guards_honour + shortness, HEIGHT[card]

    def follow(self) -> str:
        if not self.beaters:
            return self.throw()
        surest = max(map(self.holds, self.beaters))
        if self.winner == self.partner and self.bids[self.partner]:
            theirs = self.holds(self.best)
            if theirs >= LIKELY or surest - theirs < 0.25:
                return self.throw()
        if self.beaters[0][1] != self.led:
            return lowest(card for card in self.beaters if self.holds(card) >= surest - 0.3)
        if self.partner in self.later and self.over(self.beaters[-1]):
            # Second hand plays low: the partner is last, and an honour would only be captured.
            return lowest(self.legal)
        return lowest(card for card in self.beaters if self.holds(card) >= surest - 0.05)

    def lead(self) -> str:
        return max(self.legal, key=lambda card: (self._lead_value(card), -HEIGHT[card]))

    def _lead_value(self, card: str) -> float:
        suit, holds = card[1], self.holds(card)
        held = self.mine[suit]
        if suit == "S":
            long = len(held) * 2 > len(self.out["S"])
            if not self.over(card):
                return 1.5 if long else 0.3
            return -0.2 - self.share_beaten(card)
        if not self.over(card) and holds >= 0.5:
            return 1 + holds
        ruffs = self.void(self.partner, suit) * (1 - self.void(self.partner, "S"))
        others = (seat for seat in self.later if seat != self.partner)
        theirs = max(self.void(seat, suit) * (1 - self.void(seat, "S")) for seat in others)
        short = 0.5 / len(held) if self.mine["S"] else 0.0
        bares_honour = len(self.over(held[-1])) == 1
        return 0.3 + ruffs - theirs + short - 0.3 * bares_honour - 0.6 * self.share_beaten(card)
