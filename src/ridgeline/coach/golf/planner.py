"""Weighs each move by the best run that starts with it, and looks ahead over the unseen cards."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from ridgeline.coach.golf.observation import Observation, Run
from ridgeline.coach.golf.outlook import CERTAIN, Network, Outlook, network_name, network_of
from ridgeline.coach.golf.usual_network import UsualNetwork, usual_network
from ridgeline.coach.task import Task
from ridgeline.games.golf import GolfRules

# Limits on the work, which a typed-in deal could otherwise make vast.
_RUNS_FOLLOWED = 2000  # from each first card
_RUNS_WEIGHED = 40  # of those, the longest

_RUNS_AN_OUTLOOK = 20
_YIELD_EVERY = 20

# Clearing cards is worth little beside a win, but it decides when no win is in reach.
_CARDS_A_WIN = 300
_LEAST_CHANCE = CERTAIN // 40  # with a lower chance than this, a look ahead would gain too little


@dataclass(frozen=True)
class Care:
    effort: int  # looking ahead stops at this many outlooks, or the like in runs followed
    # At even odds, a move this near to the best deserves a look ahead: now, and after a card.
    margin: int
    later_margin: int
    runs: int = 1  # kept from each first card
    rivals: int = 3  # looked ahead from
    long_shot: int = 0  # a lower chance than this has less at stake, and gets less effort


# By whether every card shows. Where it does, a look ahead finds much that the network misses.
_GENERAL_CARE = {
    False: Care(600, CERTAIN // 100, CERTAIN // 100),
    True: Care(600, CERTAIN // 10, CERTAIN // 10),
}
_USUAL_CARE = {
    False: Care(800, CERTAIN // 100, CERTAIN // 200),
    True: Care(8000, CERTAIN // 8, CERTAIN // 25, runs=4, rivals=5, long_shot=CERTAIN // 8),
}


class Plan(NamedTuple):
    run: Run
    left: int
    outlook: Outlook


Worth = Callable[[Plan], int]


def for_a_win(plan: Plan) -> int:
    return plan.outlook.worth(_CARDS_A_WIN)


class OutOfEffort(Exception):
    pass


class Planner:
    """A `worth` decides among the runs from here. Further ahead it expects play for a win."""

    def __init__(self, network: Network | UsualNetwork, care: Care) -> None:
        self.network, self.care, self.effort = network, care, 0
        # By the end of a run and how many cards were looked ahead from it.
        self.outlooks: dict[tuple[object, ...], Outlook] = {}

    @classmethod
    def general(cls, rules: GolfRules) -> "Planner":
        """For any rules. It also estimates the cards that a loss will leave."""
        return cls(network_of(network_name(rules)), _GENERAL_CARE[rules.open])

    @classmethod
    def usual(cls, rules: GolfRules) -> "Planner | None":
        """A stronger one, if these rules have a network of their own."""
        network = usual_network(rules)
        return cls(network, _USUAL_CARE[rules.open]) if network else None

    def best_plan(self, observation: Observation, worth: Worth = for_a_win) -> Task[Plan]:
        """Looks one more card ahead each time, while a rival is close and the effort allows."""
        plans = yield from self.plans(observation, worth)
        plans = _rivals(observation, plans, self.care.margin, worth)[: self.care.rivals]
        if plans[0].outlook.win < _LEAST_CHANCE:
            return plans[0]
        branches = sum(map(bool, observation.unseen))
        allowed = self.care.effort // (5 if plans[0].outlook.win < self.care.long_shot else 1)
        for depth in range(1, sum(observation.unseen) + 1):
            one_move = len({plan.run[:1] for plan in plans}) == 1
            if one_move or self.effort * max(1, branches - depth + 1) > allowed:
                break
            try:
                deeper = yield from self.deepened(observation, plans, depth)
            except OutOfEffort:
                break
            plans = _rivals(observation, deeper, self.care.margin, worth)
        return plans[0]

    def plans(self, observation: Observation, worth: Worth = for_a_win) -> Task[list[Plan]]:
        """For each legal move, the best runs that start with it."""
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
            plans += sorted(weighed, key=worth, reverse=True)[: self.care.runs]
        # In a look ahead, a second card may have yet to turn up. The empty run waits for it.
        if observation.stock or not plans or observation.face_down(observation.free):
            plans.append((yield from self._weighed(observation, (), observation.left)))
        return plans

    def deepened(self, observation: Observation, plans: list[Plan], depth: int) -> Task[list[Plan]]:
        """With outlooks averaged over the next `depth` unseen cards, or else `OutOfEffort`."""
        deeper = []
        for plan in plans:
            outlook = yield from self._ahead(observation, plan, depth)
            deeper.append(Plan(plan.run, plan.left, outlook))
        return deeper

    def _weighed(self, observation: Observation, run: Run, left: int) -> Task[Plan]:
        top = observation.ranks[run[-1]] if run else observation.top
        if (key := _key(observation, left, top, 0)) not in self.outlooks:
            self.outlooks[key] = self.network.outlook(observation, left, top)
        yield from self._spend()
        return Plan(run, left, self.outlooks[key])

    def _ahead(self, observation: Observation, plan: Plan, depth: int) -> Task[Outlook]:
        for slot in plan.run:
            observation = observation.after_play(slot)
            if turned := observation.face_down(observation.free):
                break
        else:
            turned = observation.face_down(observation.free)
        if not observation.left or not (turned or observation.stock):
            return plan.outlook
        if (key := _key(observation, observation.left, observation.top, depth)) in self.outlooks:
            return self.outlooks[key]
        win = cards = 0
        for rank, count in enumerate(observation.unseen):
            if not count:
                continue
            if self.effort > self.care.effort:
                raise OutOfEffort
            then = (
                observation.after_turning(turned[0], rank)
                if turned
                else observation.after_drawing(rank)
            )
            plans = yield from self.plans(then)
            if depth > 1:
                rivals = _rivals(then, plans, self.care.later_margin)[: self.care.rivals]
                plans = yield from self.deepened(then, rivals, depth - 1)
            best = max(plans, key=for_a_win).outlook
            win, cards = win + count * best.win, cards + count * best.cards
        unseen = sum(observation.unseen)
        self.outlooks[key] = Outlook(win // unseen, cards // unseen)
        return self.outlooks[key]

    def _spend(self) -> Task[None]:
        self.effort += 1
        if not self.effort % _YIELD_EVERY:
            yield min(self.effort / self.care.effort, 1)


def _key(observation: Observation, left: int, top: int, depth: int) -> tuple[object, ...]:
    # With no card to turn up, a draw comes next and buries the top.
    if observation.layout.rules.open:
        return left, observation.unseen, depth
    return left, observation.unseen, depth, top, observation.ranks


def _rivals(
    observation: Observation, plans: list[Plan], margin: int, worth: Worth = for_a_win
) -> list[Plan]:
    """The best plan, then those that the network can't be trusted to tell from it."""
    # The sort is stable, so a tie goes to a play before a draw, and to the lowest slot.
    best, *others = sorted(plans, key=worth, reverse=True)
    # The network's errors shrink as the deal's end gets surer, and so must the margin.
    margin = margin * 4 * best.outlook.win * (CERTAIN - best.outlook.win) // CERTAIN**2
    rivals = [best]
    for plan in others:
        # The order of the same cards matters only where they turn others up.
        same = observation.layout.rules.open and any(plan.left == rival.left for rival in rivals)
        if not same and worth(best) - worth(plan) < margin:
            rivals.append(plan)
    return rivals
