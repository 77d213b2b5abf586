"""Labels, marks and empty cells that speak of an order: each is understood, or refused."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from ridgeline.errors import BadInput, quoted
from ridgeline.i18n import _
from ridgeline.notation.labels import Label
from ridgeline.notation.line_breaks import Lengths
from ridgeline.notation.lines import Row, TypedCard

_CELL_ENDS = ",;|\t"
_FLAGS = ("*", "!", "^", "+", "~", "@", "$", "%")


def check_labels(rows: list[Row], *, shown: bool) -> None:
    """With `shown`, the rows' lengths show where each belongs, whatever it is called."""
    heads: dict[str, list[tuple[Label, str]]] = defaultdict(list)
    head, title, started = None, None, False
    for row in rows:
        if label := row.label:
            if label.order == "other" or (label.order == "vertical" and not shown):
                message = _(
                    "The label at {place} asks for another order. Give rows and columns "
                    "from the top and from the left, and the stock in the order drawn."
                )
                raise BadInput(message.format(place=row.place))
            head = (label, row.place) if label.number is None and label.part != "header" else None
        if row.cards and head:
            heads[head[0].part].append(head)
            title = title if started else head
        if row.cards:
            head, started = None, True
    for part, found in heads.items():
        texts = [label.text for label, _place in found]
        numbers = [int(n[0]) for text in texts if (n := re.search("[0-9]{1,3}", text))]
        counted = len(numbers) == len(texts) > 1 and all(a < b for a, b in pairwise(numbers))
        plain = found == [title] if part == "other" else len({*texts}) == 1
        if not (counted or plain or (shown and part in ("tableau", "other"))):
            label, place = next(each for each in found if each != title)
            message = _(
                "At {place}, the label {label} doesn't say where its cards go. Use “Tableau:”, "
                "“Row 1:”, “Column 1:”, “Waste:” or “Stock:”, and put # before a note."
            )
            raise BadInput(message.format(place=place, label=quoted(label.text)))


def check_stock_end(rows: list[Row], columns: list[Row] | None = None) -> None:
    """Of the programs that save their piles as JSON, some put the top card last."""
    keys = [(row.label, row.place) for row in rows if row.label and row.label.is_key]
    saved = any(label.columns and "piles" in label.text.lower() for label, _place in keys)
    if saved or (columns and _mostly(columns, lambda cards: _looks_apart(cards[::-1]))):
        for label, place in keys:
            if label.part in ("stock", "deck") and label.order == "unsaid":
                message = _(
                    "At {place}: which end of the stock is drawn first? Programs differ. List it "
                    "from the first card drawn, and call it “stock in the order drawn”."
                )
                raise BadInput(message.format(place=place))


def from_lowest(columns: list[Row]) -> list[Row]:
    """Columns that end with their top card. It may come first only as in `TS -3S-9S`."""
    tall = [row for row in columns if row.cards[1:]]
    turned = [row for row in tall if re.search(r"\s-$", row.cards[1].gap) and _dashed(row.cards)]
    if tall and turned == tall and all(c.gap == "-" for row in tall for c in row.cards[2:]):
        return [replace(row, cards=row.cards[::-1]) for row in columns]
    if turned or _mostly(columns, _looks_apart) or _mostly(columns, _stands_apart):
        message = _(
            "From {place}, the marks set a column's first card apart, as if it were the top one. "
            "Give each column from its lowest card, and end it with the face-up one."
        )
        raise BadInput(message.format(place=(turned or tall)[0].place))
    return columns


def _dashed(cards: list[TypedCard]) -> bool:
    return not cards[0].gap.endswith("-") and all(card.gap.endswith("-") for card in cards[1:])


def _mostly(columns: list[Row], test: Callable[[list[TypedCard]], bool]) -> bool:
    """In a shorter column, the first card can't be told from the last by its marks alone."""
    tall = [row.cards for row in columns if len(row.cards) > 3]
    return 2 * sum(map(test, tall)) > len(tall)


def _looks_apart(cards: list[TypedCard]) -> bool:
    first, *others = ((c.word.upper() == c.word, c.gap.endswith(_FLAGS)) for c in cards)
    return first not in others


def _stands_apart(cards: list[TypedCard]) -> bool:
    first, *others = (card.gap.replace(" ", "") for card in cards[1:])
    return first not in others


def check_empty_cells(rows: list[Row], heights: Lengths, *, header: bool) -> None:
    """A short row is packed to the left, or has its cards under the columns that are so long."""
    usual = max((card.gap for card in rows[0].cards[1:]), key=len, default="")
    end = next((end for end in _CELL_ENDS if end in usual), None)

    def empty_cells(gap: str, full: str) -> int:
        """Spaces show only whether there are any."""
        return max(0, gap.count(end) - full.count(end)) if end else int(len(gap) > len(full) + 1)

    full = rows[0]
    for y, row in enumerate(rows):
        if len(row.cards) == len(heights):
            full = row
            continue
        first = next(x for x, height in enumerate(heights) if height > y)
        wanted = first if end else min(first, 1)
        indent = empty_cells(row.cards[0].gap, full.cards[0].gap) if row.place != full.place else 0
        moved = [card for card in row.cards[1:] if empty_cells(card.gap, usual)]
        if indent != wanted and (indent or (header and end)):
            moved = row.cards
        if moved:
            message = _(
                "At {place}, the empty cells put the card in another column than a new deal has "
                "it in. The columns hold {counts} cards, from the left."
            )
            raise BadInput(
                message.format(place=moved[0].place, counts=", ".join(map(str, heights)))
            )
