"""What a game shows the player, in card units. The page turns it into pixels.

`x` counts card widths from the left. `y` counts rows of overlapping cards from the top; the
page chooses how tall a row is, and squeezes a column that would not fit.
"""

from typing import Literal, NotRequired, TypedDict


class CardView(TypedDict):
    key: int  # the card's place in the deal: steady from view to view, and it tells nothing
    x: float
    y: float
    card: NotRequired[str]  # only when face up
    label: NotRequired[str]  # for a screen reader; a card without one is out of reach
    free: NotRequired[bool]  # nothing lies on it
    move: NotRequired[str]  # what a tap tries, legal or not
    to: NotRequired[str]  # the pile where it would land
    legal: NotRequired[bool]
    why: NotRequired[str]  # the answer to a tap, for a card without a move
    # For a card that can be put in more than one place, with all that lies on it:
    lift: NotRequired[str]  # its move, with * for what the other pile `takes`
    targets: NotRequired[list[str]]  # the piles that accept it, best first


class PileView(TypedDict):
    id: str
    label: str
    # The shelf is above or beside the board. The dock is larger, and under the thumb; a table with
    # columns puts it on the shelf where there is no room for that.
    zone: Literal["board", "shelf", "dock"]
    x: float
    y: float
    cards: list[CardView]  # lowest first
    stacked: NotRequired[bool]  # squared up, so that only its top card shows
    column: NotRequired[bool]  # fanned out downward
    home: NotRequired[bool]  # where cards end up
    span: NotRequired[float]  # the card widths that it takes up, if more than one
    takes: NotRequired[str]
    sign: NotRequired[str]  # printed on its empty place: a suit's letter, or "again"
    move: NotRequired[str]  # what a tap anywhere on the pile tries
    to: NotRequired[str]
    legal: NotRequired[bool]


class Point(TypedDict, total=False):
    card: int
    pile: str


class Figure(TypedDict):
    id: str
    label: str
    value: int


class Table(TypedDict):
    columns: int
    rows: int  # of columns, as many as should fit unsqueezed
    open: bool  # covered cards are face up, so their ranks have to show
    piles: list[PileView]
    digits: list[int | None]  # the card that each of the keys 1, 2, … 9, 0 plays
    figures: list[Figure]
