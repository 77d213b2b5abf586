"""Reads a game of FreeCell in progress, as Freecell Solver writes it."""

import re
from dataclasses import replace

from ridgeline.cards import DECK, RANKS, SUITS
from ridgeline.errors import BadInput
from ridgeline.games.freecell import CELLS, FreeCell
from ridgeline.games.options import Options
from ridgeline.games.patience import FOUNDATIONS
from ridgeline.i18n import _, ngettext
from ridgeline.notation.columns import whole_lines
from ridgeline.notation.deck import check_cards, check_no_marks, named_cards
from ridgeline.notation.line_breaks import lengths_of
from ridgeline.notation.lines import Row, TypedCard
from ridgeline.notation.order import check_labels, from_lowest
from ridgeline.notation.rows import Typed, cards_of

_EMPTY_CELL = re.compile(r"[-*_.—]+")
_CELL_WIDTH = 4  # where an empty cell is only spaces


def game_in_progress(typed: Typed, options: Options) -> tuple[FreeCell, str] | None:
    """The position and the place that shows it to have begun, or None for a deal as it starts."""
    opening = FreeCell.dealt(DECK, options)
    names = opening.columns()
    cells, homes, others = _by_part(typed.rows)
    columns = _columns(others, len(names))
    moved = [row for row in cells + homes if any(card.word != "null" for card in row.cards)]
    if not moved:
        # Without a sign of this notation, uneven columns may be a deal with a card that slipped.
        signed = cells or homes or any(row.is_pile for row in columns)
        heights = tuple(len(opening.piles[name]) for name in names)
        if not signed or len(columns) != len(names) or lengths_of(columns) == heights:
            return None
    check_labels(others, shown=False)
    _check_columns(columns, others, len(names), (moved or columns)[0].place)
    piles = {
        **{name: row.cards for name, row in zip(names, from_lowest(columns), strict=True)},
        **dict(zip(CELLS, _in_cells(cells), strict=True)),
        **dict(zip(FOUNDATIONS, _foundations(homes), strict=True)),
    }
    cards = [card for pile in piles.values() for card in pile]
    check_no_marks(cards, solver_takes=False)
    check_cards(replace(typed, rows=[Row("", None, cards)]), DECK)
    named = named_cards(cards, DECK, any_suit=False)
    keys = {name: tuple(map(cards.index, pile)) for name, pile in piles.items()}
    return FreeCell(named, options, keys), (moved or columns)[0].place


def _by_part(rows: list[Row]) -> tuple[list[Row], list[Row], list[Row]]:
    """The cells, the foundations and the rest. The labels of those two hold for their own line."""
    parts: dict[str, list[Row]] = {"cells": [], "foundations": [], "other": []}
    part, place = "other", ""
    for row in rows:
        if row.label or row.place != place:
            part = row.label.part if row.label and row.label.part in parts else "other"
        parts[part].append(row)
        place = row.place
    return parts["cells"], parts["foundations"], parts["other"]


def _columns(rows: list[Row], count: int) -> list[Row]:
    """An empty column is a colon, a numbered label, or a blank line between two others."""
    columns: list[Row] = []
    for row in rows:
        if columns and columns[-1].number is not None and not (columns[-1].cards or row.label):
            columns[-1] = replace(columns[-1], cards=row.cards)  # under its heading
        elif row.cards or row.is_pile or row.number is not None:
            columns.append(row)
    if len(columns) > count:
        columns = whole_lines(columns)
    if all(row.number is not None for row in columns):
        return sorted(columns, key=lambda row: row.number or 0)
    if len(columns) + sum(row.blanks for row in columns[1:]) != count:
        return columns
    spaced = [each for row in columns[1:] for each in [*[Row(row.place)] * row.blanks, row]]
    return columns[:1] + spaced


def _check_columns(columns: list[Row], rows: list[Row], count: int, place: str) -> None:
    place = columns[0].place if columns else place
    numbers = [row.number for row in columns if row.number is not None]
    if numbers not in ([], [*range(count)], [*range(1, count + 1)]):
        raise BadInput(_("From {place}: number the lines from 1, each once.", place=place))
    labels = [row.label for row in rows if row.label]
    across = any(label.part == "header" or "row" in label.text.lower() for label in labels)
    stock = any(row.cards and row.label and row.label.part in ("stock", "waste") for row in rows)
    if len(columns) != count or across or stock or _has_empty_cells(columns):
        message = _(
            "From {place}, a game in progress needs its {count} columns, one on each line from its "
            "lowest card. Write an empty column as a colon."
        )
        raise BadInput(message.format(place=place, count=count))


def _has_empty_cells(columns: list[Row]) -> bool:
    """Rows of a table have them, and columns don't."""
    gaps = [card.gap.expandtabs(4) for row in columns for card in row.cards[1:]]
    indents = [row.cards[0].gap.expandtabs(4) for row in columns[1:] if row.cards]
    return any(
        max(map(len, some)) > min(map(len, some)) + 2 or len({g.count(",") for g in some}) > 1
        for some in (gaps, indents if len({row.place for row in columns}) > 1 else [])
        if some
    )


def _in_cells(rows: list[Row]) -> list[list[TypedCard]]:
    cells: list[list[TypedCard]] = []
    for card in cards_of(rows):
        before = len(_EMPTY_CELL.findall(card.gap)) if card.gap != "-" else 0
        if not card.gap.strip(" ") and len(card.gap) % _CELL_WIDTH == 2:
            before = len(card.gap) // _CELL_WIDTH
        cells += [*([] for _cell in range(before)), [] if card.word == "null" else [card]]
    if len(cells) > len(CELLS):
        message = ngettext(
            "At {place} there is {n} free cell, and the game has {size}.",
            "At {place} there are {n} free cells, and the game has {size}.",
            len(cells), place=rows[-1].place, size=len(CELLS),
        )  # fmt: skip
        raise BadInput(message)
    return cells + [[] for _cell in CELLS[len(cells) :]]


def _foundations(rows: list[Row]) -> list[list[TypedCard]]:
    """Each is given by its top card, or by all its cards."""
    cards = [card for card in cards_of(rows) if card.word != "null"]
    check_no_marks(cards, solver_takes=False)
    piles = []
    for suit in SUITS:
        given = sorted((c for c in cards if c.suit == suit), key=lambda c: RANKS.index(c.rank))
        if len(given) == 1:
            given = [replace(given[0], rank=r) for r in RANKS[: RANKS.index(given[0].rank) + 1]]
        piles.append(given)
    wrong = [c for pile in piles for n, c in enumerate(pile) if RANKS.index(c.rank) != n]
    if wrong := wrong + [card for card in cards if not card.suit]:
        message = _("At {place}: give each foundation once, by its suit and top rank, as H-5.")
        raise BadInput(message.format(place=wrong[0].place))
    return piles
