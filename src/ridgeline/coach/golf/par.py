"""Par: the exact best score of a deal, without undo or a time bonus, and moves that make it."""

from functools import cache

from ridgeline.coach.answers import Par
from ridgeline.coach.golf.solver import Sweep, swept
from ridgeline.coach.golf.space import slots_in
from ridgeline.coach.task import Task, part
from ridgeline.games.golf import Golf, StreakScoring
from ridgeline.games.solitaire import DRAW

# The moves so far: their score, the last one (a slot, or None for a draw) and the path before it.
Path = tuple[int, int | None, "Path | None"]

_YIELD_EVERY = 200


def par(opening: Golf) -> Task[Par]:
    """With streak scoring, par is the best among wins, so a deal that can't be won has none."""
    scoring = opening.golf_rules.streak_scoring
    sweep = yield from part(swept(opening), 0, 0.05)
    if sweep is None:
        return Par(None, [])
    if scoring and sweep.won:
        moves = yield from part(_best_streaks(sweep, scoring), 0.05, 1)
    else:
        moves = sweep.moves_to(sweep.fewest_left())
    end = opening.after_moves(moves)
    scored = opening.rule_set(opening.options) and (end.won or not scoring)
    return Par(end.untimed_score if scored else None, moves)


def _still_winnable(sweep: Sweep, later: int) -> list[int]:
    """The sweep, backwards: by the waste's rank, the positions from which a run ends in `later`."""
    wins, fresh = [later] * 13, [later] * 13
    while any(fresh):
        for rank in range(13):
            positions, fresh[rank], before = fresh[rank], 0, 0
            for free, stride in sweep.plays[rank] if positions else ():
                before |= (positions << stride) & free
            for other in sweep.rules.previous_ranks[rank] if before else ():
                known = wins[other]
                wins[other] = known | before
                fresh[other] |= wins[other] ^ known
    return wins


def _best_streaks(sweep: Sweep, scoring: StreakScoring) -> Task[list[str]]:
    """For each draw in turn, the best path to every position from which a win is still possible."""
    space, ranks = sweep.space, sweep.ranks
    peaks, peak_points, draw_cost = scoring.peaks, scoring.peak_points, scoring.draw_cost
    winnable, later = [], 1
    for top in reversed(sweep.tops):
        winnable.append(_still_winnable(sweep, later))
        later = winnable[-1][top]
        yield 0.1 * len(winnable) / len(sweep.tops)

    filled = cache(space.filled)

    @cache
    def free_slots(index: int) -> list[int]:
        return [s for s in slots_in(filled(index)) if not filled(index) & space.over[s]]

    best: Path = (-1, None, None)
    paths: dict[int, Path] = {space.index(sweep.position.left): (0, None, None)}
    for draws, top in enumerate(sweep.tops):
        alive = [*map(space.members, winnable.pop())]
        paths = {i: path for i, path in paths.items() if alive[top][i >> 3] >> (i & 7) & 1}
        streaks = {(index, top): path for index, path in paths.items()}
        length = 0
        while streaks:
            length += 1
            longer: dict[tuple[int, int], Path] = {}
            for count, ((index, last), path) in enumerate(streaks.items()):
                if not count % _YIELD_EVERY:
                    yield 0.1 + 0.9 * draws / len(sweep.tops)
                fitting = sweep.rules.next_ranks[last]
                for slot in free_slots(index):
                    if (rank := ranks[slot]) not in fitting:
                        continue
                    after = index - space.stride[slot]
                    if not alive[rank][after >> 3] >> (after & 7) & 1:
                        continue
                    score = path[0] + scoring.card_points(length)
                    if slot in peaks:
                        score += peak_points[sum(not filled(index) >> p & 1 for p in peaks)]
                    rival = longer.get((after, rank))
                    if rival is None or score > rival[0]:
                        longer[after, rank] = onward = (score, slot, path)
                        if after not in paths or score > paths[after][0]:
                            paths[after] = onward
            streaks = longer
        if (won := paths.pop(0, None)) and won[0] > best[0]:
            best = won
        paths = {i: (max(0, path[0] - draw_cost), None, path) for i, path in paths.items()}

    moves = []
    while best[2] is not None:
        moves.append(DRAW if best[1] is None else sweep.position.cards[best[1]])
        best = best[2]
    return moves[::-1]
