"""Spider's solver and hint. Times are CPU time. An argument sets the number of one-suit deals."""

import sys
from statistics import median

from benchmarks.common import report
from benchmarks.solver import cpu_timed, peak_megabytes
from ridgeline.coach.spider import hint, solution
from ridgeline.coach.task import finish
from ridgeline.games.spider import Spider

LIMIT = 5  # seconds


def solver(suits, deals):
    times, lengths = [], []
    for deal in range(1, deals + 1):
        position = Spider.numbered(deal, suits=suits)
        took, found = cpu_timed(finish, solution(position))
        position = position.after_moves(found.moves)
        assert position.won == bool(found.winnable), deal
        times.append(took / 1000)
        if position.won and times[-1] <= LIMIT:
            lengths.append(len(found.moves))
    name, target = f"Spider, {suits}-suit", "90%" if suits == 1 else ""
    report(f"{name}: solved within {LIMIT} s", f"{len(lengths)} of {deals}", target)
    report(f"{name}: solver, median and worst", f"{median(times):.2f} s, {max(times):.2f} s")
    if lengths:
        report(f"{name}: moves in a line, median", f"{median(lengths):.0f}")


def hints(suits, deals):
    times, wins = [], 0
    for deal in range(1, deals + 1):
        positions = [Spider.numbered(deal, suits=suits)]
        while positions[-1].can_move():
            took, advice = cpu_timed(finish, hint(positions))
            times.append(took)
            if advice.move is None:
                break
            positions.append(positions[-1].after(advice.move))
        wins += positions[-1].won
    name = f"Spider, {suits}-suit"
    report(f"{name}: won by following hints", f"{wins} of {deals}")
    figure = f"{median(times):.1f} ms, {max(times):.0f} ms"
    report(f"{name}: hint, median and worst", figure, "median 150 ms")


if __name__ == "__main__":
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 200
    for suits, share in ((1, 1), (2, 4), (4, 10)):
        solver(suits, max(count // share, 1))
    for suits, share in ((1, 4), (2, 8), (4, 10)):
        hints(suits, max(count // share, 1))
    report("Spider: peak memory of the process", f"{peak_megabytes():.0f} MB", "under 200 MB")
