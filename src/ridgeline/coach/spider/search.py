"""A best-first walk over the tableaus that can be reached without dealing."""

from collections.abc import Iterable, Iterator
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from ridgeline.coach.spider.tableau import (
    RANK,
    UNSEEN,
    WIDTH,
    Tableau,
    card_count,
    disorder,
    joined,
    run_of,
    without,
)
from ridgeline.games.patience import COLUMN, Shift
from ridgeline.games.solitaire import DRAW
from ridgeline.games.spider import RUN

STEP = 1  # what a move adds to the cost, which keeps solutions short


class Node(NamedTuple):
    cost: int  # the tableau's disorder, and the steps that led to it
    tableau: Tableau
    parent: "Node | None" = None
    shift: tuple[int, int, int] | None = None  # source, target and size; None for a deal

    def path(self) -> list["Node"]:
        """The nodes after the root, up to this one."""
        nodes, node = [], self
        while node.parent:
            nodes.append(node)
            node = node.parent
        return nodes[::-1]

    @property
    def move(self) -> str:
        if not self.shift:
            return DRAW
        source, target, size = self.shift
        return str(Shift(f"{COLUMN}{source + 1}", f"{COLUMN}{target + 1}", size))


def root_of(tableau: Tableau) -> Node:
    return Node(sum(map(disorder, tableau)), tableau)


class _Facts(dict[bytes, tuple[int, int, int, int]]):
    """A column's disorder, its run's length, its top rank, and the rank that the run goes on."""

    def __missing__(self, column: bytes) -> tuple[int, int, int, int]:
        run = run_of(column)
        top = column[-1] & RANK if column else -1
        facts = self[column] = disorder(column), run, top, top + run
        return facts


class _Move:
    """A move between two columns, whatever the other eight hold."""

    __slots__ = ("change", "clears", "left", "made", "size", "uses")

    def __init__(self, source: bytes, target: bytes, size: int, facts: _Facts) -> None:
        self.size, self.uses = size, 0
        self.left, self.made = without(source, size), joined(target, source[-size:])
        self.clears = len(self.made) < len(target) + size
        before = facts[source][0] + facts[target][0]
        self.change = facts[self.left][0] + facts[self.made][0] - before + STEP

    def taken(self, node: Node, source: int, target: int) -> Node:
        tableau = list(node.tableau)
        tableau[source], tableau[target] = self.left, self.made
        return Node(node.cost + self.change, tuple(tableau), node, (source, target, self.size))


class Search:
    """`thorough` tries every move, and otherwise only the likely ones.

    `repeat_cost` is added to a move's cost for each time that it was tried. Without it a search
    spends its budget on the combinations of a few moves that have nothing to do with each other.
    """

    def __init__(self, *, stock: bool, thorough: bool = False, repeat_cost: int = 0) -> None:
        self._stock, self._thorough, self._repeat_cost = stock, thorough, repeat_cost
        self._facts = _Facts()
        self._known_moves: dict[tuple[bytes, bytes], list[_Move]] = {}
        self.waiting = 0  # how many moves the walk has yet to try

    def walk(self, roots: Iterable[Node], barred: Iterable[Tableau] = ()) -> Iterator[Node]:
        """Each tableau once. It goes no further where an unseen card has turned up."""
        repeat_cost = self._repeat_cost
        seen = {tableau if self._stock else tuple(sorted(tableau)) for tableau in barred}
        heap: list[tuple[int, int, Node, _Move | None, int, int, int]] = [
            (root.cost, order, root, None, 0, 0, 0) for order, root in enumerate(roots)
        ]
        heapify(heap)
        order = 0
        while heap:
            cost, _, node, move, source, target, uses = heappop(heap)
            if move:
                if repeat_cost and move.uses > 2 * uses:
                    order -= 1
                    cost += repeat_cost * (move.uses - uses)
                    heappush(heap, (cost, order, node, move, source, target, move.uses))
                    continue
                node = move.taken(node, source, target)
            # Once the stock is gone, the order of the columns means nothing.
            key = node.tableau if self._stock else tuple(sorted(node.tableau))
            if key in seen:
                continue
            seen.add(key)
            self.waiting = len(heap)
            yield node
            if move:
                move.uses += 1
                if shows_unseen(move.left) or shows_unseen(move.made):
                    continue
            for move, source, target in self._moves(node.tableau):
                order -= 1
                cost = node.cost + move.change + repeat_cost * move.uses
                heappush(heap, (cost, order, node, move, source, target, move.uses))

    def _moves(self, tableau: Tableau) -> Iterator[tuple[_Move, int, int]]:
        facts, known = [*map(self._facts.__getitem__, tableau)], self._known_moves
        tops = [(target, fact[2]) for target, fact in enumerate(facts) if fact[1]]
        gaps = [target for target, column in enumerate(tableau) if not column]
        if not (self._thorough and self._stock):
            del gaps[1:]
        for source, low in tops:
            high, column = facts[source][3], tableau[source]
            for target in [target for target, top in tops if low < top <= high] + gaps:
                pair = column, tableau[target]
                moves = known.get(pair)
                if moves is None:
                    moves = known[pair] = self._between(*pair)
                for move in moves:
                    # Fewer than ten cards can't fill the columns, so the stock would never come.
                    if not (move.clears and self._stock and card_count(tableau) < WIDTH + RUN):
                        yield move, source, target

    def _between(self, source: bytes, target: bytes) -> list[_Move]:
        facts = self._facts
        _, run, low, _ = facts[source]
        if target:
            size = facts[target][2] - low
            lengthens = target[-1] == source[-size] + 1 and facts[target][1] + size > run
            sizes = [size] if self._thorough or size == run or lengthens else []
        elif self._thorough:
            sizes = [*range(1, run + 1)]
        else:
            sizes = [run] if run < len(source) else []
        return [_Move(source, target, size, facts) for size in sizes]

    def filled(self, node: Node) -> Node:
        """With every empty column filled as cheaply as can be, which takes ten cards."""
        facts = self._facts
        while b"" in node.tableau:
            choices = [
                (_Move(column, b"", size, facts), source)
                for source, column in enumerate(node.tableau)
                if len(column) > 1
                for size in (1, min(facts[column][1], len(column) - 1))
            ]
            move, source = min(choices, key=lambda choice: choice[0].change)
            node = move.taken(node, source, node.tableau.index(b""))
        return node

    def dealt(self, node: Node, row: bytes) -> Node:
        facts, cost = self._facts, node.cost
        tableau = tuple(joined(column, row[x : x + 1]) for x, column in enumerate(node.tableau))
        for old, new in zip(node.tableau, tableau, strict=True):
            cost += facts[new][0] - facts[old][0]
        return Node(cost, tableau, node)


def shows_unseen(column: bytes) -> bool:
    return column[-1] == UNSEEN if column else False
