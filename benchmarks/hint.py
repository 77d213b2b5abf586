"""How often following the hint wins, how long it thinks, and whether the grades are real."""

import argparse
import json
import random
import time
from math import hypot, sqrt
from pathlib import Path
from statistics import mean, median

from benchmarks.common import p95, report
from benchmarks.luck import estimate, luck_of_move, mean_and_margin
from golf_boards import BOARDS
from ridgeline.cards import DECK
from ridgeline.coach.golf import hint
from ridgeline.coach.golf.observation import Observation
from ridgeline.coach.task import finish
from ridgeline.deals.list_files import read_list
from ridgeline.games.ridge import Ridge
from ridgeline.games.solitaire import DRAW

FIRST_DEAL = 1_000_001  # the fitting uses no numbered deal
LIMITS = Path(__file__).with_name("ridge-limit.jsonl")
OPENINGS_A_DEAL = 30
GRADED = {"tripeaks": "three-peaks", "ridge": "ridge"}
GRADES = {"e": "easy", "m": "medium", "h": "hard"}


def follow(position, times):
    """Each position with its move, and the end. A hint with only one move is not timed."""
    steps = []
    while moves := position.legal_moves():
        start = time.process_time()
        found = finish(hint([position]))
        if len(moves) > 1:
            times.append((time.process_time() - start) * 1000)
        steps.append((position, found.move))
        position = position.after(found.move)
    return steps, position


def cards_left(opening, times):
    return len(follow(opening, times)[1].left)


def result_less_luck(opening, times):
    """Whether following hints won, and that as 0 or 1 less the luck of the cards turned up."""
    steps, end = follow(opening, times)
    return end.won, end.won - sum(luck_of_move(*step) for step in steps)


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
    lefts = [cards_left(opening, times) for opening in openings]
    casual = [take_any_card(opening, chance) for opening in openings * 2]
    hinted, plain = lefts.count(0) / len(lefts), casual.count(0) / len(casual)
    met = hinted >= 1.3 * plain or 1 - hinted <= 0.75 * (1 - plain)
    report(f"{board}: won by following hints, {count:,} deals", win_rate(lefts))
    report(
        "    by taking any card",
        f"{plain:.1%}, {'met' if met else 'MISSED'}",
        "1.3× these wins, or a quarter fewer losses",
    )
    report_times(times)


def report_times(times):
    spread = f"{median(times):.1f}, {p95(times):.0f}, {max(times):.0f} ms"
    report("    a hint with a choice, CPU time: median, p95, worst", spread, "150 ms")


def ridge_against_the_limit(shuffles):
    """The limit is the exact chance of a win with best play, when the stock's order is unseen."""
    limits = [*map(json.loads, LIMITS.read_text().splitlines())]
    times, chance, results = [], random.Random(1), []
    for known in limits:
        usual = BOARDS["ridge"](known["deal"])
        seen, stock = usual.cards[: usual.stock[0]], usual.cards[usual.stock[0] :]
        orders = (chance.sample(stock, len(stock)) for _ in range(shuffles))
        openings = (Ridge.dealt((*seen, *order), usual.options) for order in orders)
        results.append([result_less_luck(opening, times) for opening in openings])
    limit = mean(known["limit"] for known in limits)
    print(f"ridge: {len(limits)} deals × {shuffles} shuffles, of which best play wins {limit:.1%}")
    for part, what in enumerate(("won by following hints", "the same, less luck")):
        rate, margin = mean_and_margin([[each[part] for each in deal] for deal in results])
        figure = f"{rate:.1%}, {rate / limit:.1%} ± {margin / limit:.1%} of it"
        report(f"    {what}", figure, "80%")
    report_times(times)


def peaks_less_luck(count):
    """The opening's luck is its estimate less the mean estimate of many more openings."""
    times, opening = [], BOARDS["three-peaks"]
    deals = range(FIRST_DEAL, FIRST_DEAL + count * OPENINGS_A_DEAL)
    estimates = [estimate(Observation.of(opening(deal))) for deal in deals]
    results = [result_less_luck(opening(deal), times) for deal in deals[:count]]
    gains = [result - start for (_won, result), start in zip(results, estimates, strict=False)]
    (gain, margin), (start, other) = mean_and_margin([gains]), mean_and_margin([estimates[count:]])
    lefts = [int(not won) for won, _result in results]
    report(f"three-peaks: won by following hints, {count:,} deals", win_rate(lefts), "63%")
    report("    the same, less luck", f"{start + gain:.1%} ± {hypot(margin, other):.1%}", "63%")
    report_times(times)


def grades(game, count):
    for mark, grade in GRADES.items():
        deals = [deal for deal, listed in enumerate(read_list(game).marks, 1) if listed == mark]
        openings = map(BOARDS[GRADED[game]], random.Random(1).sample(deals, count))
        lefts = [cards_left(opening, []) for opening in openings]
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
    parser.add_argument("--shuffles", type=int, help="only Ridge, against its exact limit")
    parser.add_argument("--less-luck", action="store_true", help="only the three peaks, closely")
    arguments = parser.parse_args()
    if arguments.shuffles:
        ridge_against_the_limit(arguments.shuffles)
    elif arguments.less_luck:
        peaks_less_luck(arguments.deals)
    else:
        for board in arguments.boards or BOARDS:
            strength(board, arguments.deals)
        if not arguments.boards:
            for game in GRADED:
                grades(game, arguments.graded)
            branching_deals()
