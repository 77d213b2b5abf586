"""Searches for a win that meets all of a deal's goals, with every card known."""

from collections.abc import Sequence

from ridgeline.coach.golf.solver import swept
from ridgeline.coach.golf.streaks import StreakSearch
from ridgeline.coach.task import Task, part
from ridgeline.games.goals import Goal, MakeStreak, ReachScore, WinWithStock, stars
from ridgeline.games.golf import Golf, StreakScoring

# With it, the best win is the one with the fewest draws.
_NO_POINTS = StreakScoring(0, 0, frozenset(), (), 0, 0)


def win_with_goals(position: Golf, goals: Sequence[Goal]) -> Task[list[str] | None]:
    """None if there is none. Any win meets the goals that only ask for cards to be cleared."""
    stock = max((goal.cards for goal in goals if isinstance(goal, WinWithStock)), default=0)
    streak = max((goal.length for goal in goals if isinstance(goal, MakeStreak)), default=0)
    sweep = yield from part(swept(position, keep=stock), 0, 0.1)
    if sweep is None or not sweep.won:
        return None
    moves: list[str] | None = sweep.moves_to(0)
    if not _meets(position, moves, goals):
        for_points = any(isinstance(goal, ReachScore) for goal in goals)
        scoring = position.golf_rules.streak_scoring if for_points else None
        search = StreakSearch(sweep, scoring or _NO_POINTS, streak)
        moves = yield from part(search.best_win(), 0.1, 1)
    return moves if _meets(position, moves, goals) else None


def _meets(position: Golf, moves: list[str] | None, goals: Sequence[Goal]) -> bool:
    return moves is not None and stars(goals, position.after_moves(moves)) == len(goals)
