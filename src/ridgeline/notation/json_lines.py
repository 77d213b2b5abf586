"""Turns a deal in JSON into the lines that someone would have typed."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace

from ridgeline.errors import BadInput, quoted
from ridgeline.i18n import _
from ridgeline.notation.labels import label_of
from ridgeline.notation.lines import Line, Row, Scanner
from ridgeline.notation.words import plain

_DEPTH = 8
# A title or a fence may stand around a save, whose moves are too many to read as words.
_SAVE = re.compile(r'\{\s*"format":\s*"ridgeline-save"')


def json_lines(text: str, scanner: Scanner) -> list[Line] | None:
    """None if the text is not JSON."""
    save = _SAVE.search(text)
    if not save and not text.lstrip().startswith(("[", "{")):
        return None
    try:
        value = json.JSONDecoder().raw_decode(text, save.start())[0] if save else json.loads(text)
    except (ValueError, RecursionError):
        return None  # brackets of some other kind
    return [*_lines(value, _("the list"), scanner, 0)]


def _as_text(value: object, place: str) -> str | None:
    """None for a list, and for an object that is not a card."""
    if not isinstance(value, dict):
        return None if isinstance(value, list) else "null" if value is None else plain(str(value))
    fields = {key.lower(): item for key, item in value.items()}
    rank, suit = fields.get("rank", fields.get("value")), fields.get("suit", "")
    if not (isinstance(suit, str) and isinstance(rank, str | int)):
        return None
    # Its row, or which way it faces, could change the deal.
    if others := [key for key in value if key.lower() not in ("rank", "value", "suit")]:
        message = _(
            "In {place}, a card has its own {key}, which is not read. "
            "List the cards in order, with only their rank and suit."
        )
        raise BadInput(message.format(place=place, key=quoted(others[0])))
    return plain(f"{rank} {suit}")


def _lines(value: object, place: str, scanner: Scanner, depth: int) -> Iterator[Line]:
    scanner.count(1)
    if depth > _DEPTH:
        message = _("This JSON is nested too deep for a deal: the limit is {limit}.")
        raise BadInput(message.format(limit=_DEPTH))
    if (text := _as_text(value, place)) is not None:
        lines = text.splitlines()
        for number, line in enumerate(lines, 1):
            in_line = _("{place}, line {number}", place=place, number=number)
            yield Line(in_line if len(lines) > 1 else place, line, scanner)
    elif isinstance(value, list):
        texts = [_as_text(item, place) for item in value]
        if None not in texts:
            # The bars keep a list of rows apart from a list of cards.
            yield Line(place, " | ".join(text or "-" for text in texts), scanner)
        else:
            for number, item in enumerate(value, 1):
                in_item = _("{place}, item {number}", place=place, number=number)
                yield from _lines(item, in_item, scanner, depth + 1)
    elif isinstance(value, dict):
        for key, item in value.items():
            # The option "draw" is no stock, and a line of `solve --json` has both cards and ranks.
            if key != "options" and (key != "ranks" or "cards" not in value):
                yield from _field(key, item, scanner, depth + 1)


def _field(key: str, item: object, scanner: Scanner, depth: int) -> Iterator[Line]:
    scanner.count(1)
    label, place = label_of(key), quoted(key)
    whole = key.lower() in ("cards", "deal", "ranks") and not isinstance(item, int | None)
    if label.part != "other" and not isinstance(item, bool):
        heading = Line(place, "", scanner)
        heading.rows = [Row(place, label)]
        yield heading
        for line in _lines(item, place, scanner, depth):
            if label.part in ("cells", "foundations"):  # these label only their own line
                line.rows = [replace(row, label=label) for row in line.rows]
            yield line
    elif whole or isinstance(item, dict):
        yield from _lines(item, place, scanner, depth)
    elif item:
        note = Line(place, "", scanner)
        note.text = f"{key} {item}" if isinstance(item, str) else key
        yield note
