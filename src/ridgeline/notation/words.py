"""Reads one word of a typed deal as ranks and suits: `7h`, `♠10`, `queen`, `JD2D9H`, `J29J5`."""

import re

from ridgeline.cards import GONE, RANKS, SUIT_NAMES, SUITS, UNKNOWN
from ridgeline.errors import BadInput, quoted
from ridgeline.i18n import _

# A rank and a suit. Either is empty where the word leaves it out. The rank may be one of MARKS.
Face = tuple[str, str]
MARKS = (UNKNOWN, GONE)

_SPELLED = "ace two three four five six seven eight nine ten jack queen king"
_RANK_OF = {
    **{rank.lower(): rank for rank in RANKS},
    **{str(number): rank for number, rank in enumerate(RANKS, 1)},
    **dict(zip(_SPELLED.split(), RANKS, strict=True)),
    **{"0": "T", "one": "A", "deuce": "2", "knave": "J", "?": UNKNOWN},
}
_SUIT_OF = {
    **{way: s for s, name in SUIT_NAMES.items() for way in (name, name[:-1], name[0])},
    **dict(zip("♣♧♦♢◆◇♥♡❤♠♤", "CCDDDDHHHSS", strict=True)),
}
_PIECE = re.compile(
    "|".join(map(re.escape, sorted([*_RANK_OF, *_SUIT_OF, "of"], key=len, reverse=True)))
)
_PADDED = re.compile(r"(\D?)0([1-9]\D?)")
_MARK_OF = {
    **dict.fromkeys(["?", "??", "##", "x", "xx", "null"], UNKNOWN),
    **dict.fromkeys(["--", "—", "_"], GONE),
}
_THREE_DIGITS = re.compile(r"(0[1-9]|1[0-3])([1-4])")
# No list of ranks has so many aces, tens and court cards in a row.
_DIGIT_DECK = re.compile(rf"(?:{_THREE_DIGITS.pattern}\W{{0,4}}){{17}}")
_COLOUR = re.compile(r"\x1b\[[0-9;]*[mK]")  # in text saved from a terminal

# What belongs to a word besides letters and digits. Everything else separates words.
# An arrow or a line through a card may change the deal, so neither is a mere separator.
SIGNS = "♣♧♦♢◆◇♥♡❤♠♤?\ufffd←\u0336"

_PLAIN: dict[int, str] = {
    # Invisible: byte-order and direction marks, joiners, and what makes a symbol an emoji.
    **dict.fromkeys([0xAD, *range(0x200B, 0x2010), 0x2060, 0x20E3, 0xFE0E, 0xFE0F, 0xFEFF], ""),
    **{code + 0xFEE0: chr(code) for code in range(0x21, 0x7F)},  # full-width forms
    0x1F0A0: " ? ",  # the back of a card
    **{
        0x1F0A1 + 16 * row + place: f" {rank}{suit} "
        for row, suit in enumerate("SHDC")
        for place, rank in enumerate("A23456789TJ?QK")  # Unicode's deck has a knight
    },
}


def is_digit_deck(text: str) -> bool:
    return bool(_DIGIT_DECK.search(text))


def from_digits(text: str) -> str:
    """In a deck of three digits a card, writes each card in letters."""
    return re.sub("[0-9]{3}", _in_letters, text) if is_digit_deck(text) else text


def _in_letters(digits: re.Match[str]) -> str:
    if card := _THREE_DIGITS.fullmatch(digits[0]):
        return RANKS[int(card[1]) - 1] + SUITS[int(card[2]) - 1]
    message = _(
        "In this deck a card is three digits: its rank from 01 to 13, then its suit from 1 to 4. "
        "{word} is not a card."
    )
    raise BadInput(message.format(word=quoted(digits[0])))


def plain(text: str) -> str:
    return _COLOUR.sub("", text).translate(_PLAIN)


def faces_of(word: str) -> list[Face] | None:
    """None unless the whole word is cards, or one half of a card."""
    word = word.lower()
    if word in ("of", "the", "and"):
        return []
    if word in _MARK_OF:
        return [(_MARK_OF[word], "")]
    if padded := _PADDED.fullmatch(word):
        word = padded[1] + padded[2]
    pieces = _PIECE.findall(word)
    if "".join(pieces) != word:
        return None
    pieces = [piece for piece in pieces if piece != "of"]
    ranks = [_RANK_OF[piece] for piece in pieces if piece in _RANK_OF]
    suits = [_SUIT_OF[piece] for piece in pieces if piece in _SUIT_OF]
    if not suits:
        unclear = len(ranks) > 1 and any(piece in ("11", "12", "13") for piece in pieces)
        return None if unclear else [(rank, "") for rank in ranks]
    if UNKNOWN in ranks:
        return None  # half of ?H is known, and there is no mark for that
    if len(pieces) == 1:
        return [("", suits[0])]
    in_turn = len({piece in _SUIT_OF for piece in pieces[::2]}) == 1
    return [*zip(ranks, suits, strict=True)] if in_turn and len(ranks) == len(suits) else None


def why_refused(word: str, place: str) -> str:
    """For a word that gave no card."""
    if faces_of(word):
        message = _("At {place}, {word} is a suit without a rank.")
    elif faces_of(word.replace("1", "A")) and re.search("1[123]", word):
        message = _(
            "At {place}, {word} can be read in two ways, as 12 is a queen or an ace and a 2. "
            "Put spaces in."
        )
    else:
        message = _(
            "At {place}, {word} is not a card. "
            "Write cards as 7H, 10♠ or queen of clubs, and put # before a note."
        )
    return message.format(place=place, word=quoted(word))
