"""Completes and checks a TriPeaks or Ridge of which some cards are unknown, or gone already."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ridgeline.cards import GONE, UNKNOWN
from ridgeline.errors import BadInput
from ridgeline.games.golf import Slot
from ridgeline.i18n import _
from ridgeline.notation.layout import Layout
from ridgeline.notation.lines import Row, TypedCard
from ridgeline.notation.rows import Typed


def with_whole_stock(layout: Layout, typed: Typed) -> Typed:
    """A short stock gets a mark for each card that the text leaves out on purpose."""
    count, before_stock = len(typed.cards), layout.size + layout.waste
    begun = any(card.rank == GONE for card in typed.cards)
    if count >= before_stock + layout.stock or not (begun or count - before_stock in (0, 1)):
        return typed
    if typed.in_doubt:
        raise BadInput(typed.left_out)
    stock = _stock_row(typed.rows)
    is_unknown = stock is not None and [card.rank for card in stock.cards] == [UNKNOWN]
    # With no count to go by, 5? could be one card or two.
    is_unclear = stock and any("?" in c.word and c.word not in ("?", "??") for c in stock.cards)
    if not stock or is_unknown == begun or is_unclear:
        raise BadInput(
            _(
                "Say what is left of the stock, on one line. Write “Stock: ?” if none of it is "
                "known or drawn. Otherwise write “Stock: --”, and then each card or a ?, "
                "with spaces between."
            )
        )
    if (found := count - len(stock.cards)) != before_stock:
        message = _(
            "Besides the stock at {place} there are {found} cards and marks, and the tableau and "
            "waste need {wanted}. Mark each tableau card that is gone with --."
        )
        raise BadInput(message.format(place=stock.place, found=found, wanted=before_stock))
    mark = replace(stock.cards[-1], rank=GONE if begun else UNKNOWN, suit="")
    whole = replace(stock, cards=[mark] * (layout.stock - len(stock.cards)) + stock.cards)
    return replace(typed, rows=[whole if row is stock else row for row in typed.rows])


def _stock_row(rows: list[Row]) -> Row | None:
    """The first cards after the label “Stock:”."""
    label = None
    for row in rows:
        label = row.label or label
        if row.cards and label and label.part in ("stock", "deck"):
            return row
    return None


def check_gone(slots: Sequence[Slot], cards: list[TypedCard]) -> None:
    """Only what play could have taken is gone. `cards` are in dealing order."""
    for slot, card in zip(slots, cards, strict=False):
        covers = [cards[other] for other in slot.under if cards[other].rank != GONE]
        if card.rank == GONE and covers:
            message = _("The card at {place} can't be gone: the one at {other} still lies on it.")
            raise BadInput(message.format(place=card.place, other=covers[0].place))
    waste, *stock = cards[len(slots) :]
    if waste.rank == GONE:
        message = _("At {place}, the waste can't be empty: give its top card.")
        raise BadInput(message.format(place=waste.place))
    for earlier, card in pairwise(stock):
        if card.rank == GONE and earlier.rank != GONE:
            message = _(
                "The card at {place} can't be gone: the stock is listed in the order drawn, "
                "and the card before it is still there."
            )
            raise BadInput(message.format(place=card.place))
