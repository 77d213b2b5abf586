"""Splits typed text, or JSON, into rows of cards with their labels, leaving titles and notes."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from ridgeline.errors import BadInput, quoted
from ridgeline.notation.labels import Label, is_label_word, label_of, takes_number
from ridgeline.notation.words import SIGNS, Face, faces_of, fault_of, plain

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
class Typed:
    """A card as it was typed. Its suit is empty if that was left out."""

    rank: str
    suit: str
    place: str


@dataclass
class Row:
    """Cards that stand together. A label on a line of its own is a row without cards."""

    where: str
    label: Label | None = None
    cards: list[Typed] = field(default_factory=list)
    after_gap: bool = False

    @property
    def number(self) -> int | None:
        return self.label.number if self.label else None


class _Line:
    """One line's rows, and the words in it that are neither cards nor labels."""

    def __init__(self, where: str, text: str) -> None:
        self.where = where
        self.rows = [Row(where)]
        self.faults: list[str] = []
        self.count = 0
        self._half: tuple[Face, str] | None = None  # waits for its rank or suit in the next word
        self._cuts: set[int] = set()  # how many cards come before each bracket or bar
        if (numbered := _LIST_NUMBER.match(text)) and text.count(numbered[2]) == 1:
            self.rows[0].label = Label("other", int(numbered[1]))
            text = text[numbered.end() :]
        self._read(_TOKEN.findall(text))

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
                self._settle()
                self._fault(token, fault_of(token))
            at += length
        self._settle()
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
                self._settle()
                self._half = faces[0], word
        elif faces:
            self._settle()
            for face in faces:
                self._add(*face)

    def _settle(self) -> None:
        if self._half:
            ((rank, _), word), self._half = self._half, None
            if rank:
                self._add(rank, "")
            else:
                self._fault(word, "is a suit without a rank.")

    def _place(self) -> str:
        return f"{self.where}, card {self.count + len(self.faults) + 1}"

    def _add(self, rank: str, suit: str) -> None:
        self.rows[-1].cards.append(Typed(rank, suit, self._place()))
        self.count += 1

    def _fault(self, word: str, reason: str) -> None:
        self.faults.append(f"At {self._place()}, {quoted(word)} {reason}")

    def _label(self, heading: list[str], *, last: bool) -> None:
        self._settle()
        label = label_of(" ".join(t for t in heading if t.isalnum()))
        row = self.rows[-1]
        if last and heading[-1] not in _COLONS and row.cards and row.label is None:
            row.label = label  # "JC (waste)"
        else:
            self.rows.append(Row(self.where, label))

    def _groups(self, row: Row, before: int) -> list[Row]:
        """Bars and brackets part rows, unless they part every card from the next."""
        ends = [n for n in range(1, len(row.cards)) if before + n in self._cuts]
        if len(ends) >= len(row.cards) - 1:
            return [row] if row.cards or row.label else []
        spans = pairwise([0, *ends, len(row.cards)])
        return [Row(row.where, None if a else row.label, row.cards[a:b]) for a, b in spans]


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
        said, *comment = _COMMENT.split(whole, maxsplit=1)
        if link := _LINK.search(said):
            said = link[1].replace("%20", " ").replace("%2C", " ")
        elif comment and not said.strip() and is_label_word(comment[0].strip("#: \t")):
            said = comment[0]  # a Markdown heading
        gap = gap or not whole.strip() or whole.lstrip().startswith("- -")  # YAML's inner list
        if not said.strip():
            continue
        line = _Line(f"line {number}", said)
        if line.faults and not line.count and label_of(said).backwards:
            rows.append(Row(line.where, label_of(said)))  # a note that changes the order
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


def _json_lines(value: object, where: str, depth: int) -> Iterator[_Line]:
    if depth > _JSON_DEPTH:
        raise BadInput(f"This JSON is nested too deep for a deal: the limit is {_JSON_DEPTH}.")
    if (text := _json_card(value)) is not None:
        lines = plain(text).splitlines()
        for number, line in enumerate(lines, 1):
            yield _Line(f"{where}, line {number}" if len(lines) > 1 else where, line)
    elif isinstance(value, list):
        texts = [_json_card(item) for item in value]
        if None not in texts:
            # The bars keep a list of rows apart from a list of cards.
            yield _Line(where, " | ".join(plain(text or "") for text in texts))
        else:
            for number, item in enumerate(value, 1):
                yield from _json_lines(item, f"{where}, item {number}", depth + 1)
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
    lines = [*_json_lines(value, "the list", 0)]
    rows = [row for line in lines if not line.faults for row in line.rows]
    return rows, [line for line in lines if line.faults]


def _count(rows: list[Row]) -> int:
    return sum(len(row.cards) for row in rows)


def _without_figures(rows: list[Row], size: int) -> list[Row]:
    """Leave out what only looks like ranks: a date, “Deal: 7”, a spreadsheet's row numbers."""
    suited = sum(bool(card.suit) for row in rows for card in row.cards) > size / 2
    kept = []
    for row in rows:
        cards = row.cards
        if not any(card.suit for card in cards):
            cards = [] if suited or row.label == Label("other") else cards
        elif suited and not cards[0].suit:
            cards = cards[1:]
        kept.append(Row(row.where, row.label, cards, row.after_gap))
    return min(rows, kept, key=lambda choice: abs(_count(choice) - size))


def rows_of(text: str, size: int) -> list[Row]:
    """The rows of a deal that should have `size` cards."""
    text = _EMPTY_FOUNDATIONS.sub("", plain(text))
    rows, faulty = _json_rows(text) or _text_rows(text)
    rows = _without_figures(rows, size)
    lacking = size - _count(rows)
    # A line with other words in it is a title or a note, unless it is mostly cards, or could be
    # where the missing cards are.
    for line in faulty:
        suited = sum(bool(card.suit) for row in line.rows for card in row.cards)
        unknown = lacking > 0 and all("unknown card" in fault for fault in line.faults)
        if unknown or suited > max(1, len(line.faults)):
            raise BadInput(line.faults[0])
    if lacking > 0 and faulty:
        line = min(reversed(faulty), key=lambda line: abs(line.count + len(line.faults) - lacking))
        if line.count + len(line.faults) == lacking or line.count > len(line.faults):
            raise BadInput(line.faults[0])
        if lacking > 2:
            raise BadInput(
                f"A deal has {size} cards, and this one has {size - lacking}. {line.faults[0]}"
            )
    return rows
