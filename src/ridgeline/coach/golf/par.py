"""Par: the exact best score of a deal, without undo or a time bonus, and a line that makes it."""

from ridgeline.coach.answers import Par
from ridgeline.coach.golf.solver import Sweep, swept
from ridgeline.coach.task import Task, part
from ridgeline.games.golf import Golf
from ridgeline.games.solitaire import DRAW
from ridgeline.games.tripeaks import DRAW_COST, PEAK_POINTS, PEAKS, TriPeaks

# A line so far: its score, then the last move (a slot, or None for a draw) and the line before.
Line = tuple[int, int | None, "Line | None"]

_YIELD_EVERY = 200


def par(opening: Golf) -> Task[Par]:
    """TriPeaks' par is the best among wins, so a deal that can't be won has none."""
    sweep = yield from part(swept(opening), 0, 0.05)
    if isinstance(opening, TriPeaks) and sweep.won:
        moves = yield from part(_best_streaks(sweep), 0.05, 1)
    else:
        # Ridge pays for each card, and then for each draw spared.
        moves = sweep.line_to(sweep.fewest_left())
    end = opening.after_moves(moves)
    scored = opening.rule_set(opening.options) and (end.won or not isinstance(end, TriPeaks))
    return Par(end.untimed_score if scored else None, moves)


def _still_winnable(sweep: Sweep, later: int) -> list[int]:
    """The sweep, backwards: by the waste's rank, the positions from which a run ends in `later`."""
    neighbours = sweep.space.neighbours
    wins, fresh = [later] * 13, [later] * 13
    while any(fresh):
        for rank in range(13):
            positions, fresh[rank], before = fresh[rank], 0, 0
            for free, stride in sweep.plays[rank] if positions else ():
                before |= (positions << stride) & free
            for other in neighbours[rank] if before else ():
                known = wins[other]
                wins[other] = known | before
                fresh[other] |= wins[other] ^ known
    return wins


def _best_streaks(sweep: Sweep) -> Task[list[str]]:
    """For each draw in turn, the best line to every position from which a win is still possible."""
    space, ranks = sweep.space, sweep.ranks
    stages, later = [], 1
    for top in reversed(sweep.tops):
        stages.append(_still_winnable(sweep, later))
        later = stages[-1][top]
        yield 0.1 * len(stages) / len(sweep.tops)

    best: Line = (-1, None, None)
    lines: dict[int, Line] = {space.index(sweep.position.left): (0, None, None)}
    for draws, top in enumerate(sweep.tops):
        alive = [*map(space.members, stages.pop())]
        lines = {i: line for i, line in lines.items() if alive[top][i >> 3] >> (i & 7) & 1}
        streaks = {(index, top): line for index, line in lines.items()}
        length = 0
        while streaks:
            length += 1
            longer: dict[tuple[int, int], Line] = {}
            for count, ((index, last), line) in enumerate(streaks.items()):
                if not count % _YIELD_EVERY:
                    yield 0.1 + 0.9 * draws / len(sweep.tops)
                fitting = space.neighbours[last]
                for slot in space.free_slots(index):
                    if (rank := ranks[slot]) not in fitting:
                        continue
                    after = index - space.stride[slot]
                    if not alive[rank][after >> 3] >> (after & 7) & 1:
                        continue
                    score = line[0] + length
                    if slot in PEAKS:
                        score += PEAK_POINTS[sum(not space.height(index, p) for p in PEAKS)]
                    rival = longer.get((after, rank))
                    if rival is None or score > rival[0]:
                        longer[after, rank] = onward = (score, slot, line)
                        if after not in lines or score > lines[after][0]:
                            lines[after] = onward
            streaks = longer
        if (won := lines.pop(0, None)) and won[0] > best[0]:
            best = won
        lines = {i: (max(0, line[0] - DRAW_COST), None, line) for i, line in lines.items()}

    moves = []
    while best[2] is not None:
        moves.append(DRAW if best[1] is None else sweep.position.cards[best[1]])
        best = best[2]
    return moves[::-1]
