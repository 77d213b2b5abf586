"""What the coach of any game answers with."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Solution:
    """`winnable` is None when a solver gave up. `moves` wins, or is empty."""

    winnable: bool | None
    moves: list[str]


@dataclass(frozen=True)
class Hint:
    """With no `move`, none helps, or none was found that does: the reason says which."""

    move: str | None
    reason: str


DEAD_END = Hint(None, "No move helps.")  # proved
NONE_FOUND = Hint(None, "No useful move was found.")  # the search ran out of budget


@dataclass(frozen=True)
class Par:
    """`score` is None where there is no par. `moves` makes it, or else clears the most."""

    score: int | None
    moves: list[str]
