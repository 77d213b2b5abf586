"""Reads a deal as people type it. What could mean two deals is refused, never guessed."""

import re
from collections import Counter

from ridgeline.cards import DECK, GONE, RANKS, SUITS, UNKNOWN
from ridgeline.errors import BadInput, TooLarge
from ridgeline.games.freecell import CELLS, FreeCell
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

__all__ = ["TEXT_LIMIT", "read_deal", "read_freecell", "read_partial_deal", "stated_options"]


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


def read_partial_deal(
    rules: type[Golf], text: str, options: Options | None = None
) -> tuple[str, ...]:
    """As `read_deal`, but an entry may be UNKNOWN or GONE."""
    words = text.split()
    marks = {**dict.fromkeys(("?", "??", "##", "XX", "null", "0"), UNKNOWN), "--": GONE}
    cards = tuple(marks.get(word, word) for word in words)
    known = [card for card in cards if card in DECK]
    listed = len(cards) == len(DECK) and {*cards} <= {*DECK, UNKNOWN, GONE}
    if listed and len(known) == len({*known}):
        return cards
    return read_deal(rules, text, options)


def read_freecell(text: str, options: Options | None = None) -> FreeCell:
    """A fresh deal, or a game in progress."""
    options = options or FreeCell.with_defaults({})
    cells = re.search(r"Freecells:(.*)", text)
    if not cells:
        return FreeCell.dealt(read_deal(FreeCell, text, options), options)
    homes = dict(re.findall(r"([CDHS])-([A2-9TJQK])", text))
    piles = {
        f"t{n}": line.strip(": ").split()
        for n, line in enumerate((line for line in text.splitlines() if line[:1] not in "F"), 1)
    }
    for cell, card in zip(CELLS, cells[1].split() + ["-"] * 4, strict=False):
        piles[cell] = [card] if card != "-" else []
    for suit in SUITS:
        piles[f"f{suit}"] = [r + suit for r in RANKS[: RANKS.find(homes.get(suit, "0")) + 1]]
    if Counter(card for pile in piles.values() for card in pile) != Counter(DECK):
        raise BadInput(_("That is not a whole game of FreeCell."))
    return FreeCell(DECK, options, {n: tuple(map(DECK.index, p)) for n, p in piles.items()})
