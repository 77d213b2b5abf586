"""The coach of Spider."""

from collections.abc import Sequence

from ridgeline.coach.answers import Hint, Solution
from ridgeline.coach.thought import Thought
from ridgeline.games.spider import Spider


def solution(position: Spider, effort: float = 1) -> Thought[Solution]:
    yield 1
    return Solution(None, [])


def hint(positions: Sequence[Spider]) -> Thought[Hint]:
    yield 1
    return Hint(None, "This game has no hints.")
