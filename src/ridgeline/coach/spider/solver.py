"""Solves Spider with every card known: one search between each deal of the stock and the next."""

from collections.abc import Sequence
from heapq import nsmallest
from itertools import islice

from ridgeline.coach.answers import Solution
from ridgeline.coach.spider.search import Node, Search, root_of
from ridgeline.coach.spider.tableau import WIDTH, card_count, rows_of, tableau_of
from ridgeline.coach.task import Task
from ridgeline.games.spider import Spider

_POSITIONS = 100_000
_MOST_WAITING = 300_000  # bounds the memory of a proof
_FIRST_BREADTH, _GROWTH, _MOST_BREADTH = 100, 3, 20_000
_REPEAT_COST = 20
_CARRIED = 8  # one in so many of the tableaus reached gets the next row
_YIELD_EVERY = 32


class _Budget:
    def __init__(self, positions: int) -> None:
        self.whole = self.left = positions

    def spend(self) -> bool:
        """Count a position, and say whether it is time to show progress."""
        self.left -= 1
        return not self.left % _YIELD_EVERY

    @property
    def progress(self) -> float:
        return min(1, 1 - self.left / self.whole)


def solution(position: Spider, effort: float = 1) -> Task[Solution]:
    root, rows = root_of(tableau_of(position, peek=True)), rows_of(position)
    if rows and card_count(root.tableau) < WIDTH:
        return Solution(False, [])
    budget, tried = _Budget(int(_POSITIONS * effort)), 0
    weight = 1 + len(rows) * (1 + 1 / _CARRIED)  # the positions that each unit of breadth takes
    while (most := min(int(budget.left / weight), _MOST_BREADTH)) > tried:
        breadth = min(max(tried * _GROWTH, _FIRST_BREADTH), most)
        if tried and breadth * (1 + _GROWTH) * weight > budget.left:
            breadth = most  # no broader try could follow, so this one takes all that is left
        if win := (yield from _beam_search(root, rows, breadth, budget)):
            return _won(win)
        if not tried and (proof := (yield from _exhaustive(root, rows, budget))):
            return proof
        tried = breadth
    return Solution(None, [])


def _won(node: Node) -> Solution:
    return Solution(True, [step.move for step in node.path()])


def _beam_search(
    root: Node, rows: Sequence[bytes], breadth: int, budget: _Budget
) -> Task[Node | None]:
    """Only the tidiest tableaus get the next row, so a failure proves nothing."""
    roots = [root]
    for row in rows:
        search, reached = Search(stock=True, repeat_cost=_REPEAT_COST), []
        for node in islice(search.walk(roots), breadth):
            reached.append(node)
            if budget.spend():
                yield budget.progress
        roots = []
        for node in nsmallest(breadth // _CARRIED + 1, reached, key=lambda node: node.cost):
            if card_count(node.tableau) >= WIDTH:  # the last deal may have taken a suit away
                roots.append(search.dealt(search.filled(node), row))
            if budget.spend():
                yield budget.progress
    for node in islice(Search(stock=False, repeat_cost=_REPEAT_COST).walk(roots), breadth):
        if not any(node.tableau):
            return node
        if budget.spend():
            yield budget.progress
    return None


def _exhaustive(root: Node, rows: Sequence[bytes], budget: _Budget) -> Task[Solution | None]:
    """Every move, and a deal wherever one is allowed. None when that is too much."""
    # Each deal to come multiplies the positions, so an early proof is seldom worth much trying.
    floor = budget.left - budget.left // (2 * 3 ** len(rows))
    roots = [root]
    for row in (*rows, b""):
        search, dealt = Search(stock=bool(row), thorough=True), []
        for node in search.walk(roots):
            if not any(node.tableau):
                return _won(node)
            if row and all(node.tableau):
                dealt.append(search.dealt(node, row))
            if budget.left <= floor or search.waiting > _MOST_WAITING:
                return None
            if budget.spend():
                yield budget.progress
        roots = dealt
    return Solution(False, [])
