"""The bots of Hearts and Spades. Each decides from one seat's observation alone."""

from typing import Literal

from ridgeline.coach.bots import beginner
from ridgeline.coach.bots.middle import hearts, spades
from ridgeline.coach.bots.strong import hearts as strong_hearts
from ridgeline.coach.bots.strong import spades as strong_spades
from ridgeline.coach.task import Task
from ridgeline.games.tricks import Tricks

Strength = Literal["beginner", "middle", "strong"]

_BEGINNER = {"hearts": beginner.hearts, "spades": beginner.spades}
_MIDDLE = {"hearts": hearts.choose, "spades": spades.choose}
_STRONG = {"hearts": strong_hearts.choose, "spades": strong_spades.choose}


def move_for(
    position: Tricks, seat: int, strength: Strength = "strong", effort: float = 1
) -> Task[str]:
    """`effort` scales the deals that a strong bot samples. With none, it plays as a middle one."""
    observation = position.observation(seat)
    if strength == "beginner":
        return _BEGINNER[position.id](observation)
    if strength == "strong" and effort:
        return (yield from _STRONG[position.id](observation, effort))
    return _MIDDLE[position.id](observation)
