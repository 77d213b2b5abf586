"""The bots of Hearts and Spades. Each decides from one seat's sight alone."""

from collections.abc import Callable

from ridgeline.coach.bots import hearts, spades
from ridgeline.games.tricks import Sight, Tricks

_BOTS: dict[str, Callable[[Sight], str]] = {"hearts": hearts.choose, "spades": spades.choose}


def move_for(position: Tricks, seat: int) -> str:
    return _BOTS[position.id](position.sight(seat))
