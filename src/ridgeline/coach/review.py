"""Reviews a deal with every card known: could it be won, and which move lost it?"""

from collections.abc import Sequence
from dataclasses import dataclass

from ridgeline.coach import coaches
from ridgeline.coach.answers import Solution
from ridgeline.coach.task import Task, part
from ridgeline.games.goals import Goal
from ridgeline.games.solitaire import Solitaire

_EFFORT = 0.4  # a review solves about ten positions


@dataclass(frozen=True)
class Review:
    winnable: bool | None
    # How many of the player's moves are proved to have kept a win, and a way to it from there.
    kept: int = 0
    rescue: Sequence[str] = ()
    # Whether the next move lost for certain; what the fair hint chooses there, and how that ends.
    threw: bool = False
    hinted: str | None = None
    hint_wins: bool | None = None


def review(
    positions: Sequence[Solitaire], moves: Sequence[str], goals: Sequence[Goal] = ()
) -> Task[Review]:
    """`positions` are those before and after each move of `moves`. The hint aims at `goals`."""
    if positions[-1].won:
        return Review(True, len(moves))
    solves, done = len(positions).bit_length() + 3, 0

    def solved(position: Solitaire) -> Task[Solution]:
        nonlocal done
        done += 1
        return part(coaches.solution(position, _EFFORT), (done - 1) / solves, done / solves)

    win = yield from solved(positions[0])
    if not win.winnable:
        return Review(win.winnable)
    # A lost position stays lost, so halving finds the last one that wasn't.
    kept, lost, certain = 0, len(positions), False
    while lost - kept > 1:
        middle = (kept + lost) // 2
        found = yield from solved(positions[middle])
        if found.winnable:
            kept, win = middle, found
        else:
            lost, certain = middle, found.winnable is False
    if not certain:
        return Review(True, kept, win.moves)
    hint = yield from part(coaches.hint(positions[: kept + 1], goals), done / solves, done / solves)
    if hint.move is None or hint.move == moves[kept]:
        return Review(True, kept, win.moves, True, hint.move, False)
    after_hint = yield from solved(positions[kept].after(hint.move))
    rescue = [hint.move, *after_hint.moves] if after_hint.winnable else win.moves
    return Review(True, kept, rescue, True, hint.move, after_hint.winnable)
