"""Reads a TriPeaks or Ridge of which some cards are unknown, or gone already."""

from collections.abc import Sequence
from itertools import pairwise

from ridgeline.cards import GONE, UNKNOWN
from ridgeline.errors import BadInput
from ridgeline.games.golf import Slot
from ridgeline.i18n import _
from ridgeline.notation.golf import Layout
from ridgeline.notation.line_breaks import check_size, lengths_of
from ridgeline.notation.lines import Row, TypedCard
from ridgeline.notation.rows import Typed, cards_of


def with_short_stock(layout: Layout, typed: Typed) -> list[TypedCard] | None:
    """Every place in dealing order, or None if the text could be a deal with cards forgotten."""
    begun = any(card.rank == GONE for card in typed.cards)
    if not begun and len(typed.cards) - layout.size not in (1, 2):
        return None
    if typed.in_doubt:
        raise BadInput(typed.left_out)
    parts = _parts(layout, layout.grouped(typed.rows))
    if parts is None and begun:
        raise BadInput(
            _(
                "This game in progress has {found} of {wanted} cards and marks, and its lines "
                "don't show which are left out. Mark each tableau card that is gone with --, and "
                "label the parts “Tableau:”, “Waste:” and “Stock:”.",
                found=len(typed.cards),
                wanted=layout.size + 1 + layout.stock,
            )
        )
    if parts is None:
        return None
    cards, stock = parts
    unseen = [card.rank for card in stock] in ([], [UNKNOWN])
    if unseen and begun and layout.stock:
        message = _(
            "After {place}, say what is left of the stock: “Stock: --”, and then each card, "
            "or a ? for each."
        )
        raise BadInput(message.format(place=cards[-1].place))
    if not (unseen or begun):
        return None
    filler = TypedCard(GONE if begun else UNKNOWN, "", cards[-1].place)
    return cards + [filler] * (layout.stock - len(stock)) + stock


def _parts(layout: Layout, rows: list[Row]) -> tuple[list[TypedCard], list[TypedCard]] | None:
    """The tableau with the waste card, and the stock, where labels and lines leave no doubt."""
    parts = layout.labelled(rows)
    tableau, waste, stock, rest = (parts[p] for p in ("tableau", "waste", "stock", "other"))
    for shape in layout.shapes:
        if not tableau and lengths_of(rest[: len(shape)]) == shape:
            tableau, rest = rest[: len(shape)], rest[len(shape) :]
    if not waste and lengths_of(rest[:1]) == (1,):
        waste, rest = rest[:1], rest[1:]
    if waste:
        check_size("waste", waste, 1)
    if not stock and not any(row.label for row in rest):
        stock, rest = rest, []
    # With no count to go by, a second line could be a date or a score.
    if (
        rest
        or not waste
        or lengths_of(tableau) not in layout.shapes
        or len({r.place for r in stock}) > 1
    ):
        return None
    return layout.tableau(tableau) + cards_of(waste), cards_of(stock)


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
