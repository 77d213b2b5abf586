"""Puts the rows of a typed Klondike, FreeCell or Spider into dealing order."""

from ridgeline.coach.typed.rows import Row, Typed
from ridgeline.errors import BadInput


def by_rows(heights: list[int], rows: list[Row]) -> list[Typed]:
    """Lines as long as the columns are the columns, each from its lowest card. Others are rows."""
    table, stock = _parts(rows)
    numbered = [row for row in table if row.label and row.label.number]
    if numbered:
        numbers = {row.label.number: row for row in table[: len(numbered)] if row.label}
        if {*numbers} != {*range(1, len(numbered) + 1)}:
            raise BadInput(f"{numbered[0].where}: number the first lines from 1, each once.")
        table[: len(numbers)] = [numbers[n + 1] for n in range(len(numbers))]
    lengths = [len(row.cards) for row in table]
    across = [sum(height > y for height in heights) for y in range(max(heights))]
    columns = table[: len(heights)]
    if lengths[: len(heights)] == heights:
        cards = [c.cards[y] for y in range(max(heights)) for c in columns if y < len(c.cards)]
        return cards + [card for row in table[len(heights) :] + stock for card in row.cards]
    said_columns = any(row.label and row.label.columns for row in rows)
    if said_columns or (numbered and lengths[: len(across)] != across):
        wanted = ", ".join(map(str, heights))
        raise BadInput(
            f"{table[0].where}: these lines fit no layout. The columns hold {wanted} cards."
        )
    return [card for row in table + stock for card in row.cards]


def _parts(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    table: list[Row] = []
    stock: list[Row] = []
    part = table
    for row in rows:
        if row.label and (row.label.backwards or (row.label.part == "waste" and row.cards)):
            raise BadInput(
                f"{row.where}: give the deal as it starts, with the stock in draw order."
            )
        if row.label:
            part = stock if row.label.part == "stock" else table
        if row.cards:
            part.append(row)
    return (table, stock) if table else (stock, [])
