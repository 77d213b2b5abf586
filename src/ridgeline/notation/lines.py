"""Splits one line into rows of cards with their labels, and keeps what stood between the cards."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise

from ridgeline.errors import TooLarge
from ridgeline.i18n import _, figure
from ridgeline.notation.labels import COLON, Label, Part, is_label_word, label_of, takes_number
from ridgeline.notation.words import MARKS, SIGNS, Face, faces_of, why_refused

# Lines, words and cards together. A deal has about 110, and 1,300 as the wordiest JSON.
PIECE_LIMIT = 10_000

_COLONS = (":", "=")
_BREAKS = frozenset(";|/])}")
_LIST_NUMBER = re.compile(r"\s*([0-9]{1,2})([.):](?=\s)|:$)")
_HEADING_WORDS = 10


@dataclass(eq=False)
class TypedCard:
    """A card as it was typed. Its suit is empty if that was left out."""

    rank: str  # or UNKNOWN, or GONE
    suit: str
    place: str
    gap: str = ""  # the spaces and punctuation before it
    word: str = ""  # the word that it is, or is part of
    end: int = 0  # where in its line that word ends

    @property
    def is_mark(self) -> bool:
        return self.rank in MARKS


@dataclass
class Row:
    """Cards that stand together. A label on a line of its own is a row without cards."""

    place: str
    label: Label | None = None
    cards: list[TypedCard] = field(default_factory=list)
    after_blank_line: bool = False

    @property
    def part(self) -> Part:
        return self.label.part if self.label else "other"

    @property
    def number(self) -> int | None:
        return self.label.number if self.label else None

    def split(self, ends: list[int]) -> list["Row"]:
        first, *others = (self.cards[a:b] for a, b in pairwise([0, *ends, len(self.cards)]))
        return [replace(self, cards=first), *(Row(self.place, None, cards) for cards in others)]


def cards_of(rows: list[Row]) -> list[TypedCard]:
    return [card for row in rows for card in row.cards]


class Scanner:
    """Finds the words of one text, and refuses it once it has too many pieces."""

    def __init__(self, marks: tuple[str, ...]) -> None:
        """Each of `marks` is a word where it stands alone, rather than punctuation."""
        self.marks = marks
        alone = [rf"""(?<![^\s,;:"'\[(|]){mark}(?![^\s,;"'\])|])""" for mark in marks]
        self.word = re.compile("|".join([rf"(?:[^\W_]|[{SIGNS}]|~~|<-)+", "[:=]", *alone]))
        self._pieces = 0

    def count(self, pieces: int) -> None:
        self._pieces += pieces
        if self._pieces > PIECE_LIMIT:
            message = _("That is too long for a deal: the limit is {limit} lines, words and cards.")
            raise TooLarge(message.format(limit=figure(PIECE_LIMIT)))


class Line:
    """One line's rows, and the words in it that are neither cards nor labels."""

    def __init__(self, place: str, text: str, scanner: Scanner) -> None:
        self.place, self.text = place, text
        self.rows = [Row(place, COLON if text.lstrip().startswith(":") else None)]
        self.faults: list[tuple[str, str]] = []  # each word, and its place
        self.cards: list[TypedCard] = []
        self._gap = ""
        self._half: TypedCard | None = None  # waits for its rank or suit in the next word
        if (numbered := _LIST_NUMBER.match(text)) and text.count(numbered[2]) == 1:
            self.rows[0].label = Label("other", int(numbered[1]))
            text = text[numbered.end() :]
        self._read(text, scanner)
        self.rows = [group for row in self.rows for group in _between_breaks(row)]

    def first_fault(self) -> str:
        return why_refused(*self.faults[0])

    def _read(self, text: str, scanner: Scanner) -> None:
        found = [*scanner.word.finditer(text)]
        scanner.count(1 + len(found))
        words, at = [match[0] for match in found], 0
        while at < len(words):
            word, length = words[at], 1
            self._gap += text[found[at - 1].end() if at else 0 : found[at].start()]
            if word in _COLONS:
                self._gap += word
            elif (faces := faces_of(word)) is not None:
                scanner.count(len(faces))
                self._take(faces, word, found[at].end())
            elif heading := _heading(words[at : at + _HEADING_WORDS]):
                length = len(heading)
                self._label(heading, last=at + length == len(words))
            else:
                self._end_half_card()
                self.faults.append((word, self._card_place()))
            at += length
        self._end_half_card()

    def _take(self, faces: list[Face], word: str, end: int) -> None:
        if not faces:
            self._gap = self._gap.removesuffix(" ")  # "and" leaves no wider gap than a comma
        for rank, suit in faces:
            half = self._half
            is_half = len(faces) == 1 and not (rank and suit) and rank not in MARKS
            if half and is_half and bool(rank) != bool(half.rank):
                self._half = None
                self._add(replace(half, rank=rank or half.rank, suit=suit or half.suit))
            else:
                self._end_half_card()
                card = TypedCard(rank, suit, self._card_place(), self._gap, word, end)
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

    def _label(self, heading: list[str], *, last: bool) -> None:
        self._end_half_card()
        label = label_of(" ".join(filter(str.isalnum, heading)))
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
    return [row] if row.cards or row.label else []


def _heading(words: list[str]) -> list[str]:
    """The words at the start that make a label: any words and a colon, or a part's name."""
    colon = next((n for n, word in enumerate(words) if word in _COLONS), None)
    if colon and not any(all(face) for word in words[:colon] for face in faces_of(word) or ()):
        return words[: colon + 1]
    length = 0
    while length < len(words) and is_label_word(words[length]):
        length += 1
    if 0 < length < len(words) and takes_number(words[length - 1]) and words[length].isdigit():
        length += 1
    if 0 < length < len(words) and words[length] in ("--", "—"):  # in place of a colon
        length += 1
    return words[:length]
