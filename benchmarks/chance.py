"""Whether the chance to win is true: of the positions given a chance, the share that are won.

The deals are played by following hints.
"""

import argparse
import time
from collections import defaultdict
from math import sqrt
from statistics import mean

from benchmarks.common import p95, report
from benchmarks.hint import FIRST_DEAL, follow, win_rate
from golf_boards import BOARDS
from ridgeline.coach.golf.chance import move_chances
from ridgeline.coach.task import finish


def report_tenth(tenth, by_deal):
    """`by_deal` has each deal's chances in this tenth, and whether it was won."""
    count = sum(len(chances) for chances, _won in by_deal)
    said = sum(sum(chances) for chances, _won in by_deal) / count
    share = sum(len(chances) * won for chances, won in by_deal) / count
    # The positions of a deal share its result, so the interval counts deals.
    margin = 1.96 * sqrt(sum((len(c) * (won - share)) ** 2 for c, won in by_deal)) / count
    report(
        f"    {10 * tenth} to {10 * tenth + 10}%: {count:,} positions of {len(by_deal):,} deals",
        f"said {said:.1%}, won {share:.1%} ± {margin:.1%}",
        f"within 5 points, {'met' if abs(said - share) <= 0.05 else 'MISSED'}",
    )


def calibration(board, count, every):
    tenths, lefts, times, shortfalls = defaultdict(list), [], [], []
    for deal in range(FIRST_DEAL, FIRST_DEAL + count):
        steps, end = follow(BOARDS[board](deal), [])
        lefts.append(len(end.left))
        said = defaultdict(list)
        for position, move in steps[deal % every :: every]:
            start = time.process_time()
            chances = finish(move_chances(position))
            times.append((time.process_time() - start) * 1000)
            best = max(chances.values())
            said[min(int(best * 10), 9)].append(best)
            if len(chances) > 1:
                shortfalls.append(100 * (best - chances[move]))
        for tenth, chances in said.items():
            tenths[tenth].append((chances, end.won))
    report(f"{board}: won by following hints, {count:,} deals", win_rate(lefts))
    for tenth in sorted(tenths):
        report_tenth(tenth, tenths[tenth])
    spread = f"{mean(times):.1f}, {p95(times):.0f}, {max(times):.0f} ms"
    report("    the chances of a position, CPU time: mean, p95, worst", spread)
    spread = f"{mean(shortfalls):.2f}, {p95(shortfalls):.1f}, {max(shortfalls):.1f} points"
    report("    the hint's move below the best chance: mean, p95, worst", spread)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boards", nargs="*", help=f"of: {'; '.join(BOARDS)}")
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--every", type=int, default=6, help="take one position in so many")
    arguments = parser.parse_args()
    for board in arguments.boards or ("three-peaks", "ridge"):
        calibration(board, arguments.deals, arguments.every)
