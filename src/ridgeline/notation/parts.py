"""Sorts rows into the tableau, the waste and the stock by their labels and numbers."""

from dataclasses import replace

from ridgeline.errors import BadInput, quoted
from ridgeline.i18n import _, ngettext
from ridgeline.notation.labels import Part
from ridgeline.notation.layout import Layout
from ridgeline.notation.lines import Row, cards_of


def check_labels(rows: list[Row], *, shown: bool) -> None:
    """No label asks for another order, and each part has one name. The first may be a title.

    With `shown`, the lengths of the tableau's rows show where each belongs, whatever it is called.
    """
    names: dict[Part, str] = {}
    label, place, is_title = None, "", True
    for row in rows:
        if row.label:
            label, place = row.label, row.place
            if label.order == "other" or (label.order == "vertical" and not shown):
                message = _(
                    "The label at {place} asks for another order. Give rows and columns "
                    "from the top and from the left, and the stock in the order drawn."
                )
                raise BadInput(message.format(place=place))
        if not row.cards:
            continue
        if label and label.number is None and not (shown and label.part in ("tableau", "other")):
            is_second_name = names.setdefault(label.part, label.text) != label.text
            if is_second_name or (label.part == "other" and not is_title):
                message = _(
                    "At {place}, the label {label} doesn't say where its cards go. Use “Tableau:”, "
                    "“Row 1:”, “Column 1:”, “Waste:” or “Stock:”, and put # before a note."
                )
                raise BadInput(message.format(place=place, label=quoted(label.text)))
        label, is_title = None, False


def check_stock_end(rows: list[Row]) -> None:
    """Of the programs that save their “tableau piles”, some put the stock's top card last."""
    labels = [(row.label.part, row.label.text.lower(), row.place) for row in rows if row.label]
    if not any("tableau" in text and "piles" in text for _part, text, _place in labels):
        return
    for part, text, place in labels:
        if part in ("stock", "deck") and "order drawn" not in text:
            message = _(
                "At {place}: which end of the stock is drawn first? Programs differ. List it "
                "from the first card drawn, and call it “stock in the order drawn”."
            )
            raise BadInput(message.format(place=place))


def parts_of(layout: Layout, rows: list[Row]) -> tuple[list[Row], list[Row], list[Row], list[Row]]:
    """The tableau, the waste and the stock as far as they are labelled, and the other rows."""
    sizes = {"tableau": layout.size, "waste": layout.waste, "stock": layout.stock}
    parts = _labelled(rows, sizes)
    tableau, waste, stock, others = (
        _by_number(parts[part], sizes.get(part, layout.size)) for part in parts
    )
    if len(cards_of(tableau)) > layout.size and not waste + stock:
        # The label was a title, as in "Tri Peaks:".
        tableau, others = [], _by_number([row for row in rows if row.cards], layout.size)
    advice = _(
        "If these cards are the stock, list them under “Stock:” in the order drawn. "
        "Some programs list them backwards."
    )
    _check_size("Waste", waste, layout.waste, advice)
    if waste or len(cards_of(stock)) != layout.waste + layout.stock:
        _check_size("Stock", stock, layout.stock)
    _check_size("Tableau", tableau, layout.size)
    return tableau, waste, stock, others


def _labelled(rows: list[Row], sizes: dict[str, int]) -> dict[str, list[Row]]:
    """A label holds until the next one, or until its part is full."""
    parts: dict[str, list[Row]] = {part: [] for part in (*sizes, "other")}
    has_parts = any(row.part in (*sizes, "foundations") for row in rows)
    names = {"foundations": "waste", "cells": "other", "deck": "stock" if has_parts else "other"}
    part, label, starts_part = "other", None, False
    for row in rows:
        label = row.label or label
        if row.label and not row.label.is_line_number:
            part, starts_part = names.get(row.label.part, row.label.part), True
        if not row.cards:
            continue
        if part in sizes and not starts_part and len(cards_of(parts[part])) >= sizes[part]:
            part = "other"
        parts[part].append(replace(row, label=label))
        label, starts_part = None, False
    return parts


def _by_number(rows: list[Row], size: int) -> list[Row]:
    """Numbered rows change places with one another, each with the lines that continue it."""
    joined: list[Row] = []
    numbered: list[Row] = []
    for row in rows:
        if row.number is not None:
            numbered.append(replace(row, cards=[*row.cards]))
            joined.append(numbered[-1])
        elif numbered and len(cards_of(numbered)) < size:
            numbered[-1].cards += row.cards
        else:
            joined.append(row)
    numbers = sorted(row.number or 0 for row in numbered)
    is_named = any(row.label and not row.label.is_line_number for row in numbered)
    from_first = numbers in ([*range(len(numbers))], [*range(1, len(numbers) + 1)])
    if len({*numbers}) < len(numbers) or (is_named and not from_first):
        message = _("From {place}: number the lines from 1, each once.")
        raise BadInput(message.format(place=numbered[0].place))
    if numbered and len(cards_of(numbered)) < min(size, len(cards_of(rows))):
        message = _("At {place}: this line needs a number, as the others have.")
        raise BadInput(message.format(place=rows[0].place))
    in_order = iter(sorted(numbered, key=lambda row: row.number or 0))
    return [row if row.number is None else next(in_order) for row in joined]


def _check_size(label: str, rows: list[Row], size: int, advice: str = "") -> None:
    if rows and (count := len(cards_of(rows))) != size:
        message = ngettext(
            "The part {label}, from {place}, has {n} card and should have {size}.",
            "The part {label}, from {place}, has {n} cards and should have {size}.",
            count, label=quoted(label), place=rows[0].place, size=size,
        )  # fmt: skip
        raise BadInput(f"{message} {advice}".strip())
