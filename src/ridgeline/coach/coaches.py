"""Which solver, hint and par serve which game."""

from ridgeline.coach import hint as golf_hint
from ridgeline.coach import par as golf_par
from ridgeline.coach import solver as golf_solver
from ridgeline.coach.hint import Hint
from ridgeline.coach.par import Par
from ridgeline.coach.solver import Solution
from ridgeline.coach.thought import Thought
from ridgeline.games.golf import Golf
from ridgeline.games.solitaire import Solitaire


def solution(position: Solitaire) -> Thought[Solution]:
    assert isinstance(position, Golf)
    return golf_solver.solution(position)


def hint(position: Solitaire) -> Thought[Hint | None]:
    assert isinstance(position, Golf)
    return golf_hint.hint(position)


def par(opening: Solitaire) -> Thought[Par]:
    assert isinstance(opening, Golf)
    return golf_par.par(opening)
