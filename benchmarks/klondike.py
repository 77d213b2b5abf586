"""The coach of Klondike: deals solved in time, and how the hint plays. Times are CPU time.

Optional arguments: the number of deals for the solver, and the number for the hint.
"""

import sys
from statistics import mean, median

from benchmarks.common import p95, report
from benchmarks.solver import cpu_timed, peak_megabytes
from ridgeline.cli.solve.printing import wilson_interval
from ridgeline.coach.coaches import hint, solution
from ridgeline.coach.task import finish
from ridgeline.games.klondike import Klondike

FIRST = 1001  # past the deals that the solver and the hint were tuned on
LIMIT = 2000
# With the targets: solved in time, left unknown, and won by the hint.
VARIANTS = (
    ("Draw one", {"draw": 1}, ("70%", "at most 2%", "")),
    ("Draw three", {"draw": 3}, ("60%", "at most 3%", "33%")),
    ("Vegas, draw one", {"draw": 1, "scoring": "vegas"}, ("", "", "")),
    ("Vegas, draw three", {"draw": 3, "scoring": "vegas"}, ("", "", "")),
)


def share(part, count):
    """With Wilson's 95% interval."""
    low, high = wilson_interval(part, count)
    return f"{part / count:.1%} ({low:.1%}–{high:.1%})"


def solver(name, openings, solved_target, unknown_target):
    solved, lengths, impossible, unknown, times = 0, [], 0, 0, []
    for opening in openings:
        took, found = cpu_timed(finish, solution(opening))
        position = opening.after_moves(found.moves)
        assert position.won == bool(found.winnable)
        times.append(took)
        solved += position.won and took <= LIMIT
        impossible += found.winnable is False
        unknown += found.winnable is None
        lengths += [len(found.moves)] * position.won
    count = len(openings)
    report(f"{name}: of {count} deals, solved in 2 s", share(solved, count), solved_target)
    report(f"{name}: proved impossible", share(impossible, count))
    report(f"{name}: left unknown", share(unknown, count), unknown_target)
    figures = f"{median(times):.0f}, {mean(times):.0f}, {max(times):.0f} ms"
    report(f"{name}: solver, median, mean and worst", figures)
    if lengths:
        report(f"{name}: moves in a win, median and most", f"{median(lengths):.0f}, {max(lengths)}")


def hints(name, openings, target):
    won, times = 0, []
    for opening in openings:
        line = [opening]
        while line[-1].can_move():
            took, advice = cpu_timed(finish, hint(line))
            times.append(took)
            if advice.move is None:
                break
            line.append(line[-1].after(advice.move))
        won += line[-1].won
    report(f"{name}: of {len(openings)} deals, won by the hint", share(won, len(openings)), target)
    figures = f"{median(times):.1f}, {p95(times):.1f}, {max(times):.0f} ms"
    report(f"{name}: hint, median, 95th percentile and worst", figures, "median 150 ms")


def main(to_solve=1000, to_play=300):
    for name, chosen, (solved, unknown, won) in VARIANTS:
        openings = [Klondike.numbered(FIRST + n, **chosen) for n in range(max(to_solve, to_play))]
        solver(name, openings[:to_solve], solved, unknown)
        hints(name, openings[:to_play], won)
    report("Peak memory of the process", f"{peak_megabytes():.0f} MB", "under 200 MB")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
