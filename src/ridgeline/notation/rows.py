"""Finds the rows of cards in a text, and leaves out its titles, notes and numbering."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ridgeline.cards import UNKNOWN
from ridgeline.errors import BadInput, TooLarge
from ridgeline.i18n import _
from ridgeline.notation.json_lines import json_lines
from ridgeline.notation.labels import Label, is_label_word, order_in_note
from ridgeline.notation.lines import Line, Row, TypedCard, tokens_of
from ridgeline.notation.words import Style, faces_of, is_digit_deck, plain

# Characters. A deal takes about 160, and 15,000 as the wordiest JSON.
TEXT_LIMIT = 100_000

LINK = re.compile(r"[?&]cards=([^&\s]*)")
_COMMENT = re.compile(r"(?<!row )(?<!column )#+|(?<!\S)//", re.IGNORECASE)
_FOUNDATIONS = re.compile(
    r"\bfound(?:s|ations?)\W{1,9}(?:[CDHS]-\w\w?\b\W{0,9}){1,8}", re.IGNORECASE
)
_NO_CARD = re.compile(r"\b[CDHS]-0\b", re.IGNORECASE)  # on a foundation, and so not a ten
_HEADER_CELL = re.compile(r"(\b[^\W\d_]{2,}+)?[ _#]{0,2}([0-9]++)")
_HEADER_CELLS = 5  # at least
_NUMBER_SIZE = 10  # the most digits of a deal's number


@dataclass(frozen=True)
class Typed:
    rows: list[Row]
    # Why the line most like the missing cards was left out, if any was.
    left_out: str = ""
    # Whether such a line could be more than a title.
    in_doubt: bool = False

    @property
    def cards(self) -> list[TypedCard]:
        return cards_of(self.rows)


def cards_of(rows: list[Row]) -> list[TypedCard]:
    return [card for row in rows for card in row.cards]


def typed_deal(text: str, size: int, *, gone: bool = False) -> Typed:
    """The rows of a deal that should have `size` cards. With `gone`, some may be marked as gone."""
    if len(text) > TEXT_LIMIT:
        message = _("That is too long for a deal: the limit is {limit} characters.")
        raise TooLarge(message.format(limit=f"{TEXT_LIMIT:,}"))
    text = _FOUNDATIONS.sub(lambda found: _NO_CARD.sub("", found[0]), plain(text))
    style = Style(digits=is_digit_deck(text))
    lines = _lines(text, style)
    known = [card for line in lines if not line.faults for card in line.cards if not card.is_mark]
    suited = 2 * sum(bool(card.suit) for card in known) > sum(card.word != "0" for card in known)
    # Beside a whole deck, a line of marks is a ruled line, and ## starts a comment.
    rows = _rows(lines, suited=suited)
    rows = [r if any(not c.is_mark for c in r.cards) else replace(r, cards=[]) for r in rows]
    rows = _without_numbers(rows, size, suited=suited)
    cards = cards_of(rows)
    if sum(not card.is_mark for card in cards) == size and not _unknown_zeros(rows):
        return Typed(rows)
    joined = not suited and any(not b.gap for row in rows for b in row.cards[1:])
    lines = _lines(text, replace(style, suited=suited, joined=joined, hashes=True, gone=gone))
    rows = _rows(lines, suited=suited)
    zeros = _unknown_zeros(rows)
    for row in rows:
        row.cards = [replace(c, rank=UNKNOWN) if c in zeros else c for c in row.cards]
    rows = _without_numbers(rows, size, suited=suited)
    return _with_notes(rows, lines, size - len(cards_of(rows)))


def _lines(text: str, style: Style) -> list[Line]:
    return json_lines(text, style) or [*_text_lines(text, style)]


def _text_lines(text: str, style: Style) -> Iterator[Line]:
    for number, whole in enumerate(text.splitlines(), 1):
        place, content = _("line {number}", number=number), whole
        for mark in _COMMENT.finditer(whole):
            after = whole[mark.end() : mark.end() + 20]
            words = tokens_of(after, style)[:1]
            if style.hashes and mark[0] == "##" and all(faces_of(w, style) for w in words):
                continue
            content, comment = whole[: mark.start()], whole[mark.end() :]
            if not content.strip() and is_label_word(comment.strip("#: \t")):
                content = comment  # a Markdown heading
            break
        if link := LINK.search(content):
            content = link[1].replace("%20", " ").replace("%2C", " ")
        line = Line(place, content, style)
        line.text = whole
        yield line


def _rows(lines: list[Line], *, suited: bool) -> list[Row]:
    rows: list[Row] = []
    blanks = 0
    for line in lines:
        suits = sum(bool(card.suit) for card in line.cards)
        if line.faults and suits > max(1, len(line.faults)):
            raise BadInput(line.first_fault())  # mostly cards, so not a note
        if not suits and _is_header(line, suited=suited):
            rows.append(Row(line.place, Label("header")))
            continue
        is_note = bool(line.faults) or not line.rows
        note = line.text if is_note else "".join(_COMMENT.split(line.text, maxsplit=1)[1:])
        if note and (label := order_in_note(note)):
            rows.append(Row(line.place, label if is_note else replace(label, order="other")))
        blanks += not line.text.strip() or line.text.lstrip().startswith("- -")  # YAML's inner list
        if not is_note:
            rows += [replace(line.rows[0], blanks=blanks), *map(replace, line.rows[1:])]
            blanks = 0
    return rows


def _is_header(line: Line, *, suited: bool) -> bool:
    """Whether the line numbers a table's columns, as “Column 1, Column 2, …” does."""
    cells = _HEADER_CELL.findall(line.text)
    words, numbers = {word for word, _n in cells}, [int(n[:3]) for _word, n in cells]
    if len(cells) < _HEADER_CELLS or len(words) > 1 or not (suited or any(words)):
        return False
    if sorted(numbers) not in ([*range(len(cells))], [*range(1, len(cells) + 1)]):
        return False
    if any(words) and any(card.word[0].isalpha() for card in line.cards):
        return False  # each label has its cards on this line
    if numbers != sorted(numbers):
        message = _("At {place}, the columns are numbered out of order. Give them from the left.")
        raise BadInput(message.format(place=line.place))
    return True


def _unknown_zeros(rows: list[Row]) -> set[TypedCard]:
    """A bare 0 is a ten among bare ranks, and an unknown card among suited cards."""
    known = [card for card in cards_of(rows) if not card.is_mark and card.word != "0"]
    if 2 * sum(bool(card.suit) for card in known) <= len(known):
        return set()
    zeros = set()
    for row in rows:
        bare = [card for card in row.cards if not card.suit and not card.is_mark]
        if all(card.word == "0" for card in bare):
            zeros.update(bare)
    return zeros


def _without_numbers(rows: list[Row], size: int, *, suited: bool) -> list[Row]:
    """Leave out what only looks like ranks: a date, “Deal: 7”, a spreadsheet's row numbers."""
    every: list[Row] = []
    kept: list[Row] = []
    row_numbers = {}
    for row in rows:
        cards = row.cards
        bare = [not card.suit and not card.is_mark for card in cards]
        titled = bool(row.label and row.label.is_unknown)
        if all(bare):
            cards = [] if suited or titled else cards
        elif suited and bare[0] and not any(bare[1:]):
            first, *cards = cards
            if first.word.isdecimal() and not row.label:
                row_numbers[len(kept)] = int(first.word)
        # “Deal: 7” is never the card that is missing.
        is_number = suited and titled and all(bare) and len(bare) <= _NUMBER_SIZE
        every.append(replace(row, cards=[]) if is_number else row)
        kept.append(replace(row, cards=cards))
    if [*row_numbers.values()] != sorted(row_numbers.values()):
        for at, number in row_numbers.items():
            kept[at].label = Label("other", number)
    return min(every, kept, key=lambda choice: abs(len(cards_of(choice)) - size))


def _with_notes(rows: list[Row], lines: list[Line], lacking: int) -> Typed:
    """A line with other words in it is a title or a note, unless cards are missing."""
    notes = [line for line in lines if line.faults]
    if lacking <= 0 or not notes:
        return Typed(rows)
    start = next((n for n, line in enumerate(lines) if line.cards and not line.faults), len(lines))
    suspects = [
        line
        for n, line in enumerate(lines)
        if line.faults
        if n > start or len(line.cards) > len(line.faults) or _starts_a_part(line)
    ]
    line = min(
        reversed(suspects or notes), key=lambda n: abs(len(n.cards) + len(n.faults) - lacking)
    )
    fault = line.first_fault() if suspects or lacking > 2 else ""
    return Typed(rows, fault, in_doubt=bool(suspects))


def _starts_a_part(line: Line) -> bool:
    label = line.rows[0].label if line.rows else None
    return bool(label and not label.is_unknown) or line.is_list
