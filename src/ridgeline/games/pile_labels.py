"""What a screen reader says of the piles of a game of columns, and of the cards in them."""

from ridgeline.cards import SUIT_NAMES, name_of
from ridgeline.games.patience import COLUMN, FOUNDATION, WASTE
from ridgeline.i18n import N_, _, ngettext, per_language

# The label of a card in the pile, of the pile, and of the pile when it is empty.
Labels = tuple[str, str, str]

_COLUMN = (
    N_("{card}, column {number}"),
    N_("Column {number}, {card} on top"),
    N_("Column {number}, empty"),
)
_CELL = N_("{card}, cell {number}"), N_("Cell {number}, {card} on top"), N_("Cell {number}, empty")
_WASTE = N_("{card}, waste"), N_("Waste, {card} on top"), N_("Waste, empty")
_FOUNDATION = (
    N_("{card}, foundation of {suit}"),
    N_("Foundation of {suit}, {card} on top"),
    N_("Foundation of {suit}, empty"),
)
_RUNS = N_("{card}, finished runs"), N_("Finished runs, {card} on top"), N_("Finished runs, empty")


@per_language
def card_label(card: str, pile: str) -> str:
    labels, blanks = _labels(pile)
    return _(labels[0], card=name_of(card), **blanks)


@per_language
def pile_label(pile: str, top: str | None, face_down: int) -> str:
    labels, blanks = _labels(pile)
    if not top:
        return _(labels[2], **blanks)
    if not face_down:
        return _(labels[1], card=name_of(top), **blanks)
    return ngettext(
        "Column {number}, {n} face down, {card} on top",
        "Column {number}, {n} face down, {card} on top",
        face_down,
        card=name_of(top),
        **blanks,
    )


def _labels(pile: str) -> tuple[Labels, dict[str, str]]:
    """With what fills their blanks, but for the card."""
    if pile == WASTE:
        return _WASTE, {}
    if pile == FOUNDATION:
        return _RUNS, {}
    if pile[0] == FOUNDATION:
        return _FOUNDATION, {"suit": _(SUIT_NAMES[pile[1]])}
    return _COLUMN if pile[0] == COLUMN else _CELL, {"number": pile[1:]}
