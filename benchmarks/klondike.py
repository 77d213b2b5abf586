"""The coach of Klondike: deals solved in time, and how the hint plays. Times are CPU time.

The number of deals is an optional argument.
"""

import sys
from statistics import median

from benchmarks.common import p95, report
from benchmarks.solver import cpu_timed, peak_megabytes
from ridgeline.coach.coaches import hint, solution
from ridgeline.coach.task import finish
from ridgeline.games.klondike import Klondike

FIRST = 1001  # past the deals that the solver's weights were fitted on
LIMIT = 2000
VARIANTS = (
    ("Draw one", {"draw": 1}, "70%"),
    ("Draw three", {"draw": 3}, "60%"),
    ("Vegas, draw one", {"draw": 1, "scoring": "vegas"}, ""),
    ("Vegas, draw three", {"draw": 3, "scoring": "vegas"}, ""),
)


def solver(name, openings, target):
    solved, lengths, impossible, times = 0, [], 0, []
    for opening in openings:
        took, found = cpu_timed(finish, solution(opening))
        position = opening.after_moves(found.moves)
        assert position.won == bool(found.winnable)
        times.append(took)
        solved += position.won and took <= LIMIT
        impossible += found.winnable is False
        lengths += [len(found.moves)] * position.won
    report(f"{name}: of {len(times)} deals, solved in 2 s", f"{solved / len(times):.1%}", target)
    report(f"{name}: proved impossible", f"{impossible / len(times):.1%}")
    report(f"{name}: solver, median and worst", f"{median(times):.0f} ms, {max(times):.0f} ms")
    if lengths:
        report(f"{name}: moves in a win, median and most", f"{median(lengths):.0f}, {max(lengths)}")


def hints(name, openings):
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
    report(f"{name}: of {len(openings)} deals, won by the hint", f"{won / len(openings):.1%}")
    figures = f"{median(times):.1f}, {p95(times):.1f}, {max(times):.0f} ms"
    report(f"{name}: hint, median, 95th percentile and worst", figures, "median 150 ms")


def main(count):
    for name, chosen, target in VARIANTS:
        openings = [Klondike.numbered(FIRST + n, **chosen) for n in range(count)]
        solver(name, openings, target)
        hints(name, openings)
    report("Peak memory of the process", f"{peak_megabytes():.0f} MB", "under 200 MB")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
