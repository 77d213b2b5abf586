"""Splits typed text, or JSON, into rows of cards with their labels, leaving titles and notes."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from ridgeline.errors import BadInput, quoted
from ridgeline.i18n import _
from ridgeline.notation.labels import Label, is_label_word, label_of, takes_number
from ridgeline.notation.words import SIGNS, Face, faces_of, is_unknown_card, plain, why_refused

# Characters. A deal takes about 160, and 15,000 as the wordiest JSON.
TEXT_LIMIT = 100_000

_COLONS = (":", "=")
_BREAKS = ";|/])}"
_TOKEN = re.compile(rf"(?:[^\W_]|[{SIGNS}])+|[:={re.escape(_BREAKS)}]")
_COMMENT = re.compile(r"(?<!row )(?<!column )#|(?<!\S)//", re.IGNORECASE)
_LINK = re.compile(r"[?&]cards=([^&\s]*)")
_LIST_NUMBER = re.compile(r"\s*([0-9]{1,2})([.):])\s")
_EMPTY_FOUNDATIONS = re.compile(r"Foundations:(?: [CDHS]-0){4}")  # Freecell Solver's, and no tens
_HEADING_WORDS = 10
_JSON_DEPTH = 8


@dataclass(frozen=True)
class TypedCard:
    """A card as it was typed. Its suit is empty if that was left out."""

    rank: str
    suit: str
    place: str


@dataclass
class Row:
    """Cards that stand together. A label on a line of its own is a row without cards."""

    place: str
    label: Label | None = None
    cards: list[TypedCard] = field(default_factory=list)
    after_gap: bool = False

    @property
    def number(self) -> int | None:
        return self.label.number if self.label else None


def tokens_of(text: str) -> list[str]:
    return _TOKEN.findall(text)


class _Line:
    """One line's rows, and the words in it that are neither cards nor labels."""

    def __init__(self, place: str, text: str) -> None:
        self.place = place
        self.rows = [Row(place)]
        self.faults: list[tuple[str, str]] = []  # each word, and its place
        self.count = 0
        self._half: tuple[Face, str] | None = None  # waits for its rank or suit in the next word
        self._cuts: set[int] = set()  # how many cards come before each bracket or bar
        if (numbered := _LIST_NUMBER.match(text)) and text.count(numbered[2]) == 1:
            self.rows[0].label = Label("other", int(numbered[1]))
            text = text[numbered.end() :]
        self._read(tokens_of(text))

    def first_fault(self) -> str:
        return why_refused(*self.faults[0])

    def _read(self, tokens: list[str]) -> None:
        at = 0
        while at < len(tokens):
            token, length = tokens[at], 1
            if token in _COLONS or token in _BREAKS:
                if token in _BREAKS:
                    self._cuts.add(self.count + bool(self._half))
            elif (faces := faces_of(token)) is not None:
                self._take(faces, token)
            elif heading := _heading(tokens[at : at + _HEADING_WORDS]):
                length = len(heading)
                following = tokens[at + length : at + length + 3]
                self._label(heading, last=all(token in _BREAKS for token in following))
            else:
                self._end_half_card()
                self.faults.append((token, self._card_place()))
            at += length
        self._end_half_card()
        rows, self.rows, before = self.rows, [], 0
        for row in rows:
            self.rows += self._groups(row, before)
            before += len(row.cards)

    def _take(self, faces: list[Face], word: str) -> None:
        if len(faces) == 1 and not all(faces[0]):
            rank, suit = faces[0]
            if self._half and bool(rank) != bool(self._half[0][0]):
                (other_rank, other_suit), self._half = self._half[0], None
                self._add(rank or other_rank, suit or other_suit)
            else:
                self._end_half_card()
                self._half = faces[0], word
        elif faces:
            self._end_half_card()
            for face in faces:
                self._add(*face)

    def _end_half_card(self) -> None:
        if self._half:
            ((rank, _suit), word), self._half = self._half, None
            if rank:
                self._add(rank, "")
            else:
                self.faults.append((word, self._card_place()))

    def _card_place(self) -> str:
        number = self.count + len(self.faults) + 1
        return _("{place}, card {number}", place=self.place, number=number)

    def _add(self, rank: str, suit: str) -> None:
        self.rows[-1].cards.append(TypedCard(rank, suit, self._card_place()))
        self.count += 1

    def _label(self, heading: list[str], *, last: bool) -> None:
        self._end_half_card()
        label = label_of(" ".join(t for t in heading if t.isalnum()))
        row = self.rows[-1]
        if last and heading[-1] not in _COLONS and row.cards and row.label is None:
            row.label = label  # "JC (waste)"
        else:
            self.rows.append(Row(self.place, label))

    def _groups(self, row: Row, before: int) -> list[Row]:
        """Bars and brackets part rows, unless they part every card from the next."""
        ends = [n for n in range(1, len(row.cards)) if before + n in self._cuts]
        if len(ends) >= len(row.cards) - 1:
            return [row] if row.cards or row.label else []
        spans = pairwise([0, *ends, len(row.cards)])
        return [Row(row.place, None if a else row.label, row.cards[a:b]) for a, b in spans]


def _heading(tokens: list[str]) -> list[str]:
    """The tokens at the start that make a label: any words and a colon, or a part's name."""
    for length, token in enumerate(tokens, 1):
        if token in _COLONS:
            return tokens[:length]
        if any(all(face) for face in faces_of(token) or ()):
            break
    length = 0
    while length < len(tokens) and is_label_word(tokens[length]):
        length += 1
    if 0 < length < len(tokens) and takes_number(tokens[length - 1]) and tokens[length].isdigit():
        length += 1
    return tokens[:length]


def _text_rows(text: str) -> tuple[list[Row], list[_Line]]:
    rows, faulty, gap = [], [], False
    for number, whole in enumerate(text.splitlines(), 1):
        content, *comment = _COMMENT.split(whole, maxsplit=1)
        if link := _LINK.search(content):
            content = link[1].replace("%20", " ").replace("%2C", " ")
        elif comment and not content.strip() and is_label_word(comment[0].strip("#: \t")):
            content = comment[0]  # a Markdown heading
        gap = gap or not whole.strip() or whole.lstrip().startswith("- -")  # YAML's inner list
        if not content.strip():
            continue
        line = _Line(_("line {number}", number=number), content)
        if line.faults and not line.count and label_of(content).backwards:
            rows.append(Row(line.place, label_of(content)))  # a note that changes the order
        elif line.faults:
            faulty.append(line)
        elif line.rows:
            line.rows[0].after_gap, gap = gap, False
            rows += line.rows
    return rows, faulty


def _json_card(value: object) -> str | None:
    if isinstance(value, dict):
        fields = {key.lower(): item for key, item in value.items()}
        rank, suit = fields.get("rank", fields.get("value")), fields.get("suit", "")
        if isinstance(suit, str) and isinstance(rank, str | int):
            return f"{rank} {suit}"
        return None
    return None if isinstance(value, list) else "?" if value is None else str(value)


def _json_lines(value: object, place: str, depth: int) -> Iterator[_Line]:
    if depth > _JSON_DEPTH:
        message = _("This JSON is nested too deep for a deal: the limit is {limit}.")
        raise BadInput(message.format(limit=_JSON_DEPTH))
    if (text := _json_card(value)) is not None:
        lines = plain(text).splitlines()
        for number, line in enumerate(lines, 1):
            in_line = _("{place}, line {number}", place=place, number=number)
            yield _Line(in_line if len(lines) > 1 else place, line)
    elif isinstance(value, list):
        texts = [_json_card(item) for item in value]
        if None not in texts:
            # The bars keep a list of rows apart from a list of cards.
            yield _Line(place, " | ".join(plain(text or "") for text in texts))
        else:
            for number, item in enumerate(value, 1):
                in_item = _("{place}, item {number}", place=place, number=number)
                yield from _json_lines(item, in_item, depth + 1)
    elif isinstance(value, dict):
        for key, item in value.items():
            named = label_of(key).part != "other"
            if key == "ranks" and "cards" in value:  # a line of `solve --json` has both
                continue
            whole = key.lower() in ("cards", "deal", "ranks") and not isinstance(item, int)
            if named:
                yield _Line(quoted(key), f"{key}:")
            if named or whole or isinstance(item, dict):
                yield from _json_lines(item, quoted(key), depth + 1)


def _json_rows(text: str) -> tuple[list[Row], list[_Line]] | None:
    if not text.lstrip().startswith(("[", "{")):
        return None
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None  # brackets of some other kind
    lines = [*_json_lines(value, _("the list"), 0)]
    rows = [row for line in lines if not line.faults for row in line.rows]
    return rows, [line for line in lines if line.faults]


def _count(rows: list[Row]) -> int:
    return sum(len(row.cards) for row in rows)


def _without_numbers(rows: list[Row], size: int) -> list[Row]:
    """Leave out what only looks like ranks: a date, “Deal: 7”, a spreadsheet's row numbers."""
    suited = sum(bool(card.suit) for row in rows for card in row.cards) > size / 2
    kept = []
    for row in rows:
        cards = row.cards
        if not any(card.suit for card in cards):
            cards = [] if suited or row.label == Label("other") else cards
        elif suited and not cards[0].suit:
            cards = cards[1:]
        kept.append(Row(row.place, row.label, cards, row.after_gap))
    return min(rows, kept, key=lambda choice: abs(_count(choice) - size))


def wrong_count(wanted: int, found: int) -> str:
    return _("A deal has {wanted} cards, and this one has {found}.", wanted=wanted, found=found)


def rows_of(text: str, size: int) -> list[Row]:
    """The rows of a deal that should have `size` cards."""
    text = _EMPTY_FOUNDATIONS.sub("", plain(text))
    rows, faulty = _json_rows(text) or _text_rows(text)
    rows = _without_numbers(rows, size)
    lacking = size - _count(rows)
    # A line with other words in it is a title or a note, unless it is mostly cards, or could be
    # where the missing cards are.
    for line in faulty:
        suited = sum(bool(card.suit) for row in line.rows for card in row.cards)
        unknown = lacking > 0 and all(is_unknown_card(word) for word, _place in line.faults)
        if unknown or suited > max(1, len(line.faults)):
            raise BadInput(line.first_fault())
    if lacking > 0 and faulty:
        line = min(reversed(faulty), key=lambda line: abs(line.count + len(line.faults) - lacking))
        if line.count + len(line.faults) == lacking or line.count > len(line.faults):
            raise BadInput(line.first_fault())
        if lacking > 2:
            raise BadInput(f"{wrong_count(size, size - lacking)} {line.first_fault()}")
    return rows
