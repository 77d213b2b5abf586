"""The bots of Hearts and Spades. Each decides from one seat's observation alone."""

from collections.abc import Callable

from ridgeline.coach.bots import hearts, spades
from ridgeline.games.tricks import Observation, Tricks

_BOTS: dict[str, Callable[[Observation], str]] = {"hearts": hearts.choose, "spades": spades.choose}


def move_for(position: Tricks, seat: int) -> str:
    return _BOTS[position.id](position.observation(seat))
