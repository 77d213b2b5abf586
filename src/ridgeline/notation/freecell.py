"""Reads a game of FreeCell in progress, as Freecell Solver writes it."""

import re
from dataclasses import replace

from ridgeline.cards import DECK, RANKS, SUITS
from ridgeline.errors import BadInput
from ridgeline.games.freecell import CELLS, FreeCell
from ridgeline.games.options import Options
from ridgeline.games.patience import FOUNDATIONS
from ridgeline.i18n import _, ngettext
from ridgeline.notation.columns import from_lowest
from ridgeline.notation.deck import check_cards, check_no_marks, named_cards
from ridgeline.notation.labels import COLON
from ridgeline.notation.line_breaks import lengths_of
from ridgeline.notation.lines import Row, TypedCard, cards_of
from ridgeline.notation.parts import check_labels
from ridgeline.notation.rows import Typed

_EMPTY_CELL = re.compile(r"[-*_.—]+")
_CELL_WIDTH = 4  # where an empty cell is only spaces


def game_in_progress(typed: Typed, options: Options) -> tuple[FreeCell, str] | None:
    """The position and the place that shows it to have begun, or None for a deal as it starts."""
    opening = FreeCell.dealt(DECK, options)
    names = opening.columns()
    cells = [row for row in typed.rows if row.part == "cells"]
    homes = [row for row in typed.rows if row.part == "foundations"]
    others = [row for row in typed.rows if row.part not in ("cells", "foundations")]
    columns = [row for row in others if row.cards or row.label == COLON]
    moved = [row for row in cells + homes if row.cards]
    if not moved:
        # Without a sign of this notation, uneven columns may be a deal with a card that slipped.
        signed = cells or homes or any(row.label == COLON for row in columns)
        heights = tuple(len(opening.piles[name]) for name in names)
        if not signed or len(columns) != len(names) or lengths_of(columns) == heights:
            return None
    check_labels(others, shown=False)
    check_no_marks(typed.cards, solver_takes=False)
    if len(columns) != len(names) or not _are_plain(others):
        message = _(
            "From {place}, a game in progress needs its {count} columns, one on each line from its "
            "lowest card, with a space between cards and no label. Write an empty one as a colon."
        )
        raise BadInput(message.format(place=(columns or moved)[0].place, count=len(names)))
    piles = {
        **{name: row.cards for name, row in zip(names, from_lowest(columns), strict=True)},
        **dict(zip(CELLS, _in_cells(cells), strict=True)),
        **dict(zip(FOUNDATIONS, _foundations(cards_of(homes)), strict=True)),
    }
    cards = [card for pile in piles.values() for card in pile]
    check_cards(replace(typed, rows=[Row("", None, cards)]), DECK)
    keys = {name: tuple(map(cards.index, pile)) for name, pile in piles.items()}
    position = FreeCell(named_cards(cards, DECK, any_suit=False), options, keys)
    return position, (moved or columns)[0].place


def _are_plain(rows: list[Row]) -> bool:
    """With labels or uneven gaps, the lines could be the rows of a table."""
    indents = {row.cards[0].gap for row in rows[1:] if row.cards and not row.label}
    gaps = {card.gap for row in rows for card in row.cards[1:]}
    is_labelled = any(
        row.label != COLON for row in rows if row.part != "other" or row.number is not None
    )
    return len(indents) < 2 and len(gaps) < 2 and not is_labelled


def _in_cells(rows: list[Row]) -> list[list[TypedCard]]:
    cells: list[list[TypedCard]] = []
    for card in cards_of(rows):
        empty = len(_EMPTY_CELL.findall(card.gap)) if card.gap != "-" else 0
        if not card.gap.strip(" ") and len(card.gap) % _CELL_WIDTH == 2:
            empty = len(card.gap) // _CELL_WIDTH
        cells += [*([] for _cell in range(empty)), [card]]
    if len(cells) > len(CELLS):
        message = ngettext(
            "At {place} there is {n} free cell, and the game has {size}.",
            "At {place} there are {n} free cells, and the game has {size}.",
            len(cells), place=rows[-1].place, size=len(CELLS),
        )  # fmt: skip
        raise BadInput(message)
    return cells + [[] for _cell in CELLS[len(cells) :]]


def _foundations(tops: list[TypedCard]) -> list[list[TypedCard]]:
    piles: dict[str, list[TypedCard]] = {}
    for top in tops:
        if not top.suit or top.suit in piles:
            message = _("At {place}: give each foundation once, by its suit and top rank, as H-5.")
            raise BadInput(message.format(place=top.place))
        piles[top.suit] = [replace(top, rank=rank) for rank in RANKS[: RANKS.index(top.rank) + 1]]
    return [piles.get(suit, []) for suit in SUITS]
