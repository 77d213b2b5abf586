"""Says what to play next in a partly known deal, and what is certain about it."""

from dataclasses import dataclass

from ridgeline.coach.golf.solver import ALL_KNOWN, Sweep, Unknown
from ridgeline.coach.partial.deal import PartialDeal
from ridgeline.coach.partial.exploring import moves_to_next_look
from ridgeline.coach.partial.goals import Best, Score, SolverGoal, best_score
from ridgeline.coach.task import Task, part
from ridgeline.games.golf import Golf

# The positions of the sweeps that try every arrangement: 130 in three peaks, and 10 in Ridge.
_PROOF_BUDGET = 3_000_000


@dataclass(frozen=True)
class Prospect:
    """What best play reaches, in the goal's values."""

    goal: SolverGoal
    # With the known cards alone.
    sure: Best
    # However the unknown cards lie, for a player who knew them.
    least: int
    most: int

    @property
    def reachable(self) -> bool | None:
        """None where it depends on the unknown cards, or the goal is as much as possible."""
        wanted = self.goal.wanted
        if wanted is None or self.least < wanted <= self.most:
            return None
        return self.least >= wanted

    @property
    def settled(self) -> bool:
        """No unknown card needs to be looked at."""
        wanted = self.goal.wanted
        return self.sure.value >= (self.most if wanted is None else wanted)


@dataclass(frozen=True)
class Advice:
    moves: list[str]
    # The places of the cards to name after the moves. With none, the moves end this try.
    look: list[int]
    here: Prospect
    # After a restart. None where that is the same, or has no bearing on the advice.
    restarted: Prospect | None = None
    # The best score is that of a win. This is a higher one that needs none.
    without_win: int | None = None

    @property
    def restart(self) -> bool:
        """Whether to restart after the moves."""
        if self.look or not self.restarted:
            return False
        if self.here.goal.wanted is None:
            return self.restarted.sure.value > self.here.sure.value
        return self.restarted.reachable is not False


def prospect(deal: PartialDeal, goal: SolverGoal) -> Task[Prospect]:
    def best(position: Golf, unknown: Unknown = ALL_KNOWN) -> Task[Best]:
        sweep = Sweep(position, deal.space, unknown=unknown)
        yield from part(sweep.run(), 0, 0)
        return (yield from part(goal.best(sweep), 0, 0))

    sure = yield from best(deal.position, Unknown(deal.unknown.places))
    least = most = sure.value
    if deal.unknown.places and (goal.wanted is None or least < goal.wanted):
        # No arrangement does better than cards that are whichever rank is needed.
        most = (yield from best(deal.position, deal.unknown)).value
    bounds = Prospect(goal, sure, least, most)
    cost = deal.most_arrangements() * goal.cost(deal.position) * deal.space.size
    if bounds.settled or bounds.reachable is not None or cost > _PROOF_BUDGET:
        return bounds
    values = []
    for position in deal.arrangements():
        values.append((yield from best(position)).value)
        if goal.wanted is not None and min(values) < goal.wanted <= max(values):
            return bounds
    return Prospect(goal, sure, min(values), max(values))


def advise(deal: PartialDeal, goal: SolverGoal, *, may_restart: bool = True) -> Task[Advice]:
    """A player who follows it, restarts too, meets the goal if the deal allows that.

    Each try then turns up a new card, or ends with the goal met: whatever meets it leads to an
    unknown card by known ones, or needs none.
    """
    again = deal.restarted() if may_restart and deal.restarted() != deal else None
    here = yield from prospect(deal, goal)
    if here.settled and goal.wanted is not None:
        return Advice(here.sure.moves, [], here)
    restarted = None
    if here.reachable is False:
        restarted = (yield from prospect(again, goal)) if again else None
        if not restarted or restarted.reachable is False:
            # Playing only the known cards for points would throw away a deal that may be won.
            wasteful = isinstance(goal, Score) and deal.unknown.places
            return Advice([] if wasteful else here.sure.moves, [], here, restarted)
        if restarted.settled:
            return Advice([], [], here, restarted)
    if not here.settled:
        moves = [] if deal.to_look_at() else (yield from moves_to_next_look(deal, goal))
        if look := deal.to_look_at(deal.position.after_moves(moves)):
            return Advice(moves, look, here, restarted)
    if here.reachable is False:
        return Advice([], [], here, restarted)
    restarted = (yield from prospect(again, goal)) if again else None
    higher = (yield from _higher_without_win(deal, here)) if goal == Score() else None
    return Advice(here.sure.moves, [], here, restarted, higher)


def _higher_without_win(deal: PartialDeal, here: Prospect) -> Task[int | None]:
    sweep = Sweep(deal.position, deal.space, unknown=Unknown(deal.unknown.places))
    yield from part(sweep.run(), 1, 1)
    score = (yield from part(best_score(sweep, deal.space.every), 1, 1)).value
    return score if score > deal.position.after_moves(here.sure.moves).untimed_score else None
