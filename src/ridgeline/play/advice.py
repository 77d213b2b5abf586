"""The coach, for scripts."""

from ridgeline.coach import coaches
from ridgeline.coach.answers import Solution
from ridgeline.coach.task import finish
from ridgeline.errors import BadInput, quoted
from ridgeline.play.game import Game


def _checked(game: object) -> Game:
    if not isinstance(game, Game):
        raise BadInput(f"This takes a game from new_game or load, not {quoted(game)}.")
    return game


def solve(game: Game) -> Solution:
    """Whether the game can be won from here, with every card known, and how."""
    return finish(coaches.solution(_checked(game).position))


def best_score(game: Game) -> int | None:
    """The deal's par: the exact best score from its start, without undo or a time bonus."""
    return finish(coaches.par(_checked(game).opening)).score


def hint(game: Game) -> str | None:
    """A move chosen without looking at hidden cards, or None if none helps."""
    return finish(coaches.hint(game.positions)).move if _checked(game).legal_moves() else None
