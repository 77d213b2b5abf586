"""Reads a deal as people type it. What could mean two deals is refused, never guessed."""

import json

from ridgeline.coach.typed.breaks import cards_of
from ridgeline.coach.typed.columns import by_rows
from ridgeline.coach.typed.deck import named_cards
from ridgeline.coach.typed.rows import rows_of
from ridgeline.coach.typed.shapes import in_dealing_order
from ridgeline.coach.typed.words import plain
from ridgeline.errors import BadInput, TooLarge
from ridgeline.games import GAMES
from ridgeline.games.golf import Golf
from ridgeline.games.options import Options
from ridgeline.games.patience import Patience
from ridgeline.games.rules import Rules

# Characters. A deal takes about 160, and 15,000 as the wordiest JSON.
TEXT_LIMIT = 100_000


def stated_options(rules: type[Rules], text: str) -> Options:
    """Those that a save or a line of `solve --json` names. Another game's deal is refused."""
    try:
        stated = json.loads(plain(text)) if len(text) <= TEXT_LIMIT else None
    except (ValueError, RecursionError):
        return {}
    match stated:
        case {"game": str(game)} if game in GAMES and game != rules.id:
            raise BadInput(f"That is a deal of {GAMES[game].name}, not of {rules.name}.")
        case {"game": rules.id, "options": dict(options)}:
            return rules.with_defaults(options)
    return {}


def read_deal(rules: type[Rules], text: str, options: Options | None = None) -> tuple[str, ...]:
    """The cards in dealing order, or BadInput with the cause and the place."""
    if len(text) > TEXT_LIMIT:
        raise TooLarge(f"That is too long for a deal: the limit is {TEXT_LIMIT:,} characters.")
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
    return named_cards(in_dealing_order(rules, rows), deck, any_suit=True)
