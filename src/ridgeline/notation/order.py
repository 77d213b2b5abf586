"""Puts a whole deck's rows into dealing order: by their labels first, and then by their lengths."""

from itertools import accumulate

from ridgeline.errors import BadInput
from ridgeline.i18n import _
from ridgeline.notation.columns import check_no_empty_cells, from_lowest
from ridgeline.notation.labels import Label
from ridgeline.notation.layout import Layout
from ridgeline.notation.line_breaks import (
    Lengths,
    has_run,
    in_groups,
    is_one_list,
    is_wrapped,
    lengths_of,
    paragraphs,
    unclear_order,
    whole_lines,
)
from ridgeline.notation.lines import Row, TypedCard, cards_of
from ridgeline.notation.parts import check_labels, check_stock_end, parts_of


def in_dealing_order(layout: Layout, rows: list[Row]) -> list[TypedCard]:
    """`rows` hold a card or a mark for each place of the deck."""
    longest = max(layout.rows + layout.columns)
    rows = in_groups(paragraphs(rows), longest, (*layout.part_sizes, max(layout.rows)))
    check_labels(rows, shown=_shows_which_way_up(layout, rows))
    check_stock_end(rows)
    labels = [row.label for row in rows if row.label]
    labelled, waste, stock, others = parts_of(layout, rows)
    tableau, around = _find_tableau(layout, labelled or others, labels)
    rest = others if labelled else around
    if waste or not rest or not layout.waste:
        return tableau + cards_of(waste + stock + rest)
    return tableau + _waste_and_stock(stock, rest, cards_of(rows), tableau[0])


def _shows_which_way_up(layout: Layout, rows: list[Row]) -> bool:
    if layout.columns or layout.rows == layout.rows[::-1]:
        return False
    lengths = lengths_of([row for row in rows if row.cards])
    return has_run(lengths, layout.rows) or has_run(lengths, layout.rows[::-1])


def _find_tableau(
    layout: Layout, rows: list[Row], labels: list[Label]
) -> tuple[list[TypedCard], list[Row]]:
    """The tableau in dealing order, and the rows around it."""
    if layout.columns and has_run(lengths_of(whole_lines(rows)), layout.columns):
        rows = whole_lines(rows)  # its bars only set face-down cards apart
    lengths = lengths_of(rows)
    if _is_folded_like_columns(layout, lengths):
        raise unclear_order(rows, layout.advice)
    as_columns = bool(layout.columns) and any(label.columns for label in labels)
    shapes = [*layout.shapes]
    if as_columns:  # rows of one length are the columns, side by side
        shapes = [layout.columns, layout.rows] if len({*layout.rows}) == 1 else [layout.columns]
    ahead = (0, layout.waste, layout.stock, layout.waste + layout.stock)
    # The end of a folded list may have the tableau's shape by chance, as in Spider.
    starts = accumulate(lengths[:1] if is_wrapped(lengths) else lengths, initial=0)
    for start, before in enumerate(starts):
        for shape in shapes:
            end = start + len(shape)
            if before in ahead and lengths[start:end] == shape:
                return _as_dealt(layout, rows[start:end]), rows[:start] + rows[end:]
    as_rows = any(label.part == "tableau" and label.number for label in labels)
    if as_columns or as_rows or not is_one_list(lengths, layout.rows, layout.part_sizes):
        raise unclear_order(rows, layout.advice)
    cards = cards_of(rows)
    tableau, rest = cards[: layout.size], cards[layout.size :]
    return tableau, [Row(rest[0].place, None, rest)] if rest else []


def _is_folded_like_columns(layout: Layout, lengths: Lengths) -> bool:
    """Even lines, as long as the columns, may be those columns or one list."""
    width = lengths[0]
    like_columns = width in layout.columns and all(abs(n - width) < 2 for n in layout.columns)
    return like_columns and is_wrapped(lengths) and lengths != layout.columns


def _as_dealt(layout: Layout, rows: list[Row]) -> list[TypedCard]:
    shape = lengths_of(rows)
    if shape == layout.columns:
        rows = from_lowest(rows)
    elif shape == layout.rows and layout.columns:
        check_no_empty_cells(rows, layout.columns)
    dealt = dict(zip(layout.shapes[shape], cards_of(rows), strict=True))
    return [dealt[place] for place in range(layout.size)]


def _waste_and_stock(
    stock: list[Row], rest: list[Row], typed: list[TypedCard], tableau_card: TypedCard
) -> list[TypedCard]:
    """The waste has no label. It comes first, unless it stands alone right after the stock."""
    if stock and typed.index(rest[0].cards[0]) != typed.index(stock[-1].cards[-1]) + 1:
        return cards_of(rest + stock)
    rows = stock + rest
    lengths = lengths_of(rows)
    after_tableau = typed.index(tableau_card) < typed.index(rows[0].cards[0])
    if lengths[0] == 1 or lengths[-1] > 1:
        return cards_of(rows)
    if len(rows) == 2 and not after_tableau:
        return cards_of(rows[::-1])
    if len(rows) > 2 and after_tableau and is_wrapped(lengths):
        return cards_of(rows)
    message = _(
        "The lone card at {place} could be the waste or the end of the stock. "
        "Label the parts “Tableau:”, “Waste:” and “Stock:”."
    )
    raise BadInput(message.format(place=rows[-1].place))
