"""Cards, the deck and numbered shuffles. A card is its rank and suit: `7H`, `TS`."""

from collections import Counter
from collections.abc import Sequence

from ridgeline.errors import BadInput, quoted
from ridgeline.i18n import N_, _, figure, per_language

RANKS = "A23456789TJQK"
SUITS = "CDHS"
DECK = tuple(rank + suit for rank in RANKS for suit in SUITS)
LAST_DEAL = 2**31 - 1
# In a deal given to the solver: a card not seen yet, and one that was played or drawn already.
UNKNOWN, GONE = "??", "--"

SUIT_NAMES = {"C": N_("clubs"), "D": N_("diamonds"), "H": N_("hearts"), "S": N_("spades")}
# Each form is written out, because in many languages the article depends on the rank.
RANK_NAMES = (N_("ace"), *map(str, range(2, 11)), N_("jack"), N_("queen"), N_("king"))
_A_RANK = (
    N_("an ace"), N_("a 2"), N_("a 3"), N_("a 4"), N_("a 5"), N_("a 6"), N_("a 7"), N_("an 8"),
    N_("a 9"), N_("a 10"), N_("a jack"), N_("a queen"), N_("a king"),
)  # fmt: skip
_THE_RANK = (
    N_("the ace"), N_("the 2"), N_("the 3"), N_("the 4"), N_("the 5"), N_("the 6"), N_("the 7"),
    N_("the 8"), N_("the 9"), N_("the 10"), N_("the jack"), N_("the queen"), N_("the king"),
)  # fmt: skip
_CARD = (
    N_("ace of {suit}"), N_("2 of {suit}"), N_("3 of {suit}"), N_("4 of {suit}"), N_("5 of {suit}"),
    N_("6 of {suit}"), N_("7 of {suit}"), N_("8 of {suit}"), N_("9 of {suit}"), N_("10 of {suit}"),
    N_("jack of {suit}"), N_("queen of {suit}"), N_("king of {suit}"),
)  # fmt: skip
_THE_CARD = (
    N_("the ace of {suit}"), N_("the 2 of {suit}"), N_("the 3 of {suit}"), N_("the 4 of {suit}"),
    N_("the 5 of {suit}"), N_("the 6 of {suit}"), N_("the 7 of {suit}"), N_("the 8 of {suit}"),
    N_("the 9 of {suit}"), N_("the 10 of {suit}"), N_("the jack of {suit}"),
    N_("the queen of {suit}"), N_("the king of {suit}"),
)  # fmt: skip
_CARD_AS_SUBJECT = (
    N_("The ace of {suit}"), N_("The 2 of {suit}"), N_("The 3 of {suit}"), N_("The 4 of {suit}"),
    N_("The 5 of {suit}"), N_("The 6 of {suit}"), N_("The 7 of {suit}"), N_("The 8 of {suit}"),
    N_("The 9 of {suit}"), N_("The 10 of {suit}"), N_("The jack of {suit}"),
    N_("The queen of {suit}"), N_("The king of {suit}"),
)  # fmt: skip

_RANK = {card: RANKS.index(card[0]) for card in DECK}


def is_card(text: str) -> bool:
    return text in _RANK


def rank_of(card: str) -> int:
    """0 for an ace, up to 12 for a king."""
    return _RANK[card]


def is_red(card: str) -> bool:
    return card[1] in "DH"


@per_language
def name_of(card: str) -> str:
    """For a label: "10 of spades"."""
    return _(_CARD[_RANK[card]], suit=_(SUIT_NAMES[card[1]]))


@per_language
def the_card(card: str) -> str:
    """For a blank inside a sentence: "the 10 of spades"."""
    return _(_THE_CARD[_RANK[card]], suit=_(SUIT_NAMES[card[1]]))


def card_as_subject(card: str) -> str:
    """For the blank that starts a sentence: "The 10 of spades"."""
    return _(_CARD_AS_SUBJECT[_RANK[card]], suit=_(SUIT_NAMES[card[1]]))


def a_rank(rank: int) -> str:
    """For a blank inside a sentence: "an ace", "a 7"."""
    return _(_A_RANK[rank])


def the_rank(rank: int) -> str:
    """For a blank inside a sentence: "the ace", "the 7"."""
    return _(_THE_RANK[rank])


def deal_number(value: object) -> int:
    """Check a deal number, given as a number or as its digits."""
    number = value
    if isinstance(value, str) and value.strip().isdecimal() and len(value) <= 20:
        number = int(value)
    if not isinstance(value, str | int | float | None):
        raise BadInput(
            _("A deal is a number, or its cards as text, not {value}.", value=quoted(value))
        )
    if type(number) is not int or not 1 <= number <= LAST_DEAL:
        raise BadInput(
            _(
                "There is no deal {value}: deals run from 1 to {last}.",
                value=quoted(value),
                last=figure(LAST_DEAL),
            )
        )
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
            raise BadInput(
                _("Card {place}, {value}, is not a card.", place=place, value=quoted(card))
            )
    extra, missing = Counter(cards) - Counter(deck), Counter(deck) - Counter(cards)
    if len(cards) != len(deck):
        raise BadInput(
            _(
                "A deal has {wanted} cards, and this one has {found}.",
                wanted=len(deck),
                found=len(cards),
            )
        )
    if extra:
        raise BadInput(
            _(
                "{extra} is there too often, and {missing} is missing.",
                extra=card_as_subject(next(iter(extra))),
                missing=the_card(next(iter(missing))),
            )
        )
    return tuple(cards)
