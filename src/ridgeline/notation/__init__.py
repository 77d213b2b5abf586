"""Reads a deal as people type it. What could mean two deals is refused, never guessed."""

from ridgeline.errors import TooLarge
from ridgeline.games.golf import Golf
from ridgeline.games.options import Options
from ridgeline.games.patience import Patience
from ridgeline.games.rules import Rules
from ridgeline.i18n import _
from ridgeline.notation.columns import by_rows
from ridgeline.notation.deck import named_cards
from ridgeline.notation.golf import in_dealing_order
from ridgeline.notation.line_breaks import cards_of
from ridgeline.notation.rows import TEXT_LIMIT, rows_of
from ridgeline.notation.saves import stated_options

__all__ = ["TEXT_LIMIT", "read_deal", "stated_options"]


def read_deal(rules: type[Rules], text: str, options: Options | None = None) -> tuple[str, ...]:
    """The cards in dealing order, or BadInput with the cause and the place."""
    if len(text) > TEXT_LIMIT:
        message = _("That is too long for a deal: the limit is {limit} characters.")
        raise TooLarge(message.format(limit=f"{TEXT_LIMIT:,}"))
    options = options or rules.with_defaults({})
    deck = rules.deck(options)
    rows = rows_of(text, len(deck))
    typed = cards_of(rows)
    if not issubclass(rules, Golf):
        cards = named_cards(typed, deck, any_suit=False)
        opening = rules.dealt(cards, options)
        if not isinstance(opening, Patience):
            return cards
        heights = tuple(len(opening.piles[column]) for column in opening.columns())
        return named_cards(by_rows(heights, rows), deck, any_suit=False)
    # A card too many or too few spoils the shape as well, and is the more useful thing to hear.
    named_cards(typed, deck, any_suit=True)
    return named_cards(in_dealing_order(rules, options, rows), deck, any_suit=True)
