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
    # After so many of them, it is proved that no win was left.
    lost_at: int | None = None
    # If the next move lost: what the hint chooses there, and how that ends.
    hinted: str | None = None
    hint_wins: bool | None = None

    @property
    def threw(self) -> bool:
        """Whether the move after those that kept a win lost for certain."""
        return self.lost_at == self.kept + 1


def solved(position: Solitaire) -> Task[Solution]:
    return coaches.solution(position, _EFFORT)


def review(
    positions: Sequence[Solitaire], moves: Sequence[str], goals: Sequence[Goal] = ()
) -> Task[Review]:
    """`positions` are those before and after each move of `moves`. The hint aims at `goals`."""
    if positions[-1].won:
        return Review(True, len(moves))
    solves, done = len(positions).bit_length() + 3, 0

    def solve(position: Solitaire) -> Task[Solution]:
        nonlocal done
        done += 1
        return part(solved(position), (done - 1) / solves, done / solves)

    win = yield from solve(positions[0])
    if not win.winnable:
        return Review(win.winnable, lost_at=0 if win.winnable is False else None)
    # A lost position stays lost, so halving finds the last one that wasn't.
    kept, unproved = 0, len(positions)
    lost_at = None if positions[-1].can_move() else len(moves)
    while unproved - kept > 1:
        middle = (kept + unproved) // 2
        found = yield from solve(positions[middle])
        if found.winnable:
            kept, win = middle, found
        else:
            unproved, lost_at = middle, middle if found.winnable is False else lost_at
    if lost_at != kept + 1:
        return Review(True, kept, win.moves, lost_at)
    hint = yield from part(coaches.hint(positions[: kept + 1], goals), done / solves, done / solves)
    if hint.move is None or hint.move == moves[kept]:
        return Review(True, kept, win.moves, lost_at, hint.move, False)
    after_hint = yield from solve(positions[kept].after(hint.move))
    rescue = [hint.move, *after_hint.moves] if after_hint.winnable else win.moves
    return Review(True, kept, rescue, lost_at, hint.move, after_hint.winnable)
