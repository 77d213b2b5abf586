"""Reads a deal as people type it. What could mean two deals is refused, never guessed."""

import json
import re

from ridgeline.errors import BadInput, TooLarge
from ridgeline.games import GAMES
from ridgeline.games.golf import Golf
from ridgeline.games.options import Options
from ridgeline.games.patience import Patience
from ridgeline.games.rules import Rules
from ridgeline.notation.breaks import cards_of
from ridgeline.notation.columns import by_rows
from ridgeline.notation.deck import named_cards
from ridgeline.notation.rows import rows_of
from ridgeline.notation.shapes import in_dealing_order
from ridgeline.notation.words import plain

# Characters. A deal takes about 160, and 15,000 as the wordiest JSON.
TEXT_LIMIT = 100_000
# Searched for, since a pasted save may come with a title or a fence around it.
_GAME = re.compile(r'"game"\s*:\s*"\s*(\w+)')
_OPTIONS = re.compile(r'"options"\s*:\s*\{([^{}]{0,500})\}')


def stated_options(rules: type[Rules], text: str) -> Options:
    """Those that a save or a line of `solve --json` names. Another game's deal is refused."""
    text = plain(text[:TEXT_LIMIT])
    game, options = _GAME.search(text), _OPTIONS.search(text)
    named = GAMES.get(game[1].lower()) if game else None
    if named and named is not rules:
        raise BadInput(f"That is a deal of {named.name}, not of {rules.name}.")
    if not (named and options):
        return {}
    try:
        chosen = json.loads(f"{{{options[1].rstrip().rstrip(',')}}}")
    except ValueError:
        raise BadInput("The “options” of that deal can't be read.") from None
    return rules.with_defaults(chosen)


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
