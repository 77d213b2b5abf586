"""How the players of a sampled hand of Spades choose. None of them sees another's cards."""

from collections.abc import Iterator

from ridgeline.cards import SUITS
from ridgeline.coach.bots.strong.playout import ByCard, Playout, any_of
from ridgeline.coach.bots.strong.sampling import Hands
from ridgeline.coach.counts import Counts
from ridgeline.games.spades import Spades
from ridgeline.games.tricks import SEATS, Observation

# Each seat's bid, and then each one's tricks.
BidsAndTricks = tuple[int, ...]

_SIDE_SUITS = SUITS.replace("S", "")
# With no more tricks than this left unbid, a side that has its contract tries to set the others.
_FEW_SPARE = 2


class SpadesPlayout(Playout):
    trumps = guarded = "S"

    def __init__(
        self, hands: Hands, size: int, observation: Observation, bids: list[Counts]
    ) -> None:
        super().__init__(hands, size, observation.trick)
        self.bids, self.won = bids, [Counts() for _ in SEATS]
        self.sides = [Spades.side_of(observation.options, seat) for seat in SEATS]
        self.partners = len(self.sides[0]) > 1
        self.bid_tricks = [any_of(bid.bits) for bid in bids]
        # By seat: the samples in which it has a nil that still stands.
        self.nil = [self.every ^ samples for samples in self.bid_tricks]
        # By seat, entry n has the samples in which its side needs more than n tricks.
        self.needs = [self._more_than(side) for side in self.sides]
        self.few_spare = self._more_than(tuple(SEATS))[12 - _FEW_SPARE]
        # By seat: the samples in which it goes for every trick, or for none beyond its contract.
        self.always_takes, self.never_sets = [0] * 4, [0] * 4
        self.side_cards = [card for card in self.cards if card[1] != "S"]
        self.cheap_first = [*self.side_cards, *self.suits["S"]]
        self.dear_first = self.cheap_first[::-1]
        for trick in observation.tricks:
            self.taken([self.every * (seat == trick.winner) for seat in SEATS])

    def _more_than(self, seats: tuple[int, ...]) -> list[int]:
        total = Counts()
        for seat in seats:
            for bit, samples in enumerate(self.bids[seat].bits):
                for _ in range(1 << bit):
                    total.add(samples)
        return [total.at_least(count) for count in range(1, 15)]

    def taken(self, by_seat: list[int]) -> None:
        for seat, won in enumerate(by_seat):
            self.won[seat].add(won)
            self.nil[seat] ^= self.nil[seat] & won
            counted = any_of(by_seat[s] & self.bid_tricks[s] for s in self.sides[seat])
            needs = self.needs[seat]
            for count in range(len(needs) - 1):
                if not needs[count]:
                    break
                needs[count] ^= (needs[count] ^ needs[count + 1]) & counted

    def outcomes(self) -> Iterator[BidsAndTricks]:
        return zip(*(counts.each(self.size) for counts in (*self.bids, *self.won)), strict=True)

    def _wants_tricks(self) -> int:
        """For a contract that can still be made, or to set one."""
        short = [needs[0] ^ needs[self.tricks_left] for needs in self.needs]
        wants = []
        for seat, side in enumerate(self.sides):
            to_set = any_of(short[other] for other in SEATS if other not in side) & self.few_spare
            to_set ^= to_set & self.never_sets[seat]
            wants.append(short[seat] & self.bid_tricks[seat] | to_set | self.always_takes[seat])
        return self.player(wants)

    def _highest_out(self) -> ByCard:
        return {card: top for suit in SUITS for card, top in self.highest_out(suit).items()}

    def _is_void(self, suit: str, ahead: int) -> int:
        return self.player((voids[suit] for voids in self.voids), ahead)

    def _trumps_it(self, suit: str, ahead: int) -> int:
        return self._is_void(suit, ahead) & ~self._is_void("S", ahead)

    def _nils(self) -> list[int]:
        """By the turns ahead of the player to move."""
        return [self.player(self.nil, ahead) for ahead in range(4)]

    def lead(self) -> None:
        legal, nils, wants = self.legal, self._nils(), self._wants_tricks()
        highest = self._highest_out()
        sure = {card: legal[card] & highest[card] for card in self.cards}
        covers = nils[2] if self.partners else 0
        self._lead_low(nils[0], highest)
        self.play_first(self.cheap_first, sure, covers)
        self.play_first(self.side_cards[::-1], legal, covers)
        if hunts := nils[1] | nils[3] | nils[2] ^ covers:
            for suit in _SIDE_SUITS:
                follows = any_of(nils[n] & ~self._is_void(suit, n) for n in (1, 2, 3)) & hunts
                self.play_first(self.suits[suit], self.by_lower_out(suit, 2)[-1], follows)
        self._lead_low(self.every ^ wants, highest)
        unsafe = {suit: self._trumps_it(suit, 1) | self._trumps_it(suit, 3) for suit in _SIDE_SUITS}
        for suit in _SIDE_SUITS:
            self.play_first(self.suits[suit], sure, self.every ^ unsafe[suit])
        for suit in _SIDE_SUITS if self.partners else ():
            self.play_first(self.suits[suit], legal, self._trumps_it(suit, 2) & ~unsafe[suit])
        if self.tricks_left <= 5:
            self.play_first(self.suits["S"], sure)
        safe = {card: legal[card] & ~unsafe[card[1]] for card in self.side_cards}
        self.play_first(self.side_cards, safe)
        self.play_first(self.suits["S"], sure)
        self.play_first(self.cheap_first, legal)

    def _lead_low(self, when: int, highest: ByCard) -> None:
        if when & self.undecided:
            beatable = {card: legal & ~highest[card] for card, legal in self.legal.items()}
            self.play_first(self.cheap_first, beatable, when)
            self.play_first(self.cheap_first, self.legal, when)

    def follow(self) -> None:
        turn, nils, winners = self.turn, self._nils(), self.winners
        self._lose(nils[0])
        partner_wins = self.winning[turn - 2] if self.partners and turn >= 2 else 0
        covers = nils[2] if self.partners else 0
        if turn < 2:
            self.play_first(self.dear_first, winners, covers & self.follows)
        self.play_first(self.cheap_first, winners, covers & (partner_wins if turn >= 2 else -1))
        # A rival's nil is left the trick that it is winning, and room to be forced over one.
        rivals = [ahead for ahead in (1, 2, 3) if ahead != 2 or not self.partners]
        hunts = any_of(nils[n] & self.winning[turn + n - 4] for n in rivals if turn + n > 3)
        self.play_first(self.dear_first, self.losers, hunts)
        if to_come := any_of(nils[n] for n in rivals if turn + n <= 3):
            low = any_of(
                self.beats[cards[len(cards) // 2]] & self.led[s]
                for s, cards in self.suits.items()
                if cards
            )
            self._lose(to_come & low & self.follows)
        wants = self._wants_tricks()
        self.play_first(self.cheap_first, self.legal, covers & ~wants)
        self._lose(self.every ^ wants)
        if turn == 3:
            self.play_first(self.cheap_first, winners, self.every ^ partner_wins)
        else:
            self._take_early(partner_wins)
        self.play_first(self.cheap_first, self.losers)
        self.play_first(self.cheap_first, self.legal)

    def _take_early(self, partner_wins: int) -> None:
        """With a player still to come."""
        highest = self._highest_out()
        if partner_wins:
            played = self.plays[self.turn - 2].items()
            trumped = self.every ^ self.led["S"]
            partner_wins &= any_of(
                at & (trumped | highest[c] if c[1] == "S" else highest[c]) for c, at in played
            )
        tries = self.every ^ partner_wins
        sure = {card: self.winners[card] & highest[card] for card in self.cards}
        self.play_first(self.cheap_first, sure, tries & self.follows)
        self.play_first(self.suits["S"], self.winners, tries & ~self.follows)
        if self.turn == 2:
            self.play_first(self.dear_first, self.winners, tries & ~self.winning[0])
        self.play_first(self.cheap_first, self.legal, self.follows)

    def _lose(self, when: int) -> None:
        """With the card that is likeliest to win a later trick."""
        self.play_first(self.dear_first, self.losers, when)
        self.play_first(self.dear_first if self.turn == 3 else self.cheap_first, self.legal, when)
