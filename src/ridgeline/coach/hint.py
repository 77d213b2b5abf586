"""The fair hint for TriPeaks and Ridge: a good move, found from what the player can see."""

from dataclasses import dataclass
from functools import cache
from itertools import islice

from ridgeline.coach.outlook import CERTAIN, Network, Outlook
from ridgeline.coach.reasons import reason
from ridgeline.coach.sight import Run, Sight
from ridgeline.coach.thought import Thought
from ridgeline.coach.weights import ridge, tripeaks
from ridgeline.games.golf import DRAW, Golf

# Limits on the work, which a typed-in deal could otherwise make vast.
_RUNS_FOLLOWED = 2000  # from each first card
_RUNS_WEIGHED = 40  # of those, the longest
_EFFORT = 600  # looking ahead stops at this many outlooks, or the like in runs followed

_RUNS_AN_OUTLOOK = 20
_OUTLOOKS_A_STEP = 20
_CLOSE = CERTAIN // 40  # at even odds, a move this near to the best deserves a look ahead
_RIVALS = 3


@dataclass(frozen=True)
class Hint:
    move: str
    reason: str


@dataclass(frozen=True)
class _Plan:
    run: Run
    left: int
    outlook: Outlook

    @property
    def worth(self) -> int:
        return self.outlook.worth


class _OutOfEffort(Exception):
    pass


@cache
def _network(game: str) -> Network:
    weights = {"tripeaks": tripeaks, "ridge": ridge}[game]
    return Network.read(weights.ROWS, weights.HEADS)


def hint(position: Golf) -> Thought[Hint | None]:
    """None when there is no legal move."""
    sight = Sight.of(position)
    if not sight.left or not (sight.stock or sight.plays()):
        return None
    run = (yield from _Planner(_network(position.id)).best_run(sight)) if sight.plays() else ()
    return Hint(position.cards[run[0]] if run else DRAW, reason(sight, run, position.streak))


def _rivals(sight: Sight, plans: list[_Plan]) -> list[Run]:
    """The runs that the network can't be trusted to tell apart, of plans sorted best first."""
    best = plans[0]
    # Its errors shrink as the deal's end gets surer, and so must the margin.
    margin = _CLOSE * 4 * best.outlook.win * (CERTAIN - best.outlook.win) // CERTAIN**2
    rivals = [best]
    for plan in plans[1:]:
        # The order of the same cards matters only when some of them turn others up.
        differs = not sight.layout.rules.open or all(plan.left != other.left for other in rivals)
        if differs and best.worth - plan.worth <= margin:
            rivals.append(plan)
    return [plan.run for plan in rivals[:_RIVALS]]


class _Planner:
    def __init__(self, network: Network) -> None:
        self.network = network
        self.effort = 0

    def best_run(self, sight: Sight) -> Thought[Run]:
        plans = yield from self._plans(sight)
        # The sort is stable, so a tie goes to a play before a draw, and to the lowest slot.
        plans.sort(key=lambda plan: -plan.worth)
        best = plans[0]
        rivals = _rivals(sight, plans)
        if len(rivals) == 1 or best.outlook.win == CERTAIN:
            return best.run
        try:
            worths = []
            for run in rivals:
                worths.append((yield from self._looking_ahead(sight, run)))
        except _OutOfEffort:
            return best.run
        return rivals[worths.index(max(worths))]

    def _plans(self, sight: Sight) -> Thought[list[_Plan]]:
        """For each legal move, the best run that starts with it."""
        outlooks: dict[tuple[int, int], Outlook] = {}
        plans = []
        for first in sight.plays():
            runs = []
            for found in islice(sight.runs(first), _RUNS_FOLLOWED):
                runs.append(found)
                if not len(runs) % _RUNS_AN_OUTLOOK:
                    yield from self._spend()
            runs.sort(key=lambda found: -len(found[0]))
            weighed = []
            for run, left in runs[:_RUNS_WEIGHED]:
                if (end := (left, sight.ranks[run[-1]])) not in outlooks:
                    outlooks[end] = self.network.outlook(sight, *end)
                    yield from self._spend()
                weighed.append(_Plan(run, left, outlooks[end]))
            plans.append(max(weighed, key=lambda plan: plan.worth))
        if sight.stock or not plans:
            plans.append(_Plan((), sight.left, self.network.outlook(sight, sight.left, sight.top)))
            yield from self._spend()
        return plans

    def _looking_ahead(self, sight: Sight, run: Run) -> Thought[int]:
        """A run's worth, averaged over the first unseen card that it leads to."""
        turned: list[int] = []
        for slot in run:
            sight = sight.after_play(slot)
            if turned := sight.face_down(sight.free):
                break
        if not turned and not sight.stock:
            return self.network.outlook(sight, sight.left, sight.top).worth
        total = 0
        for rank, count in enumerate(sight.unseen):
            if not count:
                continue
            if self.effort > _EFFORT:
                raise _OutOfEffort
            then = sight.after_turning(turned[0], rank) if turned else sight.after_drawing(rank)
            total += count * max(plan.worth for plan in (yield from self._plans(then)))
        return total // sum(sight.unseen)

    def _spend(self) -> Thought[None]:
        self.effort += 1
        if not self.effort % _OUTLOOKS_A_STEP:
            yield min(self.effort / _EFFORT, 1)
