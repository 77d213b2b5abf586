"""The play that Hearts and Spades share: four seats, hands of thirteen tricks, and following suit.

A move is a card, or whatever opens a hand (a pass, a bid), or `deal` for the next hand, or `end`
after the last. The game is told from seat 0: `won` and the score are that seat's.
"""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Literal, NamedTuple, Self, TypeVar

from ridgeline.cards import (
    DECK,
    LAST_DEAL,
    SUIT_NAMES,
    is_card,
    rank_of,
    shuffled,
    whole_deck,
)
from ridgeline.errors import IllegalMove, MalformedMove, quoted
from ridgeline.games.options import Options
from ridgeline.games.rules import Rules, ScoreLines
from ridgeline.i18n import _

SEATS = range(4)
DEAL, END = "deal", "end"
# A tie plays on, and scores can fall as well as rise, so the target alone might never end a game.
HAND_LIMIT = 50

Phase = Literal["opening", "playing", "scored", "over"]
Cards = tuple[str, ...]
T = TypeVar("T")

HEIGHT = {card: (rank_of(card) - 1) % 13 for card in DECK}  # 0 for a two, 12 for an ace
_ORDER = {card: "CDSH".index(card[1]) * 13 + HEIGHT[card] for card in DECK}


def in_order(cards: Cards | list[str]) -> Cards:
    """By suit, with the colours apart, and then from low to high."""
    return tuple(sorted(cards, key=_ORDER.__getitem__))


class Trick(NamedTuple):
    leader: int
    cards: Cards = ()  # in the order played
    winner: int | None = None


@dataclass(frozen=True)
class Observation:
    """All that one seat may know. Views and bots are made from this alone."""

    options: Options
    seat: int
    hands_played: int
    phase: Phase
    hand: Cards  # empty while a blind nil is still open
    legal: list[str]
    trick: Trick
    tricks: tuple[Trick, ...]
    scores: tuple[int, ...]
    passed: Cards = ()
    received: Cards = ()
    passer: int | None = None  # the seat that they came from
    receiver: int | None = None  # the seat that the passed cards go to
    bids: tuple[int | None, ...] = ()  # 0 is nil
    blind: frozenset[int] = frozenset()  # the seats that bid blind nil
    bags: tuple[int, ...] = ()  # by seat; partners share theirs


@dataclass(frozen=True)
class Tricks(Rules):
    rounds = True
    trumps: ClassVar[str] = ""

    hands: tuple[Cards, ...] = ()
    phase: Phase = "opening"
    trick: Trick = Trick(0)  # noqa: RUF009
    tricks: tuple[Trick, ...] = ()
    passed: tuple[Cards, ...] = ((),) * 4
    sheet: tuple[tuple[int, ...], ...] = ()  # each finished hand's points, by seat

    @classmethod
    def dealt(cls, cards: tuple[str, ...], options: Options) -> Self:
        return cls(cards, options)._with_hands(cards)

    @classmethod
    def has_partners(cls, options: Options) -> bool:
        return False

    @classmethod
    def side_of(cls, options: Options, seat: int) -> tuple[int, ...]:
        """The seat, and then its partner if it has one."""
        return (seat, (seat + 2) % 4) if cls.has_partners(options) else (seat,)

    @property
    def partners(self) -> bool:
        return self.has_partners(self.options)

    def _with_hands(self, cards: Cards) -> Self:
        hands = tuple(in_order(cards[seat::4]) for seat in SEATS)
        blank = Trick(len(self.sheet) % 4)
        return replace(
            self, cards=cards, hands=hands, phase="opening", trick=blank, tricks=()
        ).opened()

    @abstractmethod
    def opened(self) -> Self:
        """Ready a hand that has just been dealt."""

    @abstractmethod
    def openers(self) -> list[int]:
        """The seats that the opening of the hand waits for."""

    @abstractmethod
    def opening_moves(self, seat: int) -> list[str]: ...

    @abstractmethod
    def after_opening(self, seat: int, move: str) -> Self: ...

    @abstractmethod
    def objection(self, hand: Cards, card: str) -> str | None:
        """Why a card that needn't follow suit, or does, still can't be played."""

    @abstractmethod
    def scored(self) -> Self:
        """Add the hand that has just ended to the sheet."""

    @abstractmethod
    def leaders(self) -> list[int]:
        """The seats of the side that is ahead. Empty in a tie."""

    @classmethod
    @abstractmethod
    def ends_at(cls, options: Options, scores: Sequence[int]) -> bool:
        """Whether a score has got to where the game ends, unless it is tied."""

    def limit_reached(self) -> bool:
        return self.ends_at(self.options, self.scores)

    def winners(self) -> list[int]:
        """Empty while the game goes on, and after a draw."""
        return self.leaders() if self.phase == "over" or self.limit_reached() else []

    @property
    def out_of_hands(self) -> bool:
        """Whether the next move is END. It is a move, so that a longer stored game still opens."""
        return self.phase == "scored" and len(self.sheet) >= HAND_LIMIT

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(*self.sheet, strict=True))) or (0, 0, 0, 0)

    @property
    def won(self) -> bool:
        return self.phase == "over" and 0 in self.winners()

    def score_lines(self, seconds: int) -> ScoreLines:
        return [(_("Hand {n}", n=number), points[0]) for number, points in enumerate(self.sheet, 1)]

    @classmethod
    def rule_set(cls, options: Options) -> str | None:
        return None

    def waiting(self) -> list[int]:
        """The seats that have to move. Between hands, anyone may deal."""
        if self.phase == "playing":
            return [(self.trick.leader + len(self.trick.cards)) % 4]
        return self.openers() if self.phase == "opening" else []

    def moves_of(self, seat: int) -> list[str]:
        if seat not in self.waiting():
            return []
        if self.phase == "opening":
            return self.opening_moves(seat)
        return [card for card in self.hands[seat] if not self.fault(seat, card)]

    def legal_moves(self) -> list[str]:
        if self.out_of_hands:
            return [END]
        waiting = self.waiting()
        if waiting:
            return self.moves_of(waiting[0])
        return [DEAL] if self.phase == "scored" else []

    def can_move(self) -> bool:
        return self.phase != "over"

    def fault(self, seat: int, card: str) -> str | None:
        hand, led = self.hands[seat], self.trick.cards[0][1] if self.trick.cards else None
        if card not in hand:
            return _("That card is not in your hand.")
        if led and card[1] != led and any(held[1] == led for held in hand):
            return _("Follow suit: play one of your {suit}.", suit=_(SUIT_NAMES[led]))
        return self.objection(hand, card)

    def was_played(self, suit: str) -> bool:
        return any(card[1] == suit for trick in self.tricks for card in trick.cards)

    def after(self, move: str) -> Self:
        """For the first seat that has to move. The next hand's cards follow from the last's."""
        if move == END and self.out_of_hands:
            return replace(self, phase="over")
        if move == DEAL:
            seed = int.from_bytes(bytes(map(DECK.index, self.cards))) + len(self.sheet)
            return self.next_hand(shuffled(seed % LAST_DEAL + 1))
        return self.after_move_of(next(iter(self.waiting()), 0), move)

    def next_hand(self, cards: Cards) -> Self:
        if self.phase != "scored":
            raise IllegalMove(
                _("The game is over.") if self.phase == "over" else _("Finish this hand first.")
            )
        return self._with_hands(whole_deck(cards))

    def after_move_of(self, seat: int, move: str) -> Self:
        if seat not in self.waiting():
            ended = {"scored": _("This hand is over."), "over": _("The game is over.")}
            raise IllegalMove(ended.get(self.phase, _("It is not your turn.")))
        if self.phase == "opening":
            return self.after_opening(seat, move)
        if not is_card(move):
            raise MalformedMove(
                _("{value} is not a move: name a card, as 7H or TS.", value=quoted(move))
            )
        if fault := self.fault(seat, move):
            raise IllegalMove(fault)
        hands = with_seat(self.hands, seat, tuple(c for c in self.hands[seat] if c != move))
        leader, cards = self.trick.leader, (*self.trick.cards, move)
        if len(cards) < 4:
            return replace(self, hands=hands, trick=Trick(leader, cards))
        winner = (leader + cards.index(self.best(cards))) % 4
        new = replace(
            self,
            hands=hands,
            trick=Trick(winner),
            tricks=(*self.tricks, Trick(leader, cards, winner)),
        )
        if hands[seat]:
            return new
        new = new.scored()
        return replace(new, phase="over" if new.winners() else "scored")

    @classmethod
    def best(cls, cards: Cards) -> str:
        """The card that is winning a trick."""
        return max(cards, key=lambda c: (c[1] == cls.trumps, c[1] == cards[0][1], HEIGHT[c]))

    def hand_seen(self, seat: int) -> Cards:
        return self.hands[seat]

    def observation(self, seat: int) -> Observation:
        return Observation(
            self.options,
            seat,
            len(self.sheet),
            self.phase,
            self.hand_seen(seat),
            self.moves_of(seat),
            self.trick,
            self.tricks,
            self.scores,
        )

    def tricks_of(self, seat: int) -> int:
        return sum(trick.winner == seat for trick in self.tricks)

    @classmethod
    def points_of(cls, options: Options, card: str) -> int:
        """What a card counts for whoever takes it."""
        return 0

    @abstractmethod
    def house_rules(self) -> dict[str, str]:
        """A few words for each option that changes the game, by its key."""

    def rules_in_force(self) -> list[str]:
        return [*self.house_rules().values()]


def cards_to_pass(hand: Cards, move: str, count: int, refusal: str) -> Cards:
    """`refusal` is for a move that is not so many cards. It is marked with N_."""
    cards = move.split(" ", count)
    if len(cards) != count or len({*cards}) != count or not all(map(is_card, cards)):
        raise MalformedMove(_(refusal, value=quoted(move)))
    if not {*cards} <= {*hand}:
        raise IllegalMove(_("Pass cards that are in your hand."))
    return in_order(cards)


def with_seat(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])
