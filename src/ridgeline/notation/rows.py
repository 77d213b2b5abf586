"""Finds the rows of cards in a text, and leaves out its titles, notes and numbering."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ridgeline.cards import UNKNOWN
from ridgeline.errors import BadInput, TooLarge
from ridgeline.i18n import _, figure
from ridgeline.notation.json_lines import json_lines
from ridgeline.notation.labels import Label, is_label_word, order_in_note
from ridgeline.notation.lines import Line, Row, Scanner, TypedCard, cards_of
from ridgeline.notation.words import faces_of, from_digits, plain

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


def typed_deal(text: str, size: int, *, gone: bool = False) -> Typed:
    """The rows of a deal that should have `size` cards. With `gone`, some may be marked as gone."""
    if len(text) > TEXT_LIMIT:
        message = _("That is too long for a deal: the limit is {limit} characters.")
        raise TooLarge(message.format(limit=figure(TEXT_LIMIT)))
    text = _FOUNDATIONS.sub(lambda found: _NO_CARD.sub("", found[0]), from_digits(plain(text)))
    lines = _lines(text, Scanner(()))
    if rows := _whole_deck(_rows(lines), size):
        return Typed(rows)
    # Cards are missing, so what was a separator or a comment may stand for them.
    marks = ("##", "--", "—", "_") if gone else ("##",)
    if any(mark in text for mark in marks):
        lines = _lines(text, Scanner(marks))
    rows = _rows(lines)
    for card in _unknown_zeros(rows):
        card.rank = UNKNOWN
    rows = _without_numbers(rows, size)
    return _with_notes(rows, lines, size - len(cards_of(rows)))


def _whole_deck(rows: list[Row], size: int) -> list[Row] | None:
    """The rows if they name every card. A line of marks is then only a ruled line."""
    rows = [replace(r, cards=[]) if all(c.is_mark for c in r.cards) else r for r in rows]
    rows = _without_numbers(rows, size)
    named = sum(not card.is_mark for card in cards_of(rows))
    return rows if named == size and not _unknown_zeros(rows) else None


def _lines(text: str, scanner: Scanner) -> list[Line]:
    return json_lines(text, scanner) or [*_text_lines(text, scanner)]


def _text_lines(text: str, scanner: Scanner) -> Iterator[Line]:
    for number, whole in enumerate(text.splitlines(), 1):
        content = _without_comment(whole, scanner)
        if link := LINK.search(content):
            content = link[1].replace("%20", " ").replace("%2C", " ")
        line = Line(_("line {number}", number=number), content, scanner)
        line.text = whole
        yield line


def _without_comment(text: str, scanner: Scanner) -> str:
    for mark in _COMMENT.finditer(text):
        scanner.count(1)
        after = scanner.word.search(text, mark.end(), mark.end() + 20)
        if mark[0] in scanner.marks and (not after or faces_of(after[0])):
            continue  # an unknown card
        content, comment = text[: mark.start()], text[mark.end() :]
        is_heading = not content.strip() and is_label_word(comment.strip("#: \t"))  # in Markdown
        return comment if is_heading else content
    return text


def _rows(lines: list[Line]) -> list[Row]:
    """A line with a word that is no card and no label is a note, unless it is mostly cards."""
    suited = _is_suited([card for line in lines if not line.faults for card in line.cards])
    rows: list[Row] = []
    after_blank_line = False
    for line in lines:
        suits = sum(bool(card.suit) for card in line.cards)
        if line.faults and suits > max(1, len(line.faults)):
            raise BadInput(line.first_fault())
        if not suits and _is_header(line, suited=suited):
            continue
        is_note = bool(line.faults) or not line.rows
        note = line.text if is_note else "".join(_COMMENT.split(line.text, maxsplit=1)[1:])
        if note and (label := order_in_note(note)):
            rows.append(Row(line.place, label if is_note else replace(label, order="other")))
        if not line.text.strip() or line.text.lstrip().startswith("- -"):  # YAML's inner list
            after_blank_line = True
        if not is_note:
            line.rows[0].after_blank_line, after_blank_line = after_blank_line, False
            rows += line.rows
    return rows


def _is_suited(cards: list[TypedCard]) -> bool:
    known = [card for card in cards if not card.is_mark and card.word != "0"]
    return 2 * sum(bool(card.suit) for card in known) > len(known)


def _bare(row: Row) -> list[TypedCard]:
    return [card for card in row.cards if not card.suit and not card.is_mark]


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


def _unknown_zeros(rows: list[Row]) -> list[TypedCard]:
    """A bare 0 is a ten among bare ranks, and an unknown card among suited cards."""
    if not _is_suited(cards_of(rows)):
        return []
    return [c for row in rows if all(c.word == "0" for c in _bare(row)) for c in _bare(row)]


def _without_numbers(rows: list[Row], size: int) -> list[Row]:
    """Leave out what only looks like ranks, if the count of cards is then nearer to `size`."""
    suited = _is_suited(cards_of(rows))
    every: list[Row] = []
    kept: list[Row] = []
    for row in rows:
        bare = _bare(row)
        is_titled = bool(row.label) and row.part == "other" and row.number is None
        if bare == row.cards and (suited or is_titled):  # a date, or “Deal: 7”
            kept.append(replace(row, cards=[]))
        elif suited and bare == row.cards[:1] and bare[0].word.isdecimal():  # a row number
            label = row.label or Label("other", int(bare[0].word))
            kept.append(replace(row, label=label, cards=row.cards[1:]))
        else:
            kept.append(row)
        # Among suited cards, “Deal: 7” is never the card that is missing.
        is_number = suited and is_titled and len({card.end for card in row.cards}) == 1
        every.append(kept[-1] if is_number else row)
    return min(every, kept, key=lambda choice: abs(len(cards_of(choice)) - size))


def _with_notes(rows: list[Row], lines: list[Line], lacking: int) -> Typed:
    """Where cards are missing, finds the note that is most like them."""
    notes = [line for line in lines if line.faults]
    if lacking <= 0 or not notes:
        return Typed(rows)
    start = next((n for n, line in enumerate(lines) if line.cards and not line.faults), len(lines))
    suspects = [
        line for n, line in enumerate(lines) if line.faults and (n > start or _is_no_title(line))
    ]
    line = min(
        reversed(suspects or notes), key=lambda n: abs(len(n.cards) + len(n.faults) - lacking)
    )
    fault = line.first_fault() if suspects or lacking > 2 else ""
    return Typed(rows, fault, in_doubt=bool(suspects))


def _is_no_title(line: Line) -> bool:
    return len(line.cards) > len(line.faults) or any(row.part != "other" for row in line.rows)
