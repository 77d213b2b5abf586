"""Par: the exact best score of a deal, without undo or a time bonus, and moves that make it."""

from ridgeline.coach.answers import Par
from ridgeline.coach.golf.solver import swept
from ridgeline.coach.golf.streaks import SCORED_POSITION_LIMIT, StreakSearch
from ridgeline.coach.task import Task, part
from ridgeline.games.golf import Golf


def par(opening: Golf) -> Task[Par]:
    """With streak scoring, par is the best among wins, so a deal that can't be won has none."""
    scoring = opening.golf_rules.streak_scoring
    sweep = yield from part(swept(opening), 0, 0.05)
    if sweep is None or (scoring and sweep.space.size > SCORED_POSITION_LIMIT):
        return Par(None, [])
    if scoring and sweep.won:
        moves = yield from part(StreakSearch(sweep, scoring).best_win(), 0.05, 1)
        assert moves is not None
    else:
        moves = sweep.moves_to(sweep.fewest_left())
    end = opening.after_moves(moves)
    scored = opening.rule_set(opening.options) and (end.won or not scoring)
    return Par(end.untimed_score if scored else None, moves)
