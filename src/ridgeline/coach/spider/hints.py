"""Spider's hint: the first move of the best plan that the face-up cards allow."""

from collections.abc import Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from ridgeline.coach.answers import Hint, dead_end, none_found
from ridgeline.coach.spider.search import Node, Search, root_of, shows_unseen
from ridgeline.coach.spider.tableau import WIDTH, Tableau, card_count, run_of, tableau_of
from ridgeline.coach.task import Task, part
from ridgeline.games.patience import STOCK
from ridgeline.games.solitaire import DRAW
from ridgeline.games.spider import Spider
from ridgeline.i18n import _

_POSITIONS, _LAST_RESORT = 300, 4000
_YIELD_EVERY = 32
# What a plan ends in, best first.
_WIN, _TURN, _SUIT, _TIDY = range(4)


class _Plan(NamedTuple):
    aim: int
    end: Node
    complete: bool = False  # nothing that can be reached was left out

    @property
    def worth(self) -> tuple[int, int]:
        """Lowest is best."""
        return self.aim, self.end.cost


def hint(positions: Sequence[Spider]) -> Task[Hint]:
    tableau, stock = tableau_of(positions[-1], peek=False), bool(positions[-1].piles[STOCK])
    if stock and card_count(tableau) < WIDTH:
        return dead_end()
    plan = yield from part(_planned(tableau, stock), 0, 0.6)
    if plan.complete and plan.aim == _TIDY:
        return dead_end()
    steps, tried = plan.end.path(), _tried(positions, tableau)
    if steps and steps[0].tableau in tried:
        # A loop would have to repeat its moves, and can't if each repeat leads to a better plan.
        onward = yield from part(_planned(steps[0].tableau, stock), 0.6, 0.8)
        if onward.worth >= plan.worth:
            plan = yield from part(_planned(tableau, stock, tried), 0.8, 1)
            steps = plan.end.path()
    if steps:
        return Hint(steps[0].move, _reason(tableau, steps, plan.aim, stock))
    if positions[-1].can_draw():
        return Hint(DRAW, _("No better move was found, so deal a row."))
    return none_found()


def _tried(positions: Sequence[Spider], tableau: Tableau) -> list[Tableau]:
    """Where the player has gone from this very tableau before."""
    now, tableaus = positions[-1], []
    for position in reversed(positions):
        if (position.down, position.piles[STOCK]) != (now.down, now.piles[STOCK]):
            break
        tableaus.append(tableau_of(position, peek=False))
    return [later for later, earlier in pairwise(tableaus) if earlier == tableau]


def _planned(tableau: Tableau, stock: bool, barred: Sequence[Tableau] = ()) -> Task[_Plan]:
    plan = yield from part(_best(tableau, stock, barred, thorough=False), 0, 0.1 + 0.9 * stock)
    if stock or plan.aim < _TIDY:
        return plan
    last = yield from part(_best(tableau, stock, barred, thorough=True), 0.1, 1)
    return last if last.aim < _TIDY or last.complete else plan


def _best(
    tableau: Tableau, stock: bool, barred: Sequence[Tableau], *, thorough: bool
) -> Task[_Plan]:
    """While there is a stock, a plan that turns up no card ends ready to deal."""
    search, root = Search(stock=stock, thorough=thorough), root_of(tableau)
    limit, cards = _LAST_RESORT if thorough else _POSITIONS, card_count(tableau)
    best, count = None, 0
    for count, node in enumerate(islice(search.walk([root], barred), limit), 1):
        if not count % _YIELD_EVERY:
            yield count / limit
        plan = _Plan(_aim(node.tableau, cards, stock), node)
        if best and plan.worth >= best.worth:
            continue
        if stock and plan.aim == _TIDY:
            end = search.filled(node)
            if barred and any(step.tableau in barred for step in end.path()):
                continue
            plan = _Plan(_aim(end.tableau, cards, stock), end)
        if not best or plan.worth < best.worth:
            best = plan
    return (best or _Plan(_TIDY, root))._replace(complete=thorough and count < limit)


def _aim(tableau: Tableau, cards: int, stock: bool) -> int:
    if any(map(shows_unseen, tableau)):
        return _TURN
    if stock or card_count(tableau) == cards:
        return _TIDY
    return _SUIT if any(tableau) else _WIN


def _reason(tableau: Tableau, steps: Sequence[Node], aim: int, stock: bool) -> str:
    first = steps[0].tableau
    if card_count(first) < card_count(tableau):
        return _("Completes a suit.")
    if any(map(shows_unseen, first)):
        return _("Turns up a card.")
    if first.count(b"") > tableau.count(b""):
        return _("Empties a column.")
    assert steps[0].shift
    source, target, size = steps[0].shift
    if run_of(first[target]) > max(size, run_of(tableau[source])):
        return _("Makes a longer run in one suit.")
    if aim == _TURN:
        return _("A step toward turning up a card.")
    if card_count(steps[-1].tableau) < card_count(tableau):
        return _("A step toward completing a suit.")
    if stock and len(steps) == tableau.count(b""):
        return _("Fills an empty column, so that you can deal.")
    return _("Prepares for the next deal.") if stock else _("A step toward tidier columns.")
