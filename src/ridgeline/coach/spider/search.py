"""A best-first walk over the layouts that can be reached without dealing."""

from collections.abc import Iterable, Iterator
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from ridgeline.coach.spider.layout import (
    RANK,
    UNSEEN,
    WIDTH,
    Layout,
    card_count,
    disorder,
    joined,
    run_of,
    without,
)
from ridgeline.games.patience import COLUMN, Shift
from ridgeline.games.solitaire import DRAW
from ridgeline.games.spider import RUN

STEP = 1  # what a move adds to the cost, which keeps lines short


class Node(NamedTuple):
    cost: int  # the layout's disorder, and the steps that led to it
    layout: Layout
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


def root_of(layout: Layout) -> Node:
    return Node(sum(map(disorder, layout)), layout)


class _Facts(dict[bytes, tuple[int, int, int, int]]):
    """A column's disorder, its run's length, its top rank, and the rank that the run goes on."""

    def __missing__(self, column: bytes) -> tuple[int, int, int, int]:
        run = run_of(column)
        top = column[-1] & RANK if column else -1
        facts = self[column] = disorder(column), run, top, top + run
        return facts


class _Way:
    """A move between two columns, whatever the other eight hold."""

    __slots__ = ("change", "clears", "left", "made", "size", "uses")

    def __init__(self, source: bytes, target: bytes, size: int, facts: _Facts) -> None:
        self.size, self.uses = size, 0
        self.left, self.made = without(source, size), joined(target, source[-size:])
        self.clears = len(self.made) < len(target) + size
        before = facts[source][0] + facts[target][0]
        self.change = facts[self.left][0] + facts[self.made][0] - before + STEP

    def taken(self, node: Node, source: int, target: int) -> Node:
        layout = list(node.layout)
        layout[source], layout[target] = self.left, self.made
        return Node(node.cost + self.change, tuple(layout), node, (source, target, self.size))


class Search:
    """`thorough` tries every move, and otherwise only the likely ones.

    `boredom` is added to a move's cost for each time that it was tried. Without it a search drowns
    in the combinations of a few moves that have nothing to do with each other.
    """

    def __init__(self, *, stock: bool, thorough: bool = False, boredom: int = 0) -> None:
        self._stock, self._thorough, self._boredom = stock, thorough, boredom
        self._facts = _Facts()
        self._ways: dict[tuple[bytes, bytes], list[_Way]] = {}
        self.waiting = 0  # how many moves the walk has yet to try

    def walk(self, roots: Iterable[Node], barred: Iterable[Layout] = ()) -> Iterator[Node]:
        """Each layout once. It goes no further where an unseen card has turned up."""
        boredom = self._boredom
        seen = {layout if self._stock else tuple(sorted(layout)) for layout in barred}
        heap: list[tuple[int, int, Node, _Way | None, int, int, int]] = [
            (root.cost, order, root, None, 0, 0, 0) for order, root in enumerate(roots)
        ]
        heapify(heap)
        order = 0
        while heap:
            cost, _, node, way, source, target, uses = heappop(heap)
            if way:
                if boredom and way.uses > 2 * uses:
                    order -= 1
                    cost += boredom * (way.uses - uses)
                    heappush(heap, (cost, order, node, way, source, target, way.uses))
                    continue
                node = way.taken(node, source, target)
            # Once the stock is gone, the order of the columns means nothing.
            key = node.layout if self._stock else tuple(sorted(node.layout))
            if key in seen:
                continue
            seen.add(key)
            self.waiting = len(heap)
            yield node
            if way:
                way.uses += 1
                if shows_unseen(way.left) or shows_unseen(way.made):
                    continue
            for way, source, target in self._moves(node.layout):
                order -= 1
                cost = node.cost + way.change + boredom * way.uses
                heappush(heap, (cost, order, node, way, source, target, way.uses))

    def _moves(self, layout: Layout) -> Iterator[tuple[_Way, int, int]]:
        facts, known = [*map(self._facts.__getitem__, layout)], self._ways
        tops = [(target, fact[2]) for target, fact in enumerate(facts) if fact[1]]
        gaps = [target for target, column in enumerate(layout) if not column]
        if not (self._thorough and self._stock):
            del gaps[1:]
        for source, low in tops:
            high, column = facts[source][3], layout[source]
            for target in [target for target, top in tops if low < top <= high] + gaps:
                pair = column, layout[target]
                ways = known.get(pair)
                if ways is None:
                    ways = known[pair] = self._between(*pair)
                for way in ways:
                    # Fewer than ten cards can't fill the columns, so the stock would never come.
                    if not (way.clears and self._stock and card_count(layout) < WIDTH + RUN):
                        yield way, source, target

    def _between(self, source: bytes, target: bytes) -> list[_Way]:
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
        return [_Way(source, target, size, facts) for size in sizes]

    def filled(self, node: Node) -> Node:
        """With every empty column filled as cheaply as can be, which takes ten cards."""
        facts = self._facts
        while b"" in node.layout:
            choices = [
                (_Way(column, b"", size, facts), source)
                for source, column in enumerate(node.layout)
                if len(column) > 1
                for size in (1, min(facts[column][1], len(column) - 1))
            ]
            way, source = min(choices, key=lambda choice: choice[0].change)
            node = way.taken(node, source, node.layout.index(b""))
        return node

    def dealt(self, node: Node, row: bytes) -> Node:
        facts, cost = self._facts, node.cost
        layout = tuple(joined(column, row[x : x + 1]) for x, column in enumerate(node.layout))
        for old, new in zip(node.layout, layout, strict=True):
            cost += facts[new][0] - facts[old][0]
        return Node(cost, layout, node)


def shows_unseen(column: bytes) -> bool:
    return column[-1] == UNSEEN if column else False
