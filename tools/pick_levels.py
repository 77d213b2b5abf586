"""Picks the levels that are missing from `ridgeline/data/levels.json`. The others never change.

The plan gives each level its board, its kinds of goal and its difficulty. A casual player plays
many deals, and the deal and amounts that come nearest are taken, if the solver finds a win that
earns all three stars. To replace a level, put `null` in its place and add its deal to `DULL`.
"""

import json
from collections.abc import Iterator
from itertools import islice, product
from math import log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from build_web import PACKAGE
from casual_player import CARELESS, last_positions
from journey_plan import Plan, plan_of
from ridgeline.cards import RANKS
from ridgeline.coach.golf.goals import win_with_goals
from ridgeline.coach.task import finish
from ridgeline.deals.levels import LAST_LEVEL, LEVELS_A_RANGE
from ridgeline.games.goals import ClearRanks, read_goal
from ridgeline.games.golf import Golf
from ridgeline.games.layouts import peaks_of

FILE = PACKAGE / "data" / "levels.json"
FIRST_DEAL = 1_000_000_000  # far from the lists of winnable deals
BATCHES, DEALS, PLAYS = 5, 80, 60  # tried for each level
FINALISTS, FINAL_PLAYS = 10, 600
GOOD_ENOUGH = 0.8  # of a miss; past it more deals are tried
DULL = {1_000_001_202, 1_000_002_076, 1_000_006_341, 1_000_014_394}
# A goal that is nearly always met is no goal, but in the first range.
TOO_SURE, SURE_UNTIL = 0.985, LEVELS_A_RANGE
APART = 4  # the least between two counts of cards, or a count and the whole board
SEVERAL_RANKS = ("JQK", "QK", "AK", "A23", "A2", "789", "456", "TJ")

Ends = list[tuple[Golf, int]]


class Choice(NamedTuple):
    miss: float  # how far it is from the plan
    deal: int
    goals: tuple[str, ...]


def goals_of_kind(kind: str, ends: Ends) -> list[str]:
    position = ends[0][0]
    slots = position.golf_rules.slots
    if kind in ("rank", "ranks"):
        named = RANKS if kind == "rank" else SEVERAL_RANKS
        return [f"rank:{r}" for r in named if len(ClearRanks(r).slots(position)) > 1 + len(r)]
    amounts = {
        "cards": range(len(slots) // 2, len(slots) - APART + 1),
        "peaks": range(1, max(2, len(peaks_of(slots)) * 3 // 4 + 1)),
        "streak": range(5, 15),
        "score": sorted({end.untimed_score // 1000 * 1000 for end, _count in ends} - {0}),
        "stock": range(2, 10),
    }
    return ["clear"] if kind == "clear" else [f"{kind}:{n}" for n in amounts[kind]]


def _met(goal: str, ends: Ends) -> NDArray[np.int64]:
    return np.array([*map(read_goal(goal).is_met, (end for end, _count in ends))], np.int64)


def _log_odds(share: float) -> float:
    return log((share + 0.004) / (1.004 - share))


def best_goals(plan: Plan, deal: int, ends: Ends) -> Choice:
    weights = np.array([count for _end, count in ends]) / sum(count for _end, count in ends)
    met = {goal: _met(goal, ends) for kind in plan.kinds for goal in goals_of_kind(kind, ends)}
    share = {goal: float(weights @ each) for goal, each in met.items()}
    usable = {goal for goal in met if share[goal] < TOO_SURE or plan.number <= SURE_UNTIL}
    pools = [[g for g in goals_of_kind(kind, ends) if g in usable] for kind in plan.kinds]
    one, three = _log_odds(plan.one_star), _log_odds(plan.three_stars)
    # A newcomer should play cards, and not only turn the stock.
    drawn = float(weights @ [end.draws / (end.draws + len(end.stock)) for end, _count in ends])
    slowness = 5 * (drawn - 0.6) if plan.number <= LEVELS_A_RANGE else 0
    best = Choice(float("inf"), deal, ())
    for goals in product(*pools):
        if len(set(goals)) < len(goals) or _too_alike(goals):
            continue
        stars = sum(met[goal] for goal in goals)
        reached = [_log_odds(float(weights @ (stars >= n))) for n in (1, 2, 3)]
        miss = slowness + abs(reached[0] - one) + abs(reached[2] - three) * 1.5
        miss += abs(reached[1] - (one + three) / 2) / 2
        if miss < best.miss:
            best = Choice(miss, deal, tuple(sorted(goals, key=lambda goal: -share[goal])))
    return best


def _too_alike(goals: tuple[str, ...]) -> bool:
    counts = [int(goal.removeprefix("cards:")) for goal in goals if goal.startswith("cards:")]
    return len(counts) > 1 and counts[1] - counts[0] < APART


def _mean_stars(goals: tuple[str, ...], ends: Ends) -> float:
    counts = [count for _end, count in ends]
    return sum(float(np.average(_met(goal, ends), weights=counts)) for goal in goals)


def finalists(plan: Plan, first: int) -> Iterator[Choice]:
    """Judged again on more plays. Thinking has to pay: careless play should earn fewer stars."""
    deals = [deal for deal in range(first, first + DEALS) if deal not in DULL]
    tried = zip(deals, last_positions(plan.rules, plan.options, deals, PLAYS), strict=True)
    choices = sorted(best_goals(plan, deal, ends) for deal, ends in tried)
    deals = [choice.deal for choice in choices[:FINALISTS]]
    casual = last_positions(plan.rules, plan.options, deals, FINAL_PLAYS, seed=1)
    careless = last_positions(plan.rules, plan.options, deals, PLAYS * 3, noise=CARELESS)
    for deal, ends, careless_ends in zip(deals, casual, careless, strict=True):
        choice = best_goals(plan, deal, ends)
        gain = _mean_stars(choice.goals, ends) - _mean_stars(choice.goals, careless_ends)
        if choice.goals:
            yield choice._replace(miss=choice.miss - 2 * min(gain, 0.6))


def _has_win(plan: Plan, choice: Choice) -> bool:
    opening = plan.rules.numbered(choice.deal, **plan.options)
    return finish(win_with_goals(opening, [*map(read_goal, choice.goals)])) is not None


def pick(number: int) -> dict[str, object]:
    found: list[Choice] = []
    for batch in range(BATCHES):
        plan = plan_of(number, attempt=batch)
        choices = sorted(finalists(plan, FIRST_DEAL + 1000 * number + batch * DEALS))
        found += islice((choice for choice in choices if _has_win(plan, choice)), 1)
        if found and min(found).miss < GOOD_ENOUGH:
            break
    if not found:
        raise SystemExit(f"No deal fits level {plan.number}. Change its plan.")
    miss, deal, goals = min(found)
    print(plan.number, *plan.chosen.values(), *goals, f"(misses by {miss:.1f})", flush=True)
    return {"game": plan.rules.id, "options": plan.chosen, "deal": deal, "goals": " ".join(goals)}


def main() -> None:
    levels = json.loads(FILE.read_bytes()) if FILE.exists() else []
    levels += [None] * (LAST_LEVEL - len(levels))
    for number, known in enumerate(levels, 1):
        levels[number - 1] = known or pick(number)
        lines = ",\n".join(f"  {json.dumps(level)}" for level in levels)
        FILE.write_text(f"[\n{lines}\n]\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
