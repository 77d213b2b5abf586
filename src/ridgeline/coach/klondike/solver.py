"""Solves Klondike with every card known."""

from heapq import heappop, heappush
from typing import NamedTuple

from ridgeline.coach.answers import Solution
from ridgeline.coach.klondike.moves import as_moves, with_fewer_draws, without_detours
from ridgeline.coach.klondike.space import (
    DUE,
    HOLDERS,
    LOWER,
    TALON,
    UNLIMITED,
    Parents,
    Space,
    State,
    Step,
    each,
    is_won,
    steps_to,
)
from ridgeline.coach.task import Task
from ridgeline.games.klondike import Klondike

_BUDGET = 330_000
_YIELD_EVERY = 250


class Weights(NamedTuple):
    """What makes a state less promising. Fitted on the first few hundred deals."""

    talon: int  # for each card in the stock or waste
    home: int  # for each card home: a credit
    passed: int  # for each card drawn past, where passes are limited
    over_lower: int  # in the last pass, for each waste card above a lower one of its suit
    over_holder: int  # likewise, for each card that it builds on


_WEIGHTS = {1: Weights(2, 5, 5, 10, 14), 3: Weights(12, 2, 2, 10, 6)}
_BASE, _FACE_DOWN, _DEPTH, _BURIED_HOLDER = 2, 10, 2, 3


def _blockers(pile: list[int]) -> tuple[int, int, bool]:
    """How often a card lies above a lower one of its suit, and above one that it builds on.

    Last, whether some card lies above so many of them that it can never leave.
    """
    below = over_lower = over_holder = 0
    locked = False
    for card in pile:
        lower, holders = bool(below & LOWER[card]), (below & HOLDERS[card]).bit_count()
        over_lower += lower
        over_holder += holders
        locked |= lower and holders == 2
        below |= card
    return over_lower, over_holder, locked


class Search:
    """Takes the most promising state at each depth in turn, over and over.

    Each sweep reaches as deep as a greedy player would, but no early mistake can hold the search
    for long. Only lost states are discarded, so a search that runs out of states is a proof.
    """

    def __init__(self, space: Space) -> None:
        self.space = space
        self.spent = 0
        self.steps: list[Step] = []
        self._weights = _WEIGHTS[space.fan]
        self._tableau_costs: dict[int, int] = {}
        self._wastes: dict[tuple[int, int], int | None] = {}

    def _tableau_cost(self, bases: int) -> int:
        if bases.bit_count() != 1:
            cost = sum(
                self._tableau_costs.get(base) or self._tableau_cost(base) for base in each(bases)
            )
        else:
            pile = [bases]
            while card := self.space.beneath.get(pile[-1]):
                pile.append(card)
            cost = _BASE + _BURIED_HOLDER * _blockers(pile[::-1])[1]
            cost += sum(_FACE_DOWN + _DEPTH * depth for depth in range(1, len(pile)))
        self._tableau_costs[bases] = cost
        return cost

    def _last_waste(self, talon: int, drawn: int) -> int | None:
        if (talon, drawn) not in self._wastes:
            lower, holders, locked = _blockers(self.space.waste(talon, drawn))
            cost = self._weights.over_lower * lower + self._weights.over_holder * holders
            self._wastes[talon, drawn] = None if locked else cost
        return self._wastes[talon, drawn]

    def _cost(self, state: State) -> int | None:
        """Lowest is best. None for a state that is lost."""
        bases, _, due, talon, drawn, recycles = state
        weights, size = self._weights, talon.bit_count()
        cost = 0 if recycles else self._last_waste(talon, drawn)
        if cost is None:
            return None
        if recycles != UNLIMITED:
            cost += weights.passed * (drawn - recycles * size)
        cost += self._tableau_costs.get(bases) or self._tableau_cost(bases)
        return cost + weights.talon * size - weights.home * self.space.foundations[due][2]

    def wins(self, start: State, budget: int) -> Task[bool | None]:
        """Looks at about `budget` states. A win is left in `steps`."""
        space = self.space
        parents: Parents = {start: None}
        depths: list[list[tuple[int, int, State]]] = [[(0, 0, start)]]
        self.spent = next_yield = 0
        while any(depths):
            for depth, waiting in enumerate(depths):
                if not waiting:
                    continue
                state = heappop(waiting)[2]
                if is_won(state):
                    self.steps = steps_to(state, parents)
                    return True
                if self.spent >= budget:
                    return None
                if self.spent >= next_yield:
                    next_yield += _YIELD_EVERY
                    yield self.spent / budget
                if depth + 1 == len(depths):
                    depths.append([])
                sure = space.any_order and state[TALON] & space.foundations[state[DUE]][0]
                steps = [-(sure & -sure)] if sure else space.steps(state)
                self.spent += 1 + len(steps)
                for step in steps:
                    child = space.after(state, step)
                    if child not in parents:
                        parents[child] = state, step
                        if (cost := self._cost(child)) is not None:
                            heappush(depths[depth + 1], (cost, -len(parents), child))
        return False


def solution(position: Klondike, effort: float = 1) -> Task[Solution]:
    space = Space(position)
    search = Search(space)
    winnable = yield from search.wins(space.start, int(_BUDGET * effort))
    if not winnable:
        return Solution(winnable, [])
    steps = yield from without_detours(space, search.steps)
    steps = yield from with_fewer_draws(space, steps)
    return Solution(True, (yield from as_moves(position, steps)))
