"""Puts the rows of a typed Klondike, FreeCell or Spider into dealing order."""

from collections import Counter
from itertools import accumulate, groupby

from ridgeline.errors import BadInput
from ridgeline.i18n import _
from ridgeline.notation.labels import Label
from ridgeline.notation.line_breaks import (
    Lengths,
    cards_of,
    check_size,
    is_one_list,
    lengths_of,
    paragraphs,
    unclear_order,
)
from ridgeline.notation.rows import Row, TypedCard


def by_rows(heights: Lengths, rows: list[Row]) -> list[TypedCard]:
    """`rows` hold a whole deck: as columns from their lowest card, as rows, or as one list."""
    across = tuple(sum(height > y for height in heights) for y in range(max(heights)))
    stock_size = len(cards_of(rows)) - sum(heights)
    rows = _without_header(paragraphs(rows))
    named_columns = any(row.label and row.label.columns for row in rows)
    tableau, stock = _parts(rows, stock_size)
    tableau = _by_number(tableau, sum(heights))
    # A bar may part two columns, or only a column's face-down cards from the others.
    whole_lines = [Row(at, None, cards_of([*on])) for at, on in groupby(tableau, lambda r: r.place)]
    for lines in (tableau, whole_lines):
        lengths = lengths_of(lines)
        for start, before in enumerate(accumulate(lengths, initial=0)):
            if before not in (0, stock_size):
                continue
            ahead, rest = lines[:start], lines[start:]
            if lengths_of(columns := rest[: len(heights)]) == heights:
                dealt = [c.cards[y] for y in range(len(across)) for c in columns if c.cards[y:]]
                return dealt + cards_of(rest[len(heights) :] + ahead + stock)
            # After several lines, Spider's rows would be no different from one folded list.
            if lengths_of(rest[: len(across)]) == across and start < 2 and not named_columns:
                return cards_of(rest + ahead + stock)
    if named_columns or not is_one_list(lengths_of(tableau), across, parts=(stock_size,)):
        counts = ", ".join(map(str, heights))
        if stock_size:
            advice = _("The columns hold {counts} cards, and the stock {stock}.")
        else:
            advice = _("The columns hold {counts} cards.")
        raise unclear_order(tableau, advice.format(counts=counts, stock=stock_size))
    return cards_of(tableau + stock)


def _without_header(rows: list[Row]) -> list[Row]:
    """A spreadsheet's “Column 1, Column 2, …” stands over rows, and labels none of them."""
    bare = Counter(row.place for row in rows if row.number is not None and not row.cards)
    return [row for row in rows if row.cards or bare[row.place] < 2]


def _parts(rows: list[Row], stock_size: int) -> tuple[list[Row], list[Row]]:
    """The tableau, and what is labelled as the stock. That label holds until the stock is full."""
    tableau: list[Row] = []
    stock: list[Row] = []
    has_tableau = any(row.label and row.label.part == "tableau" for row in rows)
    heading: Label | None = None
    in_stock = False
    for row in rows:
        if label := row.label:
            if label.backwards or (label.part == "waste" and row.cards):
                message = _("At {place}: give the deal as it starts, with the stock in draw order.")
                raise BadInput(message.format(place=row.place))
            heading = label
            if label.part != "other":
                in_stock = label.part == "stock" or (label.part == "deck" and has_tableau)
        if row.cards:
            part = stock if in_stock and len(cards_of(stock)) < stock_size else tableau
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
