"""Writes the list of proved deals for a variant of a solitaire that has a solver.

A deal is listed only when the solver's moves have won it through the real rules. The daily deals
come from these lists, so a released list must never be made again.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product

from data_files import write_deal_list
from ridgeline.coach.coaches import COACHES, solution
from ridgeline.coach.task import finish
from ridgeline.deals.list_files import UNGRADED
from ridgeline.games import GAMES
from ridgeline.games.ridge import Ridge
from ridgeline.games.tripeaks import TriPeaks

VARIANTS = {
    rules.variant(options): (rules, options)
    for rules in GAMES.values()
    if rules.id in COACHES and rules not in (TriPeaks, Ridge)  # grade_deals.py makes theirs
    for values in product(*(option.choices for option in rules.offers))
    if (options := {o.key: value for o, value in zip(rules.offers, values, strict=True)})
    is not None
}


def mark(variant: str, effort: float, number: int) -> str:
    rules, options = VARIANTS[variant]
    opening = rules.numbered(number, **options)
    return "w" if opening.after_moves(finish(solution(opening, effort)).moves).won else "-"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", choices=VARIANTS)
    parser.add_argument("last", type=int, help="the last deal to try")
    parser.add_argument("--effort", type=float, default=1, help="of the solver's usual budget")
    parser.add_argument("--processes", type=int)
    given = parser.parse_args()
    with ProcessPoolExecutor(given.processes) as pool:
        prove = partial(mark, given.variant, given.effort)
        marks = "".join(pool.map(prove, range(1, given.last + 1), chunksize=10))
    write_deal_list(UNGRADED, given.variant, marks, effort=given.effort)
    print(f"{marks.count('w')} of {given.last} deals proved")


if __name__ == "__main__":
    main()
