"""Writes each missing list of graded deals to `ridgeline/data/deals/graded/`.

The exact solver alone says which deals can be won. A casual player then plays each of those many
times, and they are cut into thirds by how often it wins. A list that exists is never changed.
"""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product

import numpy as np

from casual_player import CasualPlayer
from data_files import write_deal_list
from ridgeline.coach.golf.solver import solution
from ridgeline.coach.task import finish
from ridgeline.deals.list_files import FOLDERS, GRADED
from ridgeline.games.golf import Golf
from ridgeline.games.options import Options
from ridgeline.games.ridge import Ridge
from ridgeline.games.tripeaks import TriPeaks

WINNABLE_WANTED = 1_500
DEALS_A_BATCH, PLAYS = 100, 100
# Thirds whose shares of wins are closer than this are offered as one grade.
LEAST_DIFFERENCE = 0.05

# Of a winnable deal: the plays lost, the cards that they left, and its number.
Hardness = tuple[int, int, int]


def variants() -> dict[str, tuple[type[Golf], Options]]:
    found: dict[str, tuple[type[Golf], Options]] = {}
    for rules in (TriPeaks, Ridge):
        keys = [option.key for option in rules.offers]
        for values in product(*(option.choices for option in rules.offers)):
            options = dict(zip(keys, values, strict=True))
            found.setdefault(rules.variant(options), (rules, options))
    return found


def hardness(rules: type[Golf], options: Options, first: int) -> list[Hardness]:
    batch = range(first, first + DEALS_A_BATCH)
    numbers = [n for n in batch if finish(solution(rules.numbered(n, **options))).winnable]
    if not numbers:
        raise SystemExit(f"{rules.variant(options)}: the solver wins none of {len(batch)} deals.")
    left = np.bitwise_count(CasualPlayer(rules.golf_rules_for(options), numbers).play(PLAYS).left)
    lost, cards = (left > 0).sum(axis=1).tolist(), left.sum(axis=1).tolist()
    return [*zip(lost, cards, numbers, strict=True)]


def offered(easy: float, medium: float, hard: float) -> dict[str, str]:
    """The marks of each grade that is worth offering, from the thirds' shares of wins."""
    if min(easy - medium, medium - hard) >= LEAST_DIFFERENCE:
        return {"easy": "e", "medium": "m", "hard": "h"}
    if easy - medium >= LEAST_DIFFERENCE:
        return {"easy": "e", "hard": "mh"}
    return {"easy": "em", "hard": "h"} if medium - hard >= LEAST_DIFFERENCE else {}


def grade(rules: type[Golf], options: Options, pool: ProcessPoolExecutor) -> None:
    rate = partial(hardness, rules, options)
    deals = rate(1)
    last = DEALS_A_BATCH * round(WINNABLE_WANTED / len(deals))
    for batch in pool.map(rate, range(DEALS_A_BATCH + 1, last, DEALS_A_BATCH)):
        deals += batch
    deals.sort()
    marks, shares = ["-"] * last, []
    for third, mark in enumerate("emh"):
        part = deals[len(deals) * third // 3 : len(deals) * (third + 1) // 3]
        for _lost, _cards, number in part:
            marks[number - 1] = mark
        shares.append(1 - sum(lost for lost, _cards, _number in part) / (len(part) * PLAYS))
    variant, won = rules.variant(options), ", ".join(f"{share:.1%}" for share in shares)
    print(f"{variant}: {len(deals):,} of {last:,} winnable; by thirds, {won} won", flush=True)
    write_deal_list(GRADED, variant, "".join(marks), grades=offered(*shares))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="default: every core")
    with ProcessPoolExecutor(parser.parse_args().jobs) as pool:
        for variant, (rules, options) in variants().items():
            if variant not in FOLDERS:
                grade(rules, options, pool)


if __name__ == "__main__":
    main()
