"""The coach of Klondike."""

from collections.abc import Sequence

from ridgeline.coach.answers import Hint, Solution
from ridgeline.coach.thought import Thought
from ridgeline.games.klondike import Klondike


def solution(position: Klondike, effort: float = 1) -> Thought[Solution]:
    yield 1
    return Solution(None, [])


def hint(positions: Sequence[Klondike]) -> Thought[Hint]:
    yield 1
    return Hint(None, "This game has no hints.")
