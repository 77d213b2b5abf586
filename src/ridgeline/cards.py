"""Cards, the deck and numbered shuffles. A card is its rank and suit: `7H`, `TS`."""

from collections import Counter
from collections.abc import Sequence

from ridgeline.errors import BadInput, quoted

RANKS = "A23456789TJQK"
SUITS = "CDHS"
DECK = tuple(rank + suit for rank in RANKS for suit in SUITS)
LAST_DEAL = 2**31 - 1

SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
RANK_NAMES = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")

_RANK = {card: RANKS.index(card[0]) for card in DECK}
_NAME = {card: f"{RANK_NAMES[_RANK[card]]} of {SUIT_NAMES[card[1]]}" for card in DECK}


def is_card(text: str) -> bool:
    return text in _RANK


def rank_of(card: str) -> int:
    """0 for an ace, up to 12 for a king."""
    return _RANK[card]


def is_red(card: str) -> bool:
    return card[1] in "DH"


def name_of(card: str) -> str:
    """The card as a player says it: "10 of spades"."""
    return _NAME[card]


def a_rank(rank: int) -> str:
    """A rank with its article: "an ace", "a 7"."""
    name = RANK_NAMES[rank]
    return f"{'an' if name in ('ace', '8') else 'a'} {name}"


def deal_number(value: object) -> int:
    """Check a deal number, given as a number or as its digits."""
    number = value
    if isinstance(value, str) and value.strip().isdecimal() and len(value) <= 20:
        number = int(value)
    if not isinstance(value, str | int | float | None):
        raise BadInput(f"A deal is a number, or its cards as text, not {quoted(value)}.")
    if type(number) is not int or not 1 <= number <= LAST_DEAL:
        raise BadInput(f"There is no deal {quoted(value)}: deals run from 1 to {LAST_DEAL:,}.")
    return number


def shuffled(number: int, deck: Sequence[str] = DECK) -> tuple[str, ...]:
    """The Microsoft FreeCell shuffle. A number means the same cards for ever."""
    left, dealt, state = list(deck), [], number
    while left:
        state = (214013 * state + 2531011) % 2**31
        chosen = (state >> 16) % len(left)
        left[chosen], left[-1] = left[-1], left[chosen]
        dealt.append(left.pop())
    return tuple(dealt)


def whole_deck(cards: Sequence[str], deck: Sequence[str] = DECK) -> tuple[str, ...]:
    """Check that `cards` is `deck` in some order."""
    for place, card in enumerate(cards, 1):
        if not is_card(card):
            raise BadInput(f"Card {place}, {quoted(card)}, is not a card.")
    extra, missing = Counter(cards) - Counter(deck), Counter(deck) - Counter(cards)
    if len(cards) != len(deck):
        raise BadInput(f"A deal has {len(deck)} cards, and this one has {len(cards)}.")
    if extra:
        raise BadInput(
            f"The {name_of(next(iter(extra)))} is there too often, "
            f"and the {name_of(next(iter(missing)))} is missing."
        )
    return tuple(cards)
