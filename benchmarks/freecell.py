"""FreeCell's solver and hint: how many deals they win, and how fast. Times are CPU time.

Usage: python -m benchmarks.freecell [DEALS]. Hints are followed on a tenth as many deals.
"""

import resource
import shutil
import subprocess
import sys
from statistics import mean, median

from benchmarks.common import p95, report
from benchmarks.solver import cpu_timed
from ridgeline.cards import shuffled
from ridgeline.coach.freecell import hint, solution
from ridgeline.coach.task import finish
from ridgeline.games.freecell import FreeCell

LIMIT = 2000  # milliseconds
IMPOSSIBLE = 11982


def solver(deals):
    """Returns the mean milliseconds of a deal."""
    times, lengths, in_time = [], [], 0
    for deal in deals:
        position = FreeCell.numbered(deal)
        took, found = cpu_timed(finish, solution(position))
        position = position.after_moves(found.moves)
        if position.won != bool(found.winnable):
            sys.exit(f"The line for deal {deal} does not win.")
        times.append(took)
        if position.won:
            lengths.append(len(found.moves))
            in_time += took <= LIMIT
    share = f"{in_time} of {len(deals)}, {in_time / len(deals):.1%}"
    report(f"FreeCell: deals 1 to {len(deals):,} solved within 2 s each", share, "99%")
    report("FreeCell: a solve, median and mean", f"{median(times):.0f} ms, {mean(times):.0f} ms")
    report("FreeCell: a solve, worst", f"{max(times):.0f} ms")
    report("FreeCell: moves in a line, median and most", f"{median(lengths):.0f}, {max(lengths)}")
    return mean(times)


def impossible():
    took, found = cpu_timed(finish, solution(FreeCell.numbered(IMPOSSIBLE)))
    verdict = {True: "won", False: "impossible", None: "unknown"}[found.winnable]
    report(f"FreeCell: deal {IMPOSSIBLE}", f"{verdict}, {took:.0f} ms", "impossible")


def children_milliseconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return (usage.ru_utime + usage.ru_stime) * 1000


def against_fc_solve(deals, ours):
    program = shutil.which("fc-solve")
    if not program:
        print("fc-solve is not installed (Debian: freecell-solver-bin), so there is no ratio.")
        return
    start, solved = children_milliseconds(), 0
    for deal in deals:
        board = "".join(" ".join(shuffled(deal)[x::8]) + "\n" for x in range(8))
        run = subprocess.run(
            [program, "-l", "lg"], input=board, capture_output=True, text=True, check=False
        )
        solved += "This game is solveable" in run.stdout
    theirs = (children_milliseconds() - start) / len(deals)
    report("fc-solve -l lg: deals solved", f"{solved} of {len(deals)}")
    report("fc-solve -l lg: mean, with the start of a process for each deal", f"{theirs:.1f} ms")
    report("FreeCell: our mean time over that of fc-solve", f"{ours / theirs:.1f}×")


def hints(deals):
    times, lengths = [], []
    for deal in deals:
        positions = [FreeCell.numbered(deal)]
        while not positions[-1].won:
            took, advice = cpu_timed(finish, hint(positions))
            times.append(took)
            if advice.move is None:
                break
            positions.append(positions[-1].after(advice.move))
            for move in positions[-1].followers(advice.move, safe_cards=True):
                positions.append(positions[-1].after(move))
        else:
            lengths.append(len(positions) - 1)
    report("FreeCell: deals won by following the hint", f"{len(lengths)} of {len(deals)}")
    report("FreeCell: moves in them, median and most", f"{median(lengths):.0f}, {max(lengths)}")
    report(f"FreeCell: a hint, median of {len(times):,}", f"{median(times):.0f} ms", "150 ms")
    report("FreeCell: a hint, p95 and worst", f"{p95(times):.0f} ms, {max(times):.0f} ms")


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 1000
    numbers = range(1, count + 1)
    against_fc_solve(numbers, solver(numbers))
    impossible()
    hints(numbers[: max(count // 10, 1)])
