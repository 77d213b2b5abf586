"""Which solver, hint and par serve which game. A game plays without them, and then says so."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ridgeline.coach import bots, freecell, golf, klondike, spider
from ridgeline.coach.answers import Hint, Par, Solution
from ridgeline.coach.bots.reasons import reason_for
from ridgeline.coach.golf.goals import win_with_goals
from ridgeline.coach.golf.par import par as golf_par
from ridgeline.coach.task import Task
from ridgeline.games.goals import Goal
from ridgeline.games.golf import Golf
from ridgeline.games.rules import Rules
from ridgeline.games.tricks import Tricks
from ridgeline.i18n import _


class Coach(NamedTuple):
    """`solution` and `hint` are only asked about a position that has a move."""

    solution: Callable[[Any, float], Task[Solution]]
    hint: Callable[[Sequence[Any]], Task[Hint]]
    par: Callable[[Any], Task[Par]] | None = None


COACHES = {
    "tripeaks": Coach(golf.solution, golf.hint, golf_par),
    "ridge": Coach(golf.solution, golf.hint, golf_par),
    "klondike": Coach(klondike.solution, klondike.hint),
    "freecell": Coach(freecell.solution, freecell.hint),
    "spider": Coach(spider.solution, spider.hint),
}


def solution(position: Rules, effort: float = 1) -> Task[Solution]:
    """`effort` scales the budget, which counts positions, so that answers are repeatable."""
    if not position.can_move():
        return Solution(position.won, [])
    coach = COACHES.get(position.id)
    return (yield from coach.solution(position, effort)) if coach else Solution(None, [])


def win_with_all_stars(position: Rules, goals: Sequence[Goal]) -> Task[list[str] | None]:
    """None if there are no goals, or no win meets them all."""
    if goals and isinstance(position, Golf):
        return (yield from win_with_goals(position, goals))
    return None


def hint(
    positions: Sequence[Rules], goals: Sequence[Goal] = (), names: Sequence[str] = "1234"
) -> Task[Hint]:
    """For the last of `positions`. The earlier ones are what the player can remember.

    In a game of tricks it is for the first seat that has to move, and the seats have `names`.
    """
    position = positions[-1]
    if not position.can_move():
        return Hint(None, _("No moves left."))
    if isinstance(position, Tricks):
        waiting = position.waiting()
        if not waiting:
            return Hint(position.legal_moves()[0], _("This hand is over."))
        seat = waiting[0]
        move = yield from bots.move_for(position, seat)
        return Hint(move, reason_for(position.id, position.observation(seat), move, names))
    if goals and isinstance(position, Golf):
        return (yield from golf.hint([position], goals))
    coach = COACHES.get(position.id)
    return (yield from coach.hint(positions)) if coach else Hint(None, _("This game has no hints."))


def par(opening: Rules) -> Task[Par]:
    coach = COACHES.get(opening.id)
    return (yield from coach.par(opening)) if coach and coach.par else Par(None, [])
