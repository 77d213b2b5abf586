"""The coach of FreeCell."""

from collections.abc import Sequence

from ridgeline.coach.answers import Hint, Solution
from ridgeline.coach.thought import Thought
from ridgeline.games.freecell import FreeCell


def solution(position: FreeCell, effort: float = 1) -> Thought[Solution]:
    yield 1
    return Solution(None, [])


def hint(positions: Sequence[FreeCell]) -> Thought[Hint]:
    yield 1
    return Hint(None, "This game has no hints.")
