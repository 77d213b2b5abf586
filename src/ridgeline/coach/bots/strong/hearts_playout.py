"""How the players of a sampled hand of Hearts choose. None of them sees another's cards."""

from collections.abc import Iterator
from itertools import pairwise

from ridgeline.cards import SUITS
from ridgeline.coach.bots.strong.playout import ByCard, Playout, any_of
from ridgeline.coach.bots.strong.sampling import Hands
from ridgeline.coach.counts import Counts
from ridgeline.games.hearts import JACK, PASSED, QUEEN, penalty
from ridgeline.games.tricks import HEIGHT, SEATS, Observation

# Each seat's hearts, then the seats that took the queen of spades and the jack of diamonds.
Taken = tuple[int, ...]

_CATCHERS = ("AS", "KS")
# With every point so far and so many hearts, with the queen or without, a seat is feared; with
# a few more it goes for the moon.
# A seat that goes for the moon from the start is feared from its first point.
_FEARED, _SHOOTS = (3, 6), (4, 8)
_MOST_LOWER = 3


def _worst_first(card: str) -> tuple[bool, float]:
    low_spade = card[1] == "S" and HEIGHT[card] < HEIGHT[QUEEN]
    return card not in (QUEEN, *_CATCHERS), 5 * low_spade - HEIGHT[card] - 0.5 * (card[1] == "H")


def after_passing(hands: Hands, observation: Observation, own: ByCard, every: int) -> Hands:
    """`own` has the samples of each of this seat's passes. The others pass their worst cards."""
    assert observation.receiver is not None
    new = [{**hand} for hand in hands]
    for seat, hand in enumerate(hands):
        passed = dict.fromkeys(hand, 0)
        if seat == observation.seat:
            for move, samples in own.items():
                for card in move.split():
                    passed[card] |= samples
        else:
            # Entry n has the samples in which more than n cards are still to be passed.
            wanted = [*[every] * PASSED, 0]
            for card in sorted(hand, key=_worst_first):
                passed[card] = gone = hand[card] & wanted[0]
                wanted = [
                    *(a ^ (a ^ b) & gone for a, b in pairwise(wanted)),
                    0,
                ]
        receiver = new[(seat + observation.receiver - observation.seat) % 4]
        for card, samples in passed.items():
            new[seat][card] ^= samples
            receiver[card] |= samples
    return new


class HeartsPlayout(Playout):
    guarded = "H"

    def __init__(
        self, hands: Hands, size: int, observation: Observation, shoots: list[int]
    ) -> None:
        """`shoots` has, by seat, the samples in which it goes for the moon from the start."""
        super().__init__(hands, size, observation.trick)
        self.options, self.meant_to_shoot = observation.options, shoots
        self.high_first = self.cards[::-1]
        self.worst_first = sorted(self.cards, key=_worst_first)
        self.without_points = [card for card in self.cards if not penalty(card)]
        self.jack_counts = bool(self.options["jack"]) and JACK in self.unplayed
        self.hearts = [Counts() for _ in SEATS]
        self.queen, self.jack = [0] * 4, [0] * 4
        for _leader, cards, winner in observation.tricks:
            assert winner is not None
            for card in cards:
                self._give(winner, card, self.every)
        if self.options["queen_breaks"] and any(self.queen):
            self.broken = self.every
        self._find_shooters()

    def _give(self, seat: int, card: str, samples: int) -> None:
        if card[1] == "H":
            self.hearts[seat].add(samples)
        elif card == QUEEN:
            self.queen[seat] |= samples
        elif card == JACK and self.options["jack"]:
            self.jack[seat] |= samples

    def _find_shooters(self) -> None:
        has_points = [any_of(self.hearts[s].bits) | self.queen[s] for s in SEATS]
        self.feared, self.shoots = [], []
        for seat, (hearts, queen) in enumerate(zip(self.hearts, self.queen, strict=True)):
            alone = self.every ^ any_of(has_points[other] for other in SEATS if other != seat)
            feared, shoots = (
                queen & hearts.at_least(with_queen) | hearts.at_least(without)
                for with_queen, without in (_FEARED, _SHOOTS)
            )
            self.feared.append(alone & (feared | self.meant_to_shoot[seat] & has_points[seat]))
            self.shoots.append(alone & (shoots | self.meant_to_shoot[seat]))

    def taken(self, by_seat: list[int]) -> None:
        cards = [("2H", self._hearts_in(play)) for play in self.plays]
        cards += [(QUEEN, self.on_table(QUEEN)), (JACK, self.on_table(JACK))]
        for seat, won in enumerate(by_seat):
            for card, samples in cards:
                self._give(seat, card, won & samples)
        self._find_shooters()

    def _hearts_in(self, play: ByCard) -> int:
        return any_of(samples for card, samples in play.items() if card[1] == "H")

    def outcomes(self) -> Iterator[Taken]:
        takers = [Counts(), Counts()]
        for counts, by_seat in zip(takers, (self.queen, self.jack), strict=True):
            counts.bits = [by_seat[1] | by_seat[3], by_seat[2] | by_seat[3]]
        return zip(*(counts.each(self.size) for counts in (*self.hearts, *takers)), strict=True)

    def breaks(self) -> int:
        return super().breaks() | (self.on_table(QUEEN) if self.options["queen_breaks"] else 0)

    def restrict(self, legal: ByCard) -> None:
        if self.tricks_left == 13 and not self.options["first_trick_points"]:
            has_other = any_of(legal[card] for card in self.without_points)
            for card in filter(penalty, self.cards):
                legal[card] ^= legal[card] & has_other

    def _queen_is_out(self) -> int:
        return self.unplayed.get(QUEEN, 0) ^ self.hand.get(QUEEN, 0)

    def lead(self) -> None:
        legal, spades, queen_out = self.legal, self.suits["S"], self._queen_is_out()
        highest = {card: top for suit in SUITS for card, top in self.highest_out(suit).items()}
        if shoots := self.player(self.shoots):
            sure = {card: legal[card] & highest[card] for card in self.cards}
            self.play_first(self.without_points, sure, shoots)
            self.play_first(self.cards, sure, shoots)
            self.play_first(self.without_points, legal, shoots)
        if self.jack_counts:
            self.play_first([JACK], legal, highest[JACK])
        # Low spades force the queen out, and cost nothing to a hand that can't catch her.
        low_spades = [card for card in spades if HEIGHT[card] < HEIGHT[QUEEN]]
        has_high = any_of(self.hand[card] for card in spades[len(low_spades) :])
        self.play_first(low_spades[::-1], legal, queen_out ^ queen_out & has_high)
        # Otherwise the card that is likeliest to be beaten. Spades guard a high one.
        guards = has_high & self.unplayed.get(QUEEN, 0)
        beatable = {card: self.every ^ top for card, top in highest.items()}
        lower = {suit: self.by_lower_out(suit, _MOST_LOWER) for suit in SUITS}
        for count in range(_MOST_LOWER + 1):
            for suit, cards in self.suits.items():
                among = {card: lower[suit][count][card] & beatable[card] for card in cards}
                self.play_first(cards, among, self.every ^ guards if suit == "S" else -1)
        not_queen = [card for card in self.cards if card != QUEEN]
        self.play_first(not_queen, {card: legal[card] & beatable[card] for card in not_queen})
        self.play_first(not_queen, legal)

    def follow(self) -> None:
        last, queen_on_table = self.turn == 3, self.on_table(QUEEN)
        points = queen_on_table | any_of(map(self._hearts_in, self.plays))
        if shoots := self.player(self.shoots):
            self.play_first(self.cards if last else self.high_first, self.winners, shoots)
            self.play_first(self.without_points, self.legal, shoots)
            self.play_first(self.cards, self.legal, shoots)
        if feared := any_of(self.feared) ^ self.player(self.feared):
            self._stop_the_moon(feared, points, queen_on_table)
        takers = [card for card in self.high_first if card != QUEEN]
        if self.jack_counts:
            self.play_first(takers, self.winners, self.on_table(JACK) & ~queen_on_table)
            self.play_first([JACK], self.winners, -1 if last else self.highest_out("D")[JACK])
        if QUEEN in self.losers:
            self.play_first([QUEEN], self.losers)
        # A trick without points is the place to be rid of a high card.
        if last:
            self.play_first(takers, self.winners, self.every ^ points)
        elif self.tricks_left == 13 and not self.options["first_trick_points"]:
            self.play_first(takers, self.winners)
        elif self.tricks_left > 9:
            self.play_first(takers, self.winners, self._looks_clean() & ~points)
        kept = JACK if self.jack_counts else ""
        self.play_first((c for c in self.high_first if c != kept), self.losers, self.follows)
        self.play_first((c for c in self.worst_first if c != kept), self.losers)
        self.play_first(takers if last else takers[::-1], self.winners)

    def _looks_clean(self) -> int:
        """The first round of clubs or diamonds, which everyone is likely to follow."""
        clean = 0
        for suit in "CD":
            gone = Counts()
            for card in self.suits[suit]:
                gone.add(self.every ^ self.unplayed[card])
            if (room := len(self.suits[suit]) - 9) > 0:
                clean |= self.led[suit] & ~gone.at_least(room)
        return clean

    def _stop_the_moon(self, feared: int, points: int, queen_on_table: int) -> None:
        """Takes a heart, or gives one to another seat; and otherwise keeps its high cards."""
        by_turn = [self.player(self.feared, turn - self.turn) for turn in range(self.turn)]
        beaten = any_of(has_played & ~self.winning[turn] for turn, has_played in enumerate(by_turn))
        open_to_it = feared ^ feared & beaten
        nearly = any_of(hearts.at_least(9) for hearts in self.hearts)
        worth_taking = open_to_it & (points & ~queen_on_table | queen_on_table & nearly)
        self.play_first(self.high_first, self.winners, worth_taking)
        self.play_first(self.suits["H"][::-1], self.losers, feared & beaten)
        self.play_first(self.without_points, self.losers, open_to_it)
        self.play_first(self.cards, self.losers, open_to_it)
