"""What the coach of any game answers with."""

from dataclasses import dataclass

from ridgeline.games.goals import Goal
from ridgeline.i18n import _


@dataclass(frozen=True)
class Solution:
    """`winnable` is None when a solver gave up. `moves` wins, or is empty."""

    winnable: bool | None
    moves: list[str]


@dataclass(frozen=True)
class Hint:
    """With no `move`, none helps, or none was found that does: the reason says which."""

    move: str | None
    reason: str  # whole sentences, in the player's language
    # If the reason is a star: its goal, and the reason that holds without it.
    star: tuple[Goal, str] | None = None


def dead_end() -> Hint:
    """It is proved that no move helps."""
    return Hint(None, _("No move helps."))


def none_found() -> Hint:
    """The search ran out of budget."""
    return Hint(None, _("No useful move was found."))


@dataclass(frozen=True)
class Par:
    """`score` is None where there is no par. `moves` makes it, or else clears the most."""

    score: int | None
    moves: list[str]
