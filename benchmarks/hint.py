"""How often following the hint wins, how long it thinks, and whether the grades are real."""

import argparse
import random
import time
from math import sqrt
from statistics import median

from benchmarks.common import p95, report
from golf_boards import BOARDS
from ridgeline.cards import DECK
from ridgeline.coach.golf import hint
from ridgeline.coach.task import finish
from ridgeline.deals.list_files import read_list
from ridgeline.games.ridge import Ridge
from ridgeline.games.solitaire import DRAW

FIRST_DEAL = 1_000_001  # the fitting uses no numbered deal
GRADED = {"tripeaks": "three-peaks", "ridge": "ridge"}
GRADES = {"e": "easy", "m": "medium", "h": "hard"}


def follow(position, times):
    """The cards left in the end. A hint with one move to choose from is not timed."""
    while moves := position.legal_moves():
        start = time.process_time()
        found = finish(hint([position]))
        if len(moves) > 1:
            times.append((time.process_time() - start) * 1000)
        position = position.after(found.move)
    return len(position.left)


def take_any_card(position, chance):
    """The cards left by a player who draws only when nothing plays."""
    while moves := position.legal_moves():
        position = position.after(chance.choice([move for move in moves if move != DRAW] or moves))
    return len(position.left)


def win_rate(lefts):
    """With Wilson's 95% interval."""
    count, rate, z = len(lefts), lefts.count(0) / len(lefts), 1.96
    middle = (rate + z**2 / (2 * count)) / (1 + z**2 / count)
    half = z * sqrt(rate * (1 - rate) / count + (z / (2 * count)) ** 2) / (1 + z**2 / count)
    return f"{rate:.1%} ({middle - half:.1%}–{middle + half:.1%})"


def strength(board, count):
    times, chance = [], random.Random(1)
    openings = [*map(BOARDS[board], range(FIRST_DEAL, FIRST_DEAL + count))]
    lefts = [follow(opening, times) for opening in openings]
    casual = [take_any_card(opening, chance) for opening in openings * 2]
    hinted, plain = lefts.count(0) / len(lefts), casual.count(0) / len(casual)
    met = hinted >= 1.3 * plain or 1 - hinted <= 0.75 * (1 - plain)
    report(f"{board}: won by following hints, {count:,} deals", win_rate(lefts))
    report(
        "    by taking any card",
        f"{plain:.1%}, {'met' if met else 'MISSED'}",
        "1.3× these wins, or a quarter fewer losses",
    )
    spread = f"{median(times):.1f}, {p95(times):.0f}, {max(times):.0f} ms"
    report("    a hint with a choice, CPU time: median, p95, worst", spread, "150 ms")


def grades(game, count):
    for mark, grade in GRADES.items():
        deals = [deal for deal, listed in enumerate(read_list(game).marks, 1) if listed == mark]
        openings = map(BOARDS[GRADED[game]], random.Random(1).sample(deals, count))
        lefts = [follow(opening, []) for opening in openings]
        report(f"{game}: won by following hints, {count} {grade} deals", win_rate(lefts))


def branching_deals(count=30):
    """Ridge deals with the low ranks at the bottom of the columns, so that runs abound."""
    chance, times = random.Random(1), []
    for _ in range(count):
        cards = sorted(DECK, key=lambda card: DECK.index(card) + chance.uniform(0, 12))
        top = cards.pop(4)
        follow(Ridge.dealt((*cards[34::-1], top, *cards[35:]), BOARDS["ridge"](1).options), times)
    report(f"ridge: the worst hint in {count} deals built to branch", f"{max(times):.0f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boards", nargs="*", help=f"only these, of: {'; '.join(BOARDS)}")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--graded", type=int, default=100, help="deals of each grade")
    arguments = parser.parse_args()
    for board in arguments.boards or BOARDS:
        strength(board, arguments.deals)
    if not arguments.boards:
        for game in GRADED:
            grades(game, arguments.graded)
        branching_deals()
