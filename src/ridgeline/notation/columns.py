"""Puts the rows of a typed Klondike, FreeCell or Spider into dealing order."""

from collections import Counter
from itertools import accumulate, groupby

from ridgeline.errors import BadInput
from ridgeline.notation.breaks import (
    Lengths,
    cards_of,
    check_size,
    is_one_list,
    lengths_of,
    paragraphs,
    unclear,
)
from ridgeline.notation.labels import Label
from ridgeline.notation.rows import Row, Typed


def by_rows(heights: Lengths, rows: list[Row]) -> list[Typed]:
    """`rows` hold a whole deck: as columns from their lowest card, as rows, or as one list."""
    across = tuple(sum(height > y for height in heights) for y in range(max(heights)))
    spare = len(cards_of(rows)) - sum(heights)
    rows = _without_header(paragraphs(rows))
    said_columns = any(row.label and row.label.columns for row in rows)
    table, stock = _parts(rows, spare)
    table = _by_number(table, sum(heights))
    # A bar may part two columns, or only a column's face-down cards from the others.
    whole_lines = [Row(at, None, cards_of([*on])) for at, on in groupby(table, lambda r: r.where)]
    for lines in (table, whole_lines):
        lengths = lengths_of(lines)
        for start, before in enumerate(accumulate(lengths, initial=0)):
            if before not in (0, spare):
                continue
            ahead, rest = lines[:start], lines[start:]
            if lengths_of(columns := rest[: len(heights)]) == heights:
                dealt = [c.cards[y] for y in range(len(across)) for c in columns if c.cards[y:]]
                return dealt + cards_of(rest[len(heights) :] + ahead + stock)
            # After several lines, Spider's rows would be no different from one folded list.
            if lengths_of(rest[: len(across)]) == across and start < 2 and not said_columns:
                return cards_of(rest + ahead + stock)
    if said_columns or not is_one_list(lengths_of(table), across, parts=(spare,)):
        wanted = f"The columns hold {', '.join(map(str, heights))} cards"
        raise unclear(table, f"{wanted}, and the stock {spare}." if spare else f"{wanted}.")
    return cards_of(table + stock)


def _without_header(rows: list[Row]) -> list[Row]:
    """A spreadsheet's “Column 1, Column 2, …” stands over rows, and labels none of them."""
    bare = Counter(row.where for row in rows if row.number is not None and not row.cards)
    return [row for row in rows if row.cards or bare[row.where] < 2]


def _parts(rows: list[Row], spare: int) -> tuple[list[Row], list[Row]]:
    """The table, and what is labelled as the stock. That label holds until the stock is full."""
    table: list[Row] = []
    stock: list[Row] = []
    has_table = any(row.label and row.label.part == "tableau" for row in rows)
    heading: Label | None = None
    in_stock = False
    for row in rows:
        if label := row.label:
            if label.backwards or (label.part == "waste" and row.cards):
                raise BadInput(
                    f"At {row.where}: give the deal as it starts, with the stock in draw order."
                )
            heading = label
            if label.part != "other":
                in_stock = label.part == "stock" or (label.part == "deck" and has_table)
        if row.cards:
            part = stock if in_stock and len(cards_of(stock)) < spare else table
            part.append(Row(row.where, heading, [*row.cards]))
            heading = None
    if table and stock:
        check_size("stock", stock, spare)
    return (table, stock) if table else (stock, [])


def _by_number(table: list[Row], size: int) -> list[Row]:
    """Numbered lines in their order, each with the lines that continue it."""
    numbered: list[Row] = []
    others: list[Row] = []
    for row in table:
        if row.number is not None:
            numbered.append(row)
        elif numbered and len(cards_of(numbered)) < size:
            numbered[-1].cards += row.cards
        else:
            others.append(row)
    numbered.sort(key=lambda row: row.number or 0)
    numbers = [row.number for row in numbered]
    if numbers not in ([*range(len(numbers))], [*range(1, len(numbers) + 1)]):
        raise BadInput(f"From {numbered[0].where}: number the lines from 1, each once.")
    if numbered and len(cards_of(numbered)) < size:
        raise BadInput(f"At {others[0].where}: this line needs a number, as the others have.")
    return numbered + others
