"""One strength of bot against another, two and two, with the same cards played from both sides."""

import argparse
import random
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from statistics import mean, median, stdev

from benchmarks.common import report
from benchmarks.solver import cpu_timed
from ridgeline.cards import DECK
from ridgeline.coach.bots import move_for
from ridgeline.coach.task import finish
from ridgeline.games.hearts import MOON, Hearts, penalty
from ridgeline.games.spades import Spades

SEED = 2_026_000  # the bots were tuned on other cards
Z = 1.96


class Record:
    """Of one deal or game, played from both sides."""

    def __init__(self):
        self.score, self.times, self.counts = 0, [], Counter()

    def played_hand(self, position, strengths, side):
        ducked = Counter()
        while waiting := position.waiting():
            seat = waiting[0]
            rival = (seat - side) % 2
            took, move = cpu_timed(finish, move_for(position, seat, strengths[rival]))
            if not rival and len(position.moves_of(seat)) > 1:
                self.times.append(took)
            if stoppers := moon_stoppers(position, seat):
                self.counts["chances", rival] += 1
                ducked["ducks", rival] += move not in stoppers
            position = position.after_move_of(seat, move)
        if MOON in points_taken(position).values():
            self.counts += ducked
        return position


def points_taken(position):
    taken = Counter()
    for trick in position.tricks:
        taken[trick.winner] += sum(map(penalty, trick.cards))
    return +taken


def moon_stoppers(position, seat):
    """Last to play, the cards that take hearts from a seat that has all the points so far."""
    leader, table, _winner = position.trick
    if position.id != "hearts" or len(table) < 3 or not 0 < sum(map(penalty, table)) < 13:
        return []
    taken, winner = points_taken(position), (leader + table.index(Hearts.best(table))) % 4
    if [*taken] != [winner]:
        return []
    legal = position.moves_of(seat)
    stoppers = [card for card in legal if Hearts.best((*table, card)) == card]
    return stoppers if stoppers != legal else []


def deck(chance):
    return tuple(chance.sample(DECK, len(DECK)))


def hearts_deal(strengths, number):
    """Its score is the points a hand by which each of the first strength did better."""
    record, sheet = Record(), ((0, 0, 0, 0),) * (number % 4)
    between = Hearts(DECK, Hearts.with_defaults({}), phase="scored", sheet=sheet)
    for side in (0, 1):
        end = record.played_hand(
            between.next_hand(deck(random.Random(SEED + number))), strengths, side
        )
        points = end.sheet[-1]
        record.score += (sum(points[1 - side :: 2]) - sum(points[side::2])) / 4
        for seat, taken in points_taken(end).items():
            record.counts["moons", (seat - side) % 2] += taken == MOON
    return record


def spades_game(strengths, number):
    record = Record()
    for side in (0, 1):
        chance = random.Random(SEED + number)
        position = Spades.dealt(deck(chance), Spades.with_defaults({}))
        while (position := record.played_hand(position, strengths, side)).phase != "over":
            position = position.next_hand(deck(chance))
        record.score += 50 * (side in position.winners())
    return record


def compare(what, play, strengths, count, target):
    with ProcessPoolExecutor() as pool:
        records = [*pool.map(partial(play, strengths), range(count // 2), chunksize=4)]
    scores = [record.score for record in records]
    average, reach = mean(scores), Z * stdev(scores) / sqrt(len(scores))
    report(f"{what} (95% interval)", f"{average:.2f} ± {reach:.2f}", target)
    times = [took for record in records for took in record.times]
    figure = f"{median(times):.1f}, {max(times):.0f} ms"
    report(f"A decision in CPU time, of {len(times):,}: median, worst", figure, "100, 1,000 ms")
    return sum((record.counts for record in records), Counter())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("strengths", nargs="*", default=["strong", "middle"])
    parser.add_argument("--hands", type=int, default=2000, help="of Hearts")
    parser.add_argument("--games", type=int, default=400, help="of Spades")
    chosen = parser.parse_args()
    if chosen.hands:
        what = f"Hearts: points a hand better, in {chosen.hands:,} hands"
        counts = compare(what, hearts_deal, chosen.strengths, chosen.hands, "0.5")
        for rival, name in enumerate(chosen.strengths):
            ducks = f"{counts['ducks', rival]} of {counts['chances', rival]}"
            report(f"{name}: moons shot", f"{counts['moons', rival]}")
            report("    chances to stop one that it ducked, and the moon followed", ducks)
    if chosen.games:
        what = f"Spades: % won of {chosen.games:,} games"
        compare(what, spades_game, chosen.strengths, chosen.games, "58")


if __name__ == "__main__":
    main()
