"""The fair hint for the Golf kind: a good move, found from what the player can see."""

from collections.abc import Sequence

from ridgeline.coach.answers import Hint
from ridgeline.coach.golf.aim import Aim
from ridgeline.coach.golf.endgame import best_of, exact_plans, is_endgame
from ridgeline.coach.golf.observation import Observation, Run
from ridgeline.coach.golf.outlook import CERTAIN
from ridgeline.coach.golf.planner import Plan, Planner, for_a_win
from ridgeline.coach.golf.reasons import goal_met_by, goal_reason, reason
from ridgeline.coach.task import Task, part
from ridgeline.games.goals import Goal
from ridgeline.games.golf import Golf
from ridgeline.games.solitaire import DRAW

_WINS_FOR_ALL_GOALS = 10  # so a win decides only where the goals don't
_HOPELESS = CERTAIN // 500  # with a lower chance than this, the cards cleared matter more
_MOST_OF_THE_WORK = 0.9


def hint(positions: Sequence[Golf], goals: Sequence[Goal] = ()) -> Task[Hint]:
    position = positions[-1]
    observation = Observation.of(position)
    run = (yield from _best_run(position, observation, goals)) if observation.plays() else ()
    move, why = position.cards[run[0]] if run else DRAW, reason(observation, run, position.streak)
    if goal := goal_met_by(position, run, goals):
        return Hint(move, goal_reason(position, run, goal), star=(goal, why))
    return Hint(move, why)


def _best_run(position: Golf, observation: Observation, goals: Sequence[Goal]) -> Task[Run]:
    rules = position.golf_rules
    if goals and (aim := Aim(position, goals)).goals:

        def worth(plan: Plan) -> int:
            return aim.worth(*plan) + for_a_win(plan) // _WINS_FOR_ALL_GOALS

        return (yield from Planner.general(rules).best_plan(observation, worth)).run
    general = Planner.general(rules).best_plan(observation)
    if is_endgame(position):
        plan = best_of((yield from exact_plans(position)))
    elif planner := Planner.usual(rules):
        plan = yield from part(planner.best_plan(observation), 0, _MOST_OF_THE_WORK)
    else:
        return (yield from general).run
    if plan.outlook.win < _HOPELESS:
        plan = yield from part(general, _MOST_OF_THE_WORK, 1)
    return plan.run
