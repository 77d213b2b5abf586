"""What a guided deal says on the table: TriPeaks' three steps, or one line for any game.

It follows from the deal's log and the cards in view, so it keeps up with whatever the player does.
"""

from typing import TypedDict

from ridgeline.cards import rank_of, the_card, the_rank
from ridgeline.games.golf import Golf
from ridgeline.games.solitaire import DRAW
from ridgeline.games.table import Point
from ridgeline.games.words import one_of
from ridgeline.i18n import N_, _, ngettext
from ridgeline.play.game import HINT, UNDO, Game

# After so many draws or plays, a player who has yet to make the other is left alone.
_MOST_DRAWS, _MOST_PLAYS = 3, 20
# The plays that the first two steps ask for.
_PLAYS = 2

_LINES = {
    "tripeaks": N_("Play face-up cards onto the waste pile, one rank up or down. Or draw."),
    "ridge": N_("Play a column's bottom card onto the waste pile, one rank up or down. Or draw."),
    "klondike": N_(
        "Build down in alternating colours, and move each suit to its foundation, ace first."
    ),
    "freecell": N_(
        "Build down in alternating colours. A cell holds one card. Aces start the foundations."
    ),
    "spider": N_("Build down by rank. A run of one suit from king to ace leaves the table."),
    "hearts": N_("Avoid taking hearts and the queen of spades. The lowest score wins."),
    "spades": N_("Bid the tricks you expect to take. Follow suit; spades are trumps."),
}


class Guide(TypedDict):
    say: str
    # The cards or the pile that a step asks for. Words that ask for none go away after a while.
    point: list[Point]


def line(game: Game) -> Guide | None:
    """Until the first move."""
    words = _LINES.get(game.deal.rules.id)
    if not words or game.touched or not _may_guide(game):
        return None
    return {"say": _(words), "point": []}


def step(game: Game) -> Guide | None:
    """An undo goes back a step, but not once the steps have all been made."""
    position = game.position
    if not (isinstance(position, Golf) and _may_guide(game)):
        return None
    moves = [entry for entry, _clock in game.log if entry not in (UNDO, HINT)]
    draws = moves.count(DRAW)
    if _learnt(moves):
        if _learnt(moves[:-1]) or game.log[-1][0] != moves[-1]:
            return None
        return {"say": _("Clear all the cards to win. Ace and king are neighbours."), "point": []}
    if draws >= _MOST_DRAWS or len(moves) - draws >= _MOST_PLAYS:
        return None
    cards = [move for move in position.legal_moves() if move != DRAW]
    if not cards:
        return {"say": _draw_words(position), "point": position.pointer(DRAW)}
    if position.streak >= _PLAYS:
        return None
    blanks = {"top": the_rank(rank_of(position.top)), "cards": one_of(map(the_card, cards))}
    return {
        "say": _(_play_words(position), **blanks),
        "point": [point for card in cards for point in position.pointer(card)],
    }


def _may_guide(game: Game) -> bool:
    """A hint may point elsewhere, so it has the table to itself until the next move."""
    hinted = bool(game.log) and game.log[-1][0] == HINT
    return bool(game.legal_moves()) and not hinted


def _learnt(moves: list[str]) -> bool:
    return DRAW in moves and len(moves) - moves.count(DRAW) >= _PLAYS


def _draw_words(position: Golf) -> str:
    scoring = position.golf_rules.streak_scoring
    if not (scoring and scoring.draw_cost and position.rule_set(position.options)):
        return _("No card fits, so draw from the stock.")
    return ngettext(
        "No card fits, so draw from the stock. It costs {n} point.",
        "No card fits, so draw from the stock. It costs {n} points.",
        scoring.draw_cost,
    )


def _play_words(position: Golf) -> str:
    if not position.streak:
        return N_("Play a card one rank up or down from {top}. Try {cards}.")
    if position.golf_rules.open:
        return N_("Keep going for a streak: play {cards}.")
    return N_("Keep going for a streak: play {cards}. Uncovered cards turn up.")
