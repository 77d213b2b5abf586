"""The chance to win after each move, as the player could know it."""

from contextlib import suppress
from dataclasses import replace

from ridgeline.coach.golf.endgame import exact_plans, is_endgame
from ridgeline.coach.golf.observation import Observation
from ridgeline.coach.golf.outlook import CERTAIN
from ridgeline.coach.golf.planner import OutOfEffort, Plan, Planner
from ridgeline.coach.golf.usual_network import usual_network
from ridgeline.coach.task import Task
from ridgeline.games.golf import Golf
from ridgeline.games.solitaire import DRAW

# It looks one unseen card ahead, and to the end once so few are left. The depth doesn't follow the
# effort as a hint's does, or the chance would change along a run of known cards.
_FEW_UNSEEN = 5
# Fitted on deals 700,001 to 700,200. `benchmarks/chance.py` checks them on others.
_RIDGE_ODDS, _RIDGE_POWER = 1.8, 1.15


def move_chances(position: Golf) -> Task[dict[str, float]]:
    """From 0 to 1 for each legal move, before the move turns up any card."""
    if not position.legal_moves():
        return {}
    exact = is_endgame(position)
    plans = yield from exact_plans(position) if exact else _estimated(Observation.of(position))
    chances = {
        position.cards[run[0]] if run else DRAW: outlook.win / CERTAIN
        for run, _left, outlook in plans
    }
    rules = position.golf_rules
    if exact or not (rules.open and usual_network(rules)):
        return chances
    return {move: _with_care(chance) for move, chance in chances.items()}


def _with_care(chance: float) -> float:
    """Ridge's network learnt from play that never looks ahead, and the hint wins far more often."""
    for_a_win: float = _RIDGE_ODDS * chance**_RIDGE_POWER
    for_a_loss: float = (1 - chance) ** _RIDGE_POWER
    return round(for_a_win / (for_a_win + for_a_loss), 6)


def _estimated(observation: Observation) -> Task[list[Plan]]:
    rules = observation.layout.rules
    planner = Planner.usual(rules) or Planner.general(rules)
    planner.care = replace(planner.care, runs=1)
    plans = yield from planner.plans(observation)
    with suppress(OutOfEffort):
        plans = yield from planner.deepened(observation, plans, 1)
        if 1 < (unseen := sum(observation.unseen)) <= _FEW_UNSEEN:
            plans = yield from planner.deepened(observation, plans, unseen)
    return plans
