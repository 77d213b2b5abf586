"""The fair hint for the Golf kind: a good move, found from what the player can see."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from ridgeline.coach.answers import Hint
from ridgeline.coach.golf.aim import Aim
from ridgeline.coach.golf.observation import Observation, Run
from ridgeline.coach.golf.outlook import CERTAIN, Outlook, network_name, network_of
from ridgeline.coach.golf.reasons import goal_reason, reason
from ridgeline.coach.task import Task
from ridgeline.games.goals import Goal
from ridgeline.games.golf import Golf
from ridgeline.games.solitaire import DRAW

# Limits on the work, which a typed-in deal could otherwise make vast.
_RUNS_FOLLOWED = 2000  # from each first card
_RUNS_WEIGHED = 40  # of those, the longest
_EFFORT = 600  # looking ahead stops at this many outlooks, or the like in runs followed

_RUNS_AN_OUTLOOK = 20
_YIELD_EVERY = 20

# Clearing cards is worth little beside a win, but it decides when no win is in reach.
_CARDS_A_WIN = 300
_WINS_FOR_ALL_GOALS = 10  # so a win decides only where the goals don't
# At even odds, a move this near to the best deserves a look ahead. Where every card shows, a look
# finds much that the network misses.
_MARGIN_CLOSED, _MARGIN_OPEN = CERTAIN // 100, CERTAIN // 10
_RIVALS = 3
_LEAST_CHANCE = CERTAIN // 40  # with a lower chance than this, a look ahead would gain too little


@dataclass(frozen=True)
class _Plan:
    run: Run
    left: int
    outlook: Outlook


Worth = Callable[[_Plan], int]


def _for_a_win(plan: _Plan) -> int:
    return plan.outlook.worth(_CARDS_A_WIN)


class _OutOfEffort(Exception):
    pass


def hint(positions: Sequence[Golf], goals: Sequence[Goal] = ()) -> Task[Hint]:
    position = positions[-1]
    observation = Observation.of(position)
    run = (
        (yield from _Planner(position, goals).best_run(observation)) if observation.plays() else ()
    )
    why = goal_reason(position, run, goals) or reason(observation, run, position.streak)
    return Hint(position.cards[run[0]] if run else DRAW, why)


def outlooks_by_first_slot(position: Golf) -> Task[dict[int | None, Outlook]]:
    """None stands for the draw."""
    planner, observation = _Planner(position, ()), Observation.of(position)
    plans = yield from planner._plans(observation)
    with suppress(_OutOfEffort):
        plans = yield from planner._deepened(observation, plans, 1)
    return {plan.run[0] if plan.run else None: plan.outlook for plan in plans}


class _Planner:
    """The goals decide among the runs from here. Further ahead it expects play for a win."""

    def __init__(self, position: Golf, goals: Sequence[Goal]) -> None:
        rules = position.golf_rules
        self.network = network_of(network_name(rules))
        self.aim = Aim(position, goals, self.network) if goals else None
        self.margin = _MARGIN_OPEN if rules.open else _MARGIN_CLOSED
        self.effort = 0
        self.outlooks: dict[tuple[object, ...], Outlook] = {}

    def _worth(self, plan: _Plan) -> int:
        if not (self.aim and self.aim.goals):
            return _for_a_win(plan)
        for_goals = self.aim.worth(plan.run, plan.left, plan.outlook)
        return for_goals + _for_a_win(plan) // _WINS_FOR_ALL_GOALS

    def best_run(self, observation: Observation) -> Task[Run]:
        """Looks one more card ahead each time, while a rival is close and the effort allows."""
        plans = yield from self._plans(observation, self._worth)
        plans = self._rivals(observation, plans, self._worth)
        if plans[0].outlook.win < _LEAST_CHANCE:
            return plans[0].run
        branches = sum(map(bool, observation.unseen))
        for depth in range(1, sum(observation.unseen) + 1):
            if len(plans) == 1 or self.effort * max(1, branches - depth + 1) > _EFFORT:
                break
            try:
                deeper = yield from self._deepened(observation, plans, depth)
                plans = self._rivals(observation, deeper, self._worth)
            except _OutOfEffort:
                break
        return plans[0].run

    def _rivals(
        self, observation: Observation, plans: list[_Plan], worth: Worth = _for_a_win
    ) -> list[_Plan]:
        """The best plan, then those that the network can't be trusted to tell from it."""
        # The sort is stable, so a tie goes to a play before a draw, and to the lowest slot.
        best, *others = sorted(plans, key=worth, reverse=True)
        # The network's errors shrink as the deal's end gets surer, and so must the margin.
        margin = self.margin * 4 * best.outlook.win * (CERTAIN - best.outlook.win) // CERTAIN**2
        rivals = [best]
        for plan in others:
            # The order of the same cards matters only where they turn others up.
            same = observation.layout.rules.open and any(
                plan.left == rival.left for rival in rivals
            )
            if not same and worth(best) - worth(plan) < margin:
                rivals.append(plan)
        return rivals[:_RIVALS]

    def _plans(self, observation: Observation, worth: Worth = _for_a_win) -> Task[list[_Plan]]:
        """For each legal move, the best run that starts with it."""
        plans = []
        for first in observation.plays():
            runs = []
            for found in islice(observation.runs(first), _RUNS_FOLLOWED):
                runs.append(found)
                if not len(runs) % _RUNS_AN_OUTLOOK:
                    yield from self._spend()
            runs.sort(key=lambda found: -len(found[0]))
            weighed = []
            for run, left in runs[:_RUNS_WEIGHED]:
                weighed.append((yield from self._weighed(observation, run, left)))
            plans.append(max(weighed, key=worth))
        if observation.stock or not plans:
            plans.append((yield from self._weighed(observation, (), observation.left)))
        return plans

    def _weighed(self, observation: Observation, run: Run, left: int) -> Task[_Plan]:
        top = observation.ranks[run[-1]] if run else observation.top
        # With no card to turn up, a draw comes next and buries the top.
        key = (
            left,
            observation.unseen,
            () if observation.layout.rules.open else (top, observation.ranks),
        )
        if key not in self.outlooks:
            self.outlooks[key] = self.network.outlook(observation, left, top)
        yield from self._spend()
        return _Plan(run, left, self.outlooks[key])

    def _deepened(
        self, observation: Observation, plans: list[_Plan], depth: int
    ) -> Task[list[_Plan]]:
        deeper = []
        for plan in plans:
            deeper.append(replace(plan, outlook=(yield from self._ahead(observation, plan, depth))))
        return deeper

    def _ahead(self, observation: Observation, plan: _Plan, depth: int) -> Task[Outlook]:
        """A plan's outlook, averaged over the next `depth` unseen cards that it leads to."""
        for slot in plan.run:
            observation = observation.after_play(slot)
            if turned := observation.face_down(observation.free):
                break
        else:
            turned = observation.face_down(observation.free)
        if not observation.left or not (turned or observation.stock):
            return plan.outlook
        win = cards = 0
        for rank, count in enumerate(observation.unseen):
            if not count:
                continue
            if self.effort > _EFFORT:
                raise _OutOfEffort
            then = (
                observation.after_turning(turned[0], rank)
                if turned
                else observation.after_drawing(rank)
            )
            plans = yield from self._plans(then)
            if depth > 1:
                plans = yield from self._deepened(then, self._rivals(then, plans), depth - 1)
            best = max(plans, key=_for_a_win).outlook
            win, cards = win + count * best.win, cards + count * best.cards
        return Outlook(win // sum(observation.unseen), cards // sum(observation.unseen))

    def _spend(self) -> Task[None]:
        self.effort += 1
        if not self.effort % _YIELD_EVERY:
            yield min(self.effort / _EFFORT, 1)
