"""Reads a deal as people type it. What could mean two deals is refused, never guessed."""

from ridgeline.errors import BadInput, NeedsSolver
from ridgeline.games.freecell import FreeCell
from ridgeline.games.golf import Golf
from ridgeline.games.options import Options
from ridgeline.games.patience import Patience
from ridgeline.games.rules import Rules
from ridgeline.i18n import _
from ridgeline.notation.deck import check_cards, check_no_marks, check_options, named_cards
from ridgeline.notation.freecell import game_in_progress
from ridgeline.notation.layout import columns_layout, golf_layout
from ridgeline.notation.order import in_dealing_order
from ridgeline.notation.partial import check_gone, with_whole_stock
from ridgeline.notation.rows import TEXT_LIMIT, Typed, typed_deal
from ridgeline.notation.saves import stated_options
from ridgeline.notation.words import is_digit_deck

__all__ = [
    "TEXT_LIMIT",
    "is_digit_deck",
    "read_deal",
    "read_freecell",
    "read_partial_deal",
    "stated_options",
]


def read_deal(rules: type[Rules], text: str, options: Options | None = None) -> tuple[str, ...]:
    """The cards in dealing order, or BadInput with the cause and the place."""
    options = options or rules.with_defaults({})
    deck = rules.deck(options)
    typed = typed_deal(text, len(deck), gone=issubclass(rules, Golf))
    if issubclass(rules, Golf):
        check_no_marks(typed.cards, solver_takes=True)
        # A card too many or too few spoils the shape as well, and is the more useful thing to hear.
        check_cards(typed, deck)
        cards = in_dealing_order(golf_layout(rules, options), typed.rows)
        return named_cards(cards, deck, any_suit=True)
    if rules is FreeCell and (begun := game_in_progress(typed, options)):
        message = _(
            "The cards from {place} make this a game in progress. "
            "The solver takes it, but a new game needs the deal as it starts."
        )
        raise NeedsSolver(message.format(place=begun[1]))
    return _whole_deal(rules, typed, options)


def read_partial_deal(
    rules: type[Golf], text: str, options: Options | None = None
) -> tuple[str, ...]:
    """The tableau, the waste's top card and the stock. Each entry is a card, UNKNOWN or GONE."""
    options = options or rules.with_defaults({})
    deck, layout = rules.deck(options), golf_layout(rules, options)
    typed = with_whole_stock(layout, typed_deal(text, len(deck), gone=True))
    check_cards(typed, deck)
    cards = in_dealing_order(layout, typed.rows)
    check_gone(rules.golf_rules_for(options).slots, cards)
    return named_cards(cards, deck, any_suit=True)


def read_freecell(text: str, options: Options | None = None) -> FreeCell:
    """A deal as it starts, or a game in progress, whose `cards` are in no dealing order."""
    options = options or FreeCell.with_defaults({})
    typed = typed_deal(text, len(FreeCell.deck(options)))
    if begun := game_in_progress(typed, options):
        return begun[0]
    return FreeCell.dealt(_whole_deal(FreeCell, typed, options), options)


def _whole_deal(rules: type[Rules], typed: Typed, options: Options) -> tuple[str, ...]:
    deck = rules.deck(options)
    check_no_marks(typed.cards, solver_takes=False)
    for row in typed.rows:
        if row.cards and row.part in ("waste", "foundations", "cells"):
            message = _(
                "The cards at {place} make this a game in progress. Give the deal as it starts, "
                "and list the stock under “Stock:” in the order drawn."
            )
            raise BadInput(message.format(place=row.place))
    check_options(rules, options, typed.cards)
    check_cards(typed, deck)
    cards = named_cards(typed.cards, deck, any_suit=False)
    opening = rules.dealt(cards, options)
    if not isinstance(opening, Patience):
        return cards
    heights = tuple(len(opening.piles[column]) for column in opening.columns())
    layout = columns_layout(rules, options, heights)
    # The label of a pile that starts empty doesn't hold for the lines under it.
    empty = ("foundations", "cells") if layout.stock else ("foundations", "cells", "stock", "waste")
    rows = [row for row in typed.rows if row.cards or row.part not in empty]
    return named_cards(in_dealing_order(layout, rows), deck, any_suit=False)
