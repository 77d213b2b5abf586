"""Spider's solver and hint. Times are CPU time. An argument sets the number of one-suit deals."""

import resource
import sys
import time
from statistics import median

from benchmarks.common import report
from ridgeline.cards import shuffled
from ridgeline.coach.spider import hint, solution
from ridgeline.coach.thought import finish
from ridgeline.games.spider import Spider

LIMIT = 5


def opening(suits, deal):
    options = {"suits": suits}
    return Spider.dealt(shuffled(deal, Spider.deck(options)), options)


def cpu_timed(thought):
    start = time.process_time()
    value = finish(thought)
    return time.process_time() - start, value


def solver(suits, deals):
    times, lengths = [], []
    for deal in range(1, deals + 1):
        position = opening(suits, deal)
        took, found = cpu_timed(solution(position))
        for move in found.moves:
            position = position.after(move)
        assert position.won == bool(found.winnable), deal
        times.append(took)
        if position.won and took <= LIMIT:
            lengths.append(len(found.moves))
    name, target = f"Spider, {suits}-suit", "90%" if suits == 1 else ""
    report(f"{name}: solved within {LIMIT} s", f"{len(lengths)} of {deals}", target)
    report(f"{name}: solver, median and worst", f"{median(times):.2f} s, {max(times):.2f} s")
    if lengths:
        report(f"{name}: moves in a line, median", f"{median(lengths):.0f}")


def hints(suits, deals):
    times, wins = [], 0
    for deal in range(1, deals + 1):
        positions = [opening(suits, deal)]
        while positions[-1].can_move():
            took, advice = cpu_timed(hint(positions))
            times.append(took * 1000)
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
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    report("Spider: peak memory of the process", f"{megabytes:.0f} MB", "under 200 MB")
