"""Solves FreeCell by best-first search. No win is pruned away, so an empty queue proves a loss."""

from heapq import heappop, heappush

from ridgeline.cards import DECK
from ridgeline.coach.answers import Solution
from ridgeline.coach.freecell.board import (
    EDGE,
    TO_CELL,
    TO_GAP,
    TO_HOME,
    WON,
    Step,
    packed,
    settled,
    successors,
)
from ridgeline.coach.freecell.heuristic import MOVE, Heuristic
from ridgeline.coach.task import Task, part
from ridgeline.games.freecell import CELLS, FreeCell
from ridgeline.games.patience import FOUNDATION, Shift

BUDGET = 65_000  # boards met, at effort 1: proving deal 11982 impossible takes 61,643
# A point against a board for this many met with its foundations, so that a dead end is left.
_STALE = 40
_YIELD_EVERY = 20


def solution(position: FreeCell, effort: float = 1) -> Task[Solution]:
    found, _ = yield from search(position, int(BUDGET * effort))
    return found


def search(position: FreeCell, budget: int) -> Task[tuple[Solution, int]]:
    """The answer, and how many boards were met on the way to it."""
    wanted, cells, *columns = packed(position).split(EDGE)
    steps: list[Step] = []
    start = settled(wanted, cells, columns, steps)
    parents, queue, heuristic, opened = {start: b""}, [(0, 0, start)], Heuristic(), 0
    met: dict[bytes, int] = {}
    while WON not in parents:
        if not queue:
            return Solution(False, []), len(parents)
        if len(parents) >= budget:
            return Solution(None, []), len(parents)
        opened += 1
        if not opened % _YIELD_EVERY:
            yield len(parents) / budget
        _, spent, board = heappop(queue)
        spent += MOVE
        for _, child in successors(board):
            if child not in parents:
                parents[child] = board
                alike = met[child[:4]] = met.get(child[:4], 0) + 1
                heappush(queue, (spent + heuristic.of(child) + alike // _STALE, spent, child))
    done = min(len(parents) / max(budget, 1), 1)
    moves = yield from part(_moves(position, steps, start, parents), done, done)
    return Solution(True, moves), len(parents)


def _moves(
    position: FreeCell, opening: list[Step], board: bytes, parents: dict[bytes, bytes]
) -> Task[list[str]]:
    """The real moves of a win that has been found. The `opening` leads to the first `board`."""
    path, steps = [WON], [*opening]
    while path[-1] != board:
        path.append(parents[path[-1]])
    left = {met: distance for distance, met in enumerate(path)}
    while board != WON:
        # The search may have come the long way round to a board that is one move off.
        more, board = min(successors(board), key=lambda way: left.get(way[1], len(path)))
        steps += more
        if not left[board] % _YIELD_EVERY:
            yield 1
    moves: list[str] = []
    for step in steps:
        shift = _shift(position, step)
        position = position.shifted(shift)
        moves.append(str(shift))
        if not len(moves) % _YIELD_EVERY:
            yield 1
    return moves


def _shift(position: FreeCell, step: Step) -> Shift:
    card, target = step
    key = position.cards.index(DECK[card])
    source, pile = next((name, pile) for name, pile in position.piles.items() if key in pile)
    if target == TO_HOME:
        return Shift(source, FOUNDATION)
    places = CELLS if target == TO_CELL else position.columns()
    top = None if target in (TO_CELL, TO_GAP) else DECK[target]
    place = next(place for place in places if position.top(place) == top)
    return Shift(source, place, len(pile) - pile.index(key))
