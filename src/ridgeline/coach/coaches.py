"""Which solver, hint and par serve which game. A game without a coach is simply unknown."""

from collections.abc import Callable, Sequence
from typing import Any

from ridgeline.coach import bots, freecell, klondike, spider
from ridgeline.coach.answers import Hint, Par, Solution
from ridgeline.coach.golf import hint as golf_hint
from ridgeline.coach.golf import par as golf_par
from ridgeline.coach.golf import solver as golf_solver
from ridgeline.coach.thought import Thought
from ridgeline.games.golf import Golf
from ridgeline.games.rules import Rules
from ridgeline.games.tricks import DEAL, Tricks

_SOLVERS: dict[str, Callable[[Any, float], Thought[Solution]]] = {
    "klondike": klondike.solution,
    "freecell": freecell.solution,
    "spider": spider.solution,
}
_HINTS: dict[str, Callable[[Sequence[Any]], Thought[Hint]]] = {
    "klondike": klondike.hint,
    "freecell": freecell.hint,
    "spider": spider.hint,
}


def solution(position: Rules, effort: float = 1) -> Thought[Solution]:
    """`effort` scales the budget, which counts positions, so that answers are repeatable."""
    if isinstance(position, Golf):
        return (yield from golf_solver.solution(position))
    if position.won or not position.can_move():
        return Solution(position.won, [])
    solver = _SOLVERS.get(position.id)
    return (yield from solver(position, effort)) if solver else Solution(None, [])


def hint(positions: Sequence[Rules]) -> Thought[Hint]:
    """For the last of `positions`. The earlier ones are what the player can remember."""
    position = positions[-1]
    if not position.can_move():
        return Hint(None, "No moves left.")
    if isinstance(position, Tricks):
        waiting = position.waiting()
        return Hint(bots.move_for(position, waiting[0]) if waiting else DEAL, "A bot's choice.")
    if isinstance(position, Golf):
        return (yield from golf_hint.hint(position)) or Hint(None, "No moves left.")
    adviser = _HINTS.get(position.id)
    return (yield from adviser(positions)) if adviser else Hint(None, "This game has no hints.")


def par(opening: Rules) -> Thought[Par]:
    return (yield from golf_par.par(opening)) if isinstance(opening, Golf) else Par(None, [])
