"""Puts the rows of a typed Klondike, FreeCell or Spider into dealing order."""

from dataclasses import replace
from itertools import accumulate, groupby, pairwise

from ridgeline.errors import BadInput
from ridgeline.i18n import _
from ridgeline.notation.labels import Label
from ridgeline.notation.line_breaks import (
    Lengths,
    check_size,
    in_groups,
    is_one_list,
    lengths_of,
    paragraphs,
    unclear_order,
)
from ridgeline.notation.lines import Row, TypedCard
from ridgeline.notation.order import check_empty_cells, check_labels, check_stock_end, from_lowest
from ridgeline.notation.rows import cards_of

_EMPTY_AT_FIRST = ("waste", "foundations", "cells")


def check_not_begun(rows: list[Row]) -> None:
    for row in rows:
        if row.cards and row.label and row.label.part in _EMPTY_AT_FIRST:
            raise _begun(row)


def _begun(row: Row) -> BadInput:
    message = _(
        "The cards at {place} make this a game in progress. Give the deal as it starts, "
        "and list the stock under “Stock:” in the order drawn."
    )
    return BadInput(message.format(place=row.place))


def by_rows(heights: Lengths, rows: list[Row]) -> list[TypedCard]:
    """`rows` hold a whole deck: as columns from their lowest card, as rows, or as one list."""
    size = sum(heights)
    stock_size = len(cards_of(rows)) - size
    rows = in_groups(paragraphs(rows), max(len(heights), *heights), (size, stock_size))
    check_labels(rows, shown=False)
    tableau, stock = _parts(rows, stock_size)
    dealt = _in_order(heights, rows, _by_number(tableau, size), stock)
    for above, row in pairwise(rows):
        # An empty pile's label may stand over the tableau. Over the stock it would name it.
        emptied = above.label and above.label.part in _EMPTY_AT_FIRST
        if emptied and not row.label and row.cards and row.cards[0] in dealt[size:]:
            raise _begun(row)
    return dealt


def _in_order(
    heights: Lengths, rows: list[Row], tableau: list[Row], stock: list[Row]
) -> list[TypedCard]:
    across = tuple(sum(height > y for height in heights) for y in range(max(heights)))
    stock_size = len(cards_of(rows)) - sum(heights)
    labels = [row.label for row in rows if row.label]
    named_columns = any(label.columns for label in labels) or any(
        r.is_pile and r.cards for r in rows
    )
    header = any(label.part == "header" for label in labels)
    # A bar may part two columns, or only a column's face-down cards from the others.
    for lines in (tableau, whole_lines(tableau)):
        for start, before in enumerate(accumulate(lengths_of(lines), initial=0)):
            if before not in (0, stock_size):
                continue
            ahead, rest = lines[:start], lines[start:]
            if lengths_of(columns := rest[: len(heights)]) == heights:
                check_stock_end(rows, columns)
                columns = from_lowest(columns)
                dealt = [c.cards[y] for y in range(len(across)) for c in columns if c.cards[y:]]
                return dealt + cards_of(rest[len(heights) :] + ahead + stock)
            # After several lines, Spider's rows would be no different from one folded list.
            one_line = len({row.place for row in ahead}) < 2
            if lengths_of(rest[: len(across)]) == across and one_line and not named_columns:
                check_empty_cells(rest[: len(across)], heights, header=header)
                return cards_of(rest + ahead + stock)
    # So many lines, and no stock, could as well be columns, with or without the free cells.
    like_columns = not stock_size and len(tableau) - len(heights) in (0, 1)
    one_list = is_one_list(lengths_of(tableau), across, parts=(stock_size,))
    if named_columns or header or like_columns or not one_list:
        counts = ", ".join(map(str, heights))
        if stock_size:
            advice = _("The columns hold {counts} cards at the start, and the stock {stock}.")
        else:
            advice = _("The columns hold {counts} cards at the start.")
        raise unclear_order(tableau, advice.format(counts=counts, stock=stock_size))
    return cards_of(tableau + stock)


def whole_lines(rows: list[Row]) -> list[Row]:
    lines = ([*groups] for _place, groups in groupby(rows, lambda row: row.place))
    return [replace(groups[0], cards=cards_of(groups)) for groups in lines]


def _parts(rows: list[Row], stock_size: int) -> tuple[list[Row], list[Row]]:
    """The tableau, and what is labelled as the stock. That label holds until the stock is full."""
    tableau: list[Row] = []
    stock: list[Row] = []
    has_tableau = any(row.label and row.label.part == "tableau" for row in rows)
    heading: Label | None = None
    in_stock = False
    for row in rows:
        if label := row.label:
            heading = label
            if label.part != "other":
                in_stock = label.part == "stock" or (label.part == "deck" and has_tableau)
        if row.cards:
            has_room = len(cards_of(stock)) < stock_size or (label and label.part == "stock")
            part = stock if in_stock and has_room else tableau
            part.append(Row(row.place, heading, [*row.cards]))
            heading = None
    if tableau and stock:
        check_size("stock", stock, stock_size)
    return (tableau, stock) if tableau else (stock, [])


def _by_number(tableau: list[Row], size: int) -> list[Row]:
    """Numbered lines in their order, each with the lines that continue it."""
    numbered: list[Row] = []
    others: list[Row] = []
    for row in tableau:
        if row.number is not None:
            numbered.append(row)
        elif numbered and len(cards_of(numbered)) < size:
            numbered[-1].cards += row.cards
        else:
            others.append(row)
    numbered.sort(key=lambda row: row.number or 0)
    numbers = [row.number for row in numbered]
    if numbers not in ([*range(len(numbers))], [*range(1, len(numbers) + 1)]):
        message = _("From {place}: number the lines from 1, each once.")
        raise BadInput(message.format(place=numbered[0].place))
    if numbered and len(cards_of(numbered)) < size:
        message = _("At {place}: this line needs a number, as the others have.")
        raise BadInput(message.format(place=others[0].place))
    return numbered + others
