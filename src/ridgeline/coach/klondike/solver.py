"""Solves Klondike with every card known."""

from dataclasses import replace
from heapq import heappop, heappush
from typing import NamedTuple

from ridgeline.coach.answers import Solution
from ridgeline.coach.klondike.blocked import EasierGame
from ridgeline.coach.klondike.moves import as_moves, with_fewer_draws, without_detours
from ridgeline.coach.klondike.plays import Play, played, plays
from ridgeline.coach.klondike.space import (
    BASES,
    HOLDERS,
    LOWER,
    UNLIMITED,
    Parents,
    Space,
    State,
    Step,
    each,
    is_won,
    path_to,
)
from ridgeline.coach.task import Task, part
from ridgeline.games.klondike import Klondike

_BUDGET = 195_000
# Shares of the budget: for a first try, and then for the same cards under the freest rules.
_FIRST_TRY, _FREEST_TRY = 0.05, 0.35
_EASIER_COST = 4  # a state of the easier game takes about as long as this many others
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
_CROWDED = 20  # for each doubling of the states found with the same bases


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


class _Found:
    """The states that were kept, to tell whether a new one offers anything that they don't."""

    def __init__(self, space: Space) -> None:
        self._space = space
        self._talons: dict[tuple[int, int], list[int]] = {}
        self._reached: dict[int, int] = {}

    def adds(self, state: State) -> bool:
        """Keeps the state, if it adds something."""
        bases, _, due, talon, drawn, recycles = state
        if self._space.any_order:
            # A card is no worse in the talon than in a column, where it can still be put.
            talons = self._talons.setdefault((bases, due), [])
            for other in talons:
                if talon & other == talon:
                    return False
            talons.append(talon)
        elif recycles == UNLIMITED:
            # How far the stock is drawn only matters for which cards can be taken next.
            now, later = self._space.reach(talon, drawn)
            cards = due << 52 | bases | talon  # no base ever was in the talon
            reached = self._reached.get(cards, 0)
            if reached and not (now | later) & ~reached:
                return False
            self._reached[cards] = reached | now | later
        return True


class Search:
    """Takes the most promising state at each depth in turn, over and over.

    Each sweep reaches as deep as a greedy player would, but no early mistake can hold the search
    for long. A state is only discarded if it is lost, or no better than one that is kept, so a
    search that runs out of states is a proof.
    """

    def __init__(self, space: Space, easier: EasierGame | None = None) -> None:
        self.space = space
        self._easier = easier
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

    def _judge(self, easier: EasierGame, tops: int, budget: int) -> Task[None]:
        tried, done = easier.tried, self.spent / budget
        limit = tried + (budget - self.spent) // _EASIER_COST
        yield from part(easier.loses(tops, limit), done, done)
        self.spent += (easier.tried - tried) * _EASIER_COST

    def wins(self, start: State, budget: int, *, spread: bool = False) -> Task[bool | None]:
        """Looks at about `budget` states. A win is left in `steps`.

        To `spread` is to put off states whose bases are common. It finds easy wins later, and
        hard ones sooner.
        """
        space, easier, found = self.space, self._easier, _Found(self.space)
        crowds: dict[int, int] = {}
        parents: Parents[Play] = {start: None}
        depths: list[list[tuple[int, int, State]]] = [[(0, 0, start)]]
        self.spent = next_yield = 0
        while any(depths):
            for depth, waiting in enumerate(depths):
                if not waiting:
                    continue
                state = heappop(waiting)[2]
                if is_won(state):
                    self.steps = [step for play in path_to(state, parents) for step in play]
                    return True
                if self.spent >= budget:
                    return None
                if self.spent >= next_yield:
                    next_yield = self.spent + _YIELD_EVERY
                    yield self.spent / budget
                if easier:
                    tops = easier.tops(state)
                    if tops not in easier.lost:
                        yield from self._judge(easier, tops, budget)
                    if easier.lost.get(tops):
                        continue
                if depth + 1 == len(depths):
                    depths.append([])
                self.spent += 1
                for play in plays(space, state):
                    child, steps = played(space, state, play)
                    self.spent += len(steps)
                    if child in parents or not found.adds(child):
                        continue
                    parents[child] = state, steps
                    if (cost := self._cost(child)) is not None:
                        if spread:
                            crowd = crowds[child[BASES]] = crowds.get(child[BASES], 0) + 1
                            cost += _CROWDED * crowd.bit_length()
                        heappush(depths[depth + 1], (cost, -len(parents), child))
        return False


def _verdict(position: Klondike, search: Search, budget: int) -> Task[bool | None]:
    start, done = search.space.start, _FIRST_TRY
    first = min(budget, int(_BUDGET * _FIRST_TRY))
    winnable = yield from part(search.wins(start, first), 0, done)
    if winnable is not None or first == budget:
        return winnable
    left = budget - first
    if not search.space.any_order:
        # Draw one with any number of passes allows every win of the other rules, and is quicker
        # to prove lost.
        space = Space(replace(position, options=Klondike.with_defaults({"draw": 1})))
        freest = Search(space, EasierGame(space))
        trying = freest.wins(space.start, int(left * _FREEST_TRY), spread=True)
        done += _FREEST_TRY
        if (yield from part(trying, _FIRST_TRY, done)) is False:
            return False
        left -= freest.spent
    return (yield from part(search.wins(start, left, spread=True), done, 1))


def solution(position: Klondike, effort: float = 1) -> Task[Solution]:
    space = Space(position)
    search = Search(space, EasierGame(space))
    winnable = yield from _verdict(position, search, int(_BUDGET * effort))
    if not winnable:
        return Solution(winnable, [])
    steps = yield from without_detours(space, search.steps)
    steps = yield from with_fewer_draws(space, steps)
    return Solution(True, (yield from as_moves(position, steps)))
