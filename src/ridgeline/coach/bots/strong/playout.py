"""Plays a hand to its end in every sample at once. Each game says how its players choose.

Within a trick a player is known by their *turn*, from 0 for the leader to 3 for the last, since the
leader differs from sample to sample.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from operator import or_
from typing import ClassVar

from ridgeline.cards import SUITS
from ridgeline.coach.bots.strong.sampling import Hands
from ridgeline.coach.task import Task
from ridgeline.games.tricks import HEIGHT, SEATS, Trick

# For each card, a set of samples.
ByCard = dict[str, int]


def any_of(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


class Playout(ABC):
    trumps: ClassVar[str] = ""
    # It is not led until one has been played.
    guarded: ClassVar[str]

    def __init__(self, hands: Hands, size: int, trick: Trick) -> None:
        """The cards of the trick are played again from the hands."""
        self.size, self.every = size, (1 << size) - 1
        self.unplayed = {card: any_of(hand[card] for hand in hands) for card in hands[0]}
        self.unplayed |= dict.fromkeys(trick.cards, self.every)
        self.cards = sorted(self.unplayed, key=HEIGHT.__getitem__)
        self.suits = {suit: [card for card in self.cards if card[1] == suit] for suit in SUITS}
        # The turn of each seat, and of each card's holder, as its two bits.
        self._seat_bits = [(self.every * (seat & 1), self.every * (seat >> 1)) for seat in SEATS]
        self._holder_bits = {
            card: (hands[1][card] | hands[3][card], hands[2][card] | hands[3][card])
            for card in hands[0]
        }
        for turn, card in enumerate(trick.cards):
            self._holder_bits[card] = self._seat_bits[(trick.leader + turn) % 4]
        self.first_plays = [{card: self.every} for card in trick.cards]
        self.tricks_left = len(self.cards) // 4
        self.broken = 0
        # By seat and suit: the samples in which it has failed to follow.
        self.voids = [dict.fromkeys(SUITS, 0) for _ in SEATS]

    def run(self, leader: Sequence[int]) -> Task[None]:
        """`leader` has, by seat, the samples in which it leads. `first_plays` are made first."""
        tricks = self.tricks_left
        self.winning = [*leader]
        while self.tricks_left:
            hands = self._begin_trick()
            for self.turn, self.hand in enumerate(hands):
                yield 1 - self.tricks_left / tricks
                self.holds = {
                    s: any_of(map(self.hand.__getitem__, c)) for s, c in self.suits.items()
                }
                if self.first_plays:
                    self._play(self.first_plays.pop(0))
                elif self.tricks_left == 1:
                    self._play(self.hand)
                else:
                    self._play(self._chosen())
            self.tricks_left -= 1
            self.broken |= self.breaks()
            self.taken([any_of(map(int.__and__, self.winning, turns)) for turns in self.turns])
            yield 1 - self.tricks_left / tricks

    @abstractmethod
    def lead(self) -> None:
        """Calls `play_first` until a card is chosen wherever it matters. So does `follow`."""

    @abstractmethod
    def follow(self) -> None: ...

    @abstractmethod
    def taken(self, by_seat: list[int]) -> None:
        """The trick is over. Each seat took it in its samples."""

    def breaks(self) -> int:
        return any_of(self.on_table(card) for card in self.suits[self.guarded])

    def restrict(self, legal: ByCard) -> None:  # noqa: B027
        """Takes away what a game's own rules forbid."""

    def on_table(self, card: str) -> int:
        return any_of(play.get(card, 0) for play in self.plays)

    def player(self, by_seat: Iterable[int], ahead: int = 0) -> int:
        """The samples in which it holds for the player to move, or one so many turns ahead."""
        turn = (self.turn + ahead) % 4
        return any_of(turns[turn] & holds for turns, holds in zip(self.turns, by_seat, strict=True))

    def highest_out(self, suit: str) -> ByCard:
        """For each card of the suit: the samples in which no other hand has a higher one."""
        none_higher, found = self.every, {}
        for card in reversed(self.suits[suit]):
            found[card] = none_higher
            none_higher ^= none_higher & (self.unplayed[card] ^ self.hand[card])
        return found

    def by_lower_out(self, suit: str, most: int) -> list[ByCard]:
        """Entry n has the legal cards that beat at most n cards in other hands."""
        at_most, found = [self.every] * (most + 1), [ByCard() for _ in range(most + 1)]
        for card in self.suits[suit]:
            legal, out = self.legal[card], self.unplayed[card] ^ self.hand[card]
            for count in range(most, -1, -1):
                found[count][card] = legal & at_most[count]
                fewer = at_most[count - 1] if count else 0
                at_most[count] ^= (at_most[count] ^ fewer) & out
        return found

    def play_first(self, cards: Iterable[str], among: Mapping[str, int], when: int = -1) -> None:
        """Where nothing is chosen yet, plays the first of the cards that is `among` these."""
        waiting = before = self.undecided if when < 0 else self.undecided & when
        if not waiting:
            return
        for card in cards:
            if found := waiting & among[card]:
                self.chosen[card] = self.chosen.get(card, 0) | found
                if not (waiting := waiting ^ found):
                    break
        self.undecided ^= before ^ waiting

    def _begin_trick(self) -> list[ByCard]:
        """Counts the turns from the last trick's winner, and returns the hands by turn."""
        odd, high = self.winning[1] | self.winning[3], self.winning[2] | self.winning[3]

        def moved(bits: tuple[int, int]) -> tuple[int, int]:
            low = bits[0] ^ odd
            return low, bits[1] ^ high ^ odd & low

        def by_turn(bits: tuple[int, int], samples: int) -> tuple[int, int, int, int]:
            late = samples & bits[1]
            early = samples ^ late
            second, fourth = early & bits[0], late & bits[0]
            return early ^ second, second, late ^ fourth, fourth

        self._seat_bits = [*map(moved, self._seat_bits)]
        self._holder_bits = {card: moved(bits) for card, bits in self._holder_bits.items()}
        # By seat and turn: the samples in which the seat has that turn.
        self.turns = [by_turn(bits, self.every) for bits in self._seat_bits]
        # By turn: the cards played, and the samples in which it is winning the trick.
        self.plays: list[ByCard] = []
        self.winning = [0] * 4
        self.beats = dict.fromkeys(self.cards, self.every)
        held = (by_turn(self._holder_bits[card], self.unplayed[card]) for card in self.cards)
        return [dict(zip(self.cards, hand, strict=True)) for hand in zip(*held, strict=True)]

    def _chosen(self) -> ByCard:
        if self.turn:
            self.follows = any_of(self.led[suit] & self.holds[suit] for suit in SUITS)
            allowed = {suit: self.led[suit] | self.every ^ self.follows for suit in SUITS}
        else:
            others = any_of(self.holds[suit] for suit in SUITS if suit != self.guarded)
            allowed = dict.fromkeys(SUITS, self.every)
            allowed[self.guarded] = self.broken | self.every ^ others
        self.legal = {card: held & allowed[card[1]] for card, held in self.hand.items()}
        self.restrict(self.legal)
        self.chosen: ByCard = {}
        self.undecided = self.every
        if self.turn:
            self.winners = {card: legal & self.beats[card] for card, legal in self.legal.items()}
            self.losers = {card: legal ^ self.winners[card] for card, legal in self.legal.items()}
            self.follow()
        else:
            self.lead()
        self.play_first(self.cards, self.legal)
        return self.chosen

    def _play(self, played: ByCard) -> None:
        self.plays.append(played)
        of_suit = dict.fromkeys(SUITS, 0)
        for card, samples in played.items():
            self.unplayed[card] ^= samples
            of_suit[card[1]] |= samples
        if not self.turn:
            self.led = of_suit
        for suit in SUITS if self.turn else ():
            if failed := self.led[suit] ^ self.led[suit] & of_suit[suit]:
                for voids, turns in zip(self.voids, self.turns, strict=True):
                    voids[suit] |= failed & turns[self.turn]
        trumped = self._raise_best(played, self.trumps, 0) if self.trumps else 0
        wins = trumped
        for suit in SUITS.replace(self.trumps or " ", ""):
            lost = trumped if self.turn else self.every ^ self.led[suit]
            wins |= self._raise_best(played, suit, lost)
        self.winning = [winning ^ winning & wins for winning in self.winning]
        self.winning[self.turn] = wins

    def _raise_best(self, played: ByCard, suit: str, lost: int) -> int:
        """Notes which cards of a suit can still win. Returns where one played is now winning."""
        beats, beaten = self.beats, lost
        for card in reversed(self.suits[suit]):
            if card in played:
                beaten |= played[card] & beats[card]
            if beaten:
                beats[card] ^= beats[card] & beaten
        return beaten ^ lost
