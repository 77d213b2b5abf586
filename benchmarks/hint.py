"""How often following the hint wins, how long it thinks, and whether the grades are real."""

import argparse
import random
from math import sqrt
from statistics import mean, median

import ridgeline
from benchmarks.common import p95, report, timed
from ridgeline.cards import DECK
from ridgeline.coach.golf import hint
from ridgeline.coach.task import finish
from ridgeline.deals.list_files import read_list
from ridgeline.games.ridge import Ridge

FIRST_DEAL = 1_000_001  # the fitting uses none of these
GAMES = {
    "tripeaks": ("at least 58%", read_list("tripeaks").marks),
    "ridge": ("at least 12%", read_list("ridge").marks),
}
GRADES = {"e": "easy", "m": "medium", "h": "hard"}


def follow(position, times):
    """The cards left in the end. A hint with one move to choose from is not timed."""
    while moves := position.legal_moves():
        took, found = timed(finish, hint([position]))
        if len(moves) > 1:
            times.append(took)
        position = position.after(found.move)
    return len(position.left)


def cards_left(name, deals, times):
    return [follow(ridgeline.new_game(name, deal).position, times) for deal in deals]


def win_rate(lefts):
    """With Wilson's 95% interval."""
    count, rate, z = len(lefts), lefts.count(0) / len(lefts), 1.96
    middle = (rate + z**2 / (2 * count)) / (1 + z**2 / count)
    half = z * sqrt(rate * (1 - rate) / count + (z / (2 * count)) ** 2) / (1 + z**2 / count)
    return f"{rate:.1%} ({middle - half:.1%}–{middle + half:.1%})"


def strength(name, count):
    times = []
    lefts = cards_left(name, range(FIRST_DEAL, FIRST_DEAL + count), times)
    report(f"{name}: won by following hints, {count:,} deals", win_rate(lefts), GAMES[name][0])
    report(f"{name}: cards left, mean", f"{mean(lefts):.2f}")
    report(f"{name}: a hint with a choice, median", f"{median(times):.1f} ms", "under 150 ms")
    report(f"{name}: 95th percentile and worst", f"{p95(times):.0f} and {max(times):.0f} ms")


def grades(name, count):
    for mark, grade in GRADES.items():
        deals = [deal for deal, listed in enumerate(GAMES[name][1], 1) if listed == mark]
        lefts = cards_left(name, random.Random(1).sample(deals, count), [])
        report(f"{name}: won by following hints, {count} {grade} deals", win_rate(lefts))


def branching_deals(count=30):
    """Ridge deals with the low ranks at the bottom of the columns, so that runs abound."""
    chance, times = random.Random(1), []
    for _ in range(count):
        cards = sorted(DECK, key=lambda card: DECK.index(card) + chance.uniform(0, 12))
        top = cards.pop(4)
        follow(Ridge.dealt((*cards[34::-1], top, *cards[35:]), {}), times)
    report(f"ridge: the worst hint in {count} deals built to branch", f"{max(times):.0f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--graded", type=int, default=100, help="deals of each grade")
    arguments = parser.parse_args()
    for game in GAMES:
        strength(game, arguments.deals)
        grades(game, arguments.graded)
    branching_deals()
