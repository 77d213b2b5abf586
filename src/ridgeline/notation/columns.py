"""What the marks and empty cells between cards say about a tableau's columns."""

from dataclasses import replace

from ridgeline.errors import BadInput
from ridgeline.i18n import _
from ridgeline.notation.line_breaks import Lengths
from ridgeline.notation.lines import Row, TypedCard

_CELL_ENDS = ",;|\t"
_FLAGS = ("*", "!", "^", "+", "~", "@", "$", "%")


def from_lowest(columns: list[Row]) -> list[Row]:
    """Columns that end with their top card. It may come first only as in `TS -3S-9S`."""
    # In a shorter column, the first card can't be told from the last by its marks alone.
    tall = [row for row in columns if len(row.cards) > 3]
    if tall and all(_is_dashed(row.cards) for row in columns if row.cards[1:]):
        return [replace(row, cards=row.cards[::-1]) for row in columns]
    if 2 * sum(_sets_first_apart(row.cards) for row in tall) > len(tall):
        message = _(
            "From {place}, the marks set a column's first card apart, as if it were the top one. "
            "Give each column from its lowest card, and end it with the face-up one."
        )
        raise BadInput(message.format(place=tall[0].place))
    return columns


def _is_dashed(cards: list[TypedCard]) -> bool:
    first, *others = (card.gap for card in cards[1:])
    return first != "-" and first.strip() == "-" and all(gap == "-" for gap in others)


def _sets_first_apart(cards: list[TypedCard]) -> bool:
    look, *looks = ((c.word.upper() == c.word, c.gap.endswith(_FLAGS)) for c in cards)
    gap, *gaps = (card.gap.replace(" ", "") for card in cards[1:])
    return look not in looks or gap not in gaps or _is_dashed(cards)


def check_no_empty_cells(rows: list[Row], heights: Lengths) -> None:
    """In a short row, nothing puts a card under another column than it is dealt to."""
    full = rows[0].cards
    usual = max((card.gap for card in full[1:]), key=len, default="")
    for row in rows:
        if len(row.cards) == len(heights):
            full = row.cards
            continue
        first, *others = row.cards
        moved = [card for card in others if _holds_a_cell(card.gap, usual)]
        # Klondike's rows do start further right. Spaces may also centre a row, and move no card.
        if heights[0] == len(rows) and _holds_a_cell(first.gap, full[0].gap):
            is_flush_right = row.cards[-1].end >= full[-1].end - 1
            if is_flush_right or first.gap.count(" ") <= full[0].gap.count(" ") + 1:
                moved = [first]
        if moved:
            message = _(
                "At {place}, the empty cells put the card in another column than a new deal has "
                "it in. The columns hold {counts} cards, from the left."
            )
            counts = ", ".join(map(str, heights))
            raise BadInput(message.format(place=moved[0].place, counts=counts))


def _holds_a_cell(gap: str, usual: str) -> bool:
    return len(gap) > len(usual) + 1 or any(gap.count(end) > usual.count(end) for end in _CELL_ENDS)
