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
    """Whether the game can be won from here, with every card known, and how.

    In a deal with goals the win earns all three stars, if any still does.
    """
    moves = finish(coaches.win_with_all_stars(_checked(game).position, game.deal.goals))
    return finish(coaches.solution(game.position)) if moves is None else Solution(True, moves)


def best_score(game: Game) -> int | None:
    """The deal's par: the exact best score from its start, without undo or a time bonus."""
    return finish(coaches.par(_checked(game).opening)).score


def hint(game: Game) -> str | None:
    """A move chosen without looking at hidden cards, or None if none helps."""
    if not _checked(game).legal_moves():
        return None
    return finish(coaches.hint(game.positions, game.deal.goals)).move
