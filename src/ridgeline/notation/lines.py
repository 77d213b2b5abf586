"""Splits one line into rows of cards with their labels, and keeps what stood between the cards."""

import re
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import pairwise

from ridgeline.i18n import _
from ridgeline.notation.labels import Label, is_label_word, label_of, takes_number
from ridgeline.notation.words import MARKS, SIGNS, Face, Style, faces_of, why_refused

_COLONS = (":", "=")
_BREAKS = frozenset(";|/])}")
_ALONE = r"""(?<![^\s,;:"'\[(|])(?:{})(?![^\s,;"'\])|])"""
_LIST_NUMBER = re.compile(r"\s*([0-9]{1,2})([.):](?=\s)|:$)")
_HEADING_WORDS = 10


@dataclass(frozen=True)
class TypedCard:
    """A card as it was typed. Its suit is empty if that was left out."""

    rank: str  # or UNKNOWN, or GONE
    suit: str
    place: str
    gap: str = ""  # the spaces and punctuation before it
    word: str = ""  # the word that it is, or is part of

    @property
    def is_mark(self) -> bool:
        return self.rank in MARKS


@dataclass
class Row:
    """Cards that stand together. A label on a line of its own is a row without cards."""

    place: str
    label: Label | None = None
    cards: list[TypedCard] = field(default_factory=list)
    blanks: int = 0  # the blank lines before it
    is_pile: bool = False  # it starts with a colon, or is a list: it counts even when empty

    @property
    def number(self) -> int | None:
        return self.label.number if self.label else None

    def split(self, ends: list[int]) -> list["Row"]:
        first, *others = (self.cards[a:b] for a, b in pairwise([0, *ends, len(self.cards)]))
        return [replace(self, cards=first), *(Row(self.place, None, cards) for cards in others)]


@cache
def _tokens(style: Style) -> re.Pattern[str]:
    """A token, in a group, so that splitting gives gaps and tokens in turn."""
    ways = [rf"(?:[^\W_]|[{SIGNS}]|~~|<-)+", "[:=]"]
    if style.hashes:
        ways.append(_ALONE.format("##"))
    if style.gone:
        among_ranks = rf"(?<![\w{SIGNS}])[0-9atjqk?_]++(?![\w{SIGNS}\u0336~]|<-)"
        ways = [among_ranks, *ways, _ALONE.format("--|—")]
    return re.compile(f"({'|'.join(ways)})", re.IGNORECASE)


def tokens_of(text: str, style: Style) -> list[str]:
    return _tokens(style).findall(text)


class Line:
    """One line's rows, and the words in it that are neither cards nor labels."""

    def __init__(self, place: str, text: str, style: Style) -> None:
        self.place, self.text, self.style = place, text, style
        self.rows = [Row(place, is_pile=text.lstrip().startswith(":"))]
        self.faults: list[tuple[str, str]] = []  # each word, and its place
        self.cards: list[TypedCard] = []
        self.is_list = False  # a list in JSON, under a key that names no part
        self._gap = ""
        self._half: TypedCard | None = None  # waits for its rank or suit in the next word
        if (numbered := _LIST_NUMBER.match(text)) and text.count(numbered[2]) == 1:
            self.rows[0].label = Label("other", int(numbered[1]))
            text = text[numbered.end() :]
        pieces = _tokens(style).split(text)
        self._read(pieces[1::2], pieces[::2])
        self.rows = [group for row in self.rows for group in _between_breaks(row)]

    def first_fault(self) -> str:
        if self.is_list:
            return _("The list {place} was left out, as its name is no label.", place=self.place)
        return why_refused(*self.faults[0], self.style)

    def _read(self, tokens: list[str], gaps: list[str]) -> None:
        at = 0
        while at < len(tokens):
            token, length = tokens[at], 1
            self._gap += gaps[at]
            if token in _COLONS:
                self._gap += token
            elif (faces := faces_of(token, self.style)) is not None:
                self._take(faces, token)
            elif heading := _heading(tokens[at : at + _HEADING_WORDS], self.style):
                length = len(heading)
                is_key = gaps[at].endswith(('"', "'"))
                self._label(heading, is_key=is_key, last=at + length == len(tokens))
            else:
                self._end_half_card()
                self.faults.append((token, self._card_place()))
            at += length
        self._end_half_card()

    def _take(self, faces: list[Face], word: str) -> None:
        if not faces:
            self._gap = self._gap.removesuffix(" ")  # "and" leaves no wider gap than a comma
        for rank, suit in faces:
            half, is_half = (
                self._half,
                len(faces) == 1 and not (rank and suit) and rank not in MARKS,
            )
            if half and is_half and bool(rank) != bool(half.rank):
                self._half = None
                self._add(replace(half, rank=rank or half.rank, suit=suit or half.suit))
            else:
                self._end_half_card()
                card = TypedCard(rank, suit, self._card_place(), self._gap, word)
                if is_half:
                    self._half = card
                else:
                    self._add(card)
            self._gap = ""

    def _end_half_card(self) -> None:
        half, self._half = self._half, None
        if half and half.rank:
            self._add(half)
        elif half:
            self.faults.append((half.word, half.place))

    def _card_place(self) -> str:
        number = len(self.cards) + len(self.faults) + 1
        return _("{place}, card {number}", place=self.place, number=number)

    def _add(self, card: TypedCard) -> None:
        self.rows[-1].cards.append(card)
        self.cards.append(card)

    def _label(self, heading: list[str], *, is_key: bool, last: bool) -> None:
        self._end_half_card()
        label = label_of(" ".join(filter(str.isalnum, heading)), is_key=is_key)
        row, self._gap = self.rows[-1], ""
        if last and heading[-1] not in _COLONS and row.cards and row.label is None:
            row.label = label  # "JC (waste)"
        else:
            self.rows.append(Row(self.place, label))


def _between_breaks(row: Row) -> list[Row]:
    """Bars and brackets part rows, unless they part most cards from the next."""
    ends = [n for n, card in enumerate(row.cards) if n and not _BREAKS.isdisjoint(card.gap)]
    if 2 * len(ends) < len(row.cards):
        return row.split(ends)
    return [row] if row.cards or row.label or row.is_pile else []


def _heading(tokens: list[str], style: Style) -> list[str]:
    """The tokens at the start that make a label: any words and a colon, or a part's name."""
    for length, token in enumerate(tokens, 1):
        if token in _COLONS:
            return tokens[:length]
        if any(all(face) for face in faces_of(token, style) or ()):
            break
    length = 0
    while length < len(tokens) and is_label_word(tokens[length]):
        length += 1
    if 0 < length < len(tokens) and takes_number(tokens[length - 1]) and tokens[length].isdigit():
        length += 1
    if 0 < length < len(tokens) and tokens[length] in ("--", "—"):  # in place of a colon
        length += 1
    return tokens[:length]
