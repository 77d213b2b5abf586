"""Spider's columns in a compact form, how they change, and how untidy they are.

A column is bytes, from the bottom up. A card is 16 × suit + rank, so it runs on from the card that
is one more.
"""

from itertools import pairwise

from ridgeline.cards import SUITS, rank_of
from ridgeline.games.patience import STOCK
from ridgeline.games.spider import RUN, Spider

Tableau = tuple[bytes, ...]

WIDTH = 10
RANK, DOWN = 15, 64
UNSEEN = 14  # no rank is next to it, so it builds with nothing
_KING = 12

_CARD, _FACE_DOWN, _OFF_SUIT, _BREAK, _INVERSION, _NO_KING = 1, 1, 8, 16, 7, 4
# For a column by its number of breaks. It rises ever less, so the shallowest is dug out first.
_FILLED = (28, 42, 51, 56, 59, 61)


def _code(card: str) -> int:
    return 16 * SUITS.index(card[1]) + rank_of(card)


def tableau_of(position: Spider, *, peek: bool) -> Tableau:
    def code(key: int) -> int:
        if key in position.down:
            return DOWN + (_code(position.cards[key]) if peek else UNSEEN)
        return _code(position.cards[key])

    return tuple(bytes(map(code, position.piles[name])) for name in position.columns())


def rows_of(position: Spider) -> list[bytes]:
    """The stock, in the order of dealing."""
    cards = bytes(_code(position.cards[key]) for key in reversed(position.piles[STOCK]))
    return [cards[start : start + WIDTH] for start in range(0, len(cards), WIDTH)]


def run_of(column: bytes) -> int:
    """How many cards can be lifted."""
    height = len(column)
    size = min(height, 1)
    while size < height and column[-size - 1] == column[-size] + 1:
        size += 1
    return size


def without(column: bytes, size: int) -> bytes:
    rest = column[:-size]
    return rest[:-1] + bytes((rest[-1] - DOWN,)) if rest and rest[-1] >= DOWN else rest


def joined(column: bytes, cards: bytes) -> bytes:
    column += cards
    return without(column, RUN) if not column[-1] & RANK and run_of(column) == RUN else column


def card_count(tableau: Tableau) -> int:
    return sum(map(len, tableau))


def disorder(column: bytes) -> int:
    """A guess at the work that it takes to clear a column."""
    if not column:
        return 0
    cost, breaks = _CARD * len(column) + _NO_KING * (column[0] & RANK != _KING), 0
    for under, card in pairwise(column):
        if under == card + 1:
            continue
        if under >= DOWN:
            cost += _FACE_DOWN
        fall = (under & RANK) - (card & RANK)
        if fall == 1:
            cost += _OFF_SUIT
        else:
            breaks += 1
            cost += _BREAK + _INVERSION * (fall < 0)
    return cost + _FILLED[min(breaks, len(_FILLED) - 1)]
