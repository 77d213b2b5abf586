"""What the page is told about Hearts and Spades."""

from typing import Literal, NotRequired, TypedDict

from ridgeline.games.options import Value
from ridgeline.games.tricks import Phase


class Reaction(TypedDict):
    """Words that a player has said to the others."""

    count: int
    seat: int | None
    words: str


class SeatView(TypedDict):
    name: str
    note: str
    role: str
    # Which drawing. The bots' come first, in the order of their names.
    face: int
    score: int
    standing: str
    # Where each plays Spades alone.
    bags: str
    turn: bool
    held: int
    tricks: int
    # The cards of note among its tricks, each with its label.
    took: list[tuple[str, str]]
    # Once it has passed: to which seat, and how many cards.
    passed: tuple[int, int] | None


class SideView(TypedDict):
    name: str
    score: int
    # Each one's name and value.
    figures: list[tuple[str, str]]


class Fact(TypedDict):
    """Something about the hand that everyone has seen."""

    # A suit, or a card.
    sign: str
    words: str
    happened: bool


class RestOffer(TypedDict):
    """No choice of the player's can change the hand's score any more."""

    # The one to play now.
    card: str
    reason: str


class HandCard(TypedDict):
    card: str
    label: str
    legal: NotRequired[bool]
    received: NotRequired[bool]


class TrickView(TypedDict):
    # Each one's seat, the card and its label.
    cards: list[tuple[int, str, str]]
    winner: int | None


class ScoreSheet(TypedDict):
    heads: list[str]
    rows: list[list[int]]
    # How the hand that has just been scored came to its row.
    workings: list[tuple[str, list[str]]]
    foot: list[tuple[str, list[int]]]
    target: int


class Prompt(TypedDict):
    prompt: str
    # Each one's move and label.
    buttons: list[tuple[str, str]]
    # So many cards are to be chosen. With spaces between, they are the one button's move.
    choose: NotRequired[int]
    # The moves that are typed as numbers, where the digits don't stand for cards.
    digits: NotRequired[dict[str, str]]
    rest: NotRequired[RestOffer]
    remark: NotRequired[str]


class Match(Prompt):
    """Seats are counted from the viewer's, to the left."""

    title: str
    # The options that are not at their defaults: each in a few words, and explained.
    rules: list[tuple[str, str]]
    options: dict[str, Value]
    phase: Phase
    status: Literal["playing", "won", "stuck"]
    seats: list[SeatView]
    sides: list[SideView]
    facts: list[Fact]
    hand: list[HandCard]
    # Who passed the cards that are marked as received.
    passed: str | None
    trick: TrickView
    tricks: int
    last: TrickView | None
    # The prompt while the last trick still lies on the table.
    taken: str | None
    sheet: ScoreSheet
    # The last move, for a screen reader.
    say: str
