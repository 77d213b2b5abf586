"""Chooses the moves up to the next unknown card: those that do best over sampled deals."""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from ridgeline.cards import GONE, UNKNOWN
from ridgeline.coach import golf
from ridgeline.coach.counts import Counts
from ridgeline.coach.golf.solver import UNKNOWN_RANK, Sweep, Unknown
from ridgeline.coach.partial.deal import PartialDeal
from ridgeline.coach.partial.goals import Clear, Score, SolverGoal
from ridgeline.coach.task import Task, part
from ridgeline.games.golf import Golf
from ridgeline.games.solitaire import DRAW

# The positions of all the sweeps that vote. Three peaks get 80 sweeps, and Ridge 6.
_VOTING_BUDGET = 1_850_000
_SCORED_SAMPLES = 3

# The draws made, and the rank that is then on the waste.
Stop = tuple[int, int]


class _Stops(Sweep):
    """Finds every position in which known cards have just led to an unknown one."""

    def __init__(self, deal: PartialDeal) -> None:
        position, places = deal.position, deal.unknown.places
        self.unknown_stock = [place for place in position.stock if place in places]
        keep = len(position.cards) - self.unknown_stock[0] if self.unknown_stock else 0
        super().__init__(position, deal.space, keep, Unknown(places))
        self.showing = reduce(or_, (self.space.free[s] for s in places & position.left), 0)
        self.plays = [[(free & ~self.showing, stride) for free, stride in p] for p in self.plays]

    def find(self) -> Task[dict[Stop, int]]:
        stops, tried = {}, [0] * 13
        for draws, top in enumerate(self.tops):
            earlier = [*tried]
            self.reached.append(self._runs(self.reached[-1], top, tried) & ~self.showing)
            for rank, positions in enumerate(tried):
                new = positions ^ earlier[rank]
                after = reduce(or_, ((new & free) >> step for free, step in self.plays[rank]), 0)
                stops[draws, rank] = after & self.showing
            yield draws / len(self.tops)
        if self.unknown_stock:
            stops[len(self.tops), UNKNOWN_RANK] = self.reached[-1] & ~1
        return {stop: positions for stop, positions in stops.items() if positions}

    def moves_to_stop(self, stop: Stop, index: int) -> list[str]:
        draws, rank = stop
        if rank == UNKNOWN_RANK:
            moves = self.moves_to(index)
            return moves + [DRAW] * (draws - moves.count(DRAW))
        del self.reached[draws + 2 :]
        return self.moves_to(index, rank)


def moves_to_next_look(deal: PartialDeal, goal: SolverGoal) -> Task[list[str]]:
    """Empty if no unknown card is in reach. For a score, they may also end the deal without one."""
    if goal == Clear() and _knows_only_what_shows(deal):
        return (yield from _hinted(deal))
    sweep = _Stops(deal)
    stops = yield from part(sweep.find(), 0, 0.02)
    if not stops:
        return []
    for_points = isinstance(goal, Score) and deal.position.golf_rules.streak_scoring
    stop, index = yield from part(_most_voted(deal, goal, stops), 0.02, 0.4 if for_points else 1)
    moves = deal.up_to_a_look(sweep.moves_to_stop(stop, index))
    return (yield from part(_best_paying(deal, goal, moves), 0.4, 1)) if for_points else moves


def _knows_only_what_shows(deal: PartialDeal) -> bool:
    """That is the case that the hint was made for."""
    at = deal.position
    hidden = {*at.stock, *(slot for slot in at.left if not at.shows(slot))}
    unknown = {place for place, card in enumerate(deal.cards) if card == UNKNOWN}
    return bool(at.stock) and unknown == hidden and GONE not in deal.cards


def _hinted(deal: PartialDeal) -> Task[list[str]]:
    position, moves = deal.position, []
    while position.can_move() and not deal.to_look_at(position):
        move = (yield from part(golf.hint([position]), 0.5, 0.5)).move
        assert move
        position = position.after(move)
        moves.append(move)
    return moves


def _most_voted(
    deal: PartialDeal, goal: SolverGoal, stops: dict[Stop, int]
) -> Task[tuple[Stop, int]]:
    """Each milestone of each sample votes for the stops from which it can be reached."""
    space, votes = deal.space, {stop: Counts() for stop in stops}
    sweeps, done = _VOTING_BUDGET // space.size, 0
    for sample in deal.samples(sweeps):
        if done >= sweeps:
            break
        for positions, keep in goal.milestones(sample, space):
            sweep = Sweep(sample, space, keep)
            so_far = min(done / sweeps, 1)
            leading = yield from part(sweep.leading_to(positions), so_far, so_far)
            done += 1
            for (draws, rank), counts in votes.items():
                if draws < len(leading):
                    top = sweep.tops[draws] if rank == UNKNOWN_RANK else rank
                    counts.add(stops[draws, rank] & leading[draws][top])

    def ranked() -> Iterator[tuple[tuple[int, int, int], Stop, int]]:
        for stop, counts in votes.items():
            count, leaders = counts.most(stops[stop])
            index = space.with_fewest_cards(leaders)
            yield (count, -stop[0], -space.filled(index).bit_count()), stop, index

    _merit, stop, index = max(ranked())
    return stop, index


def _best_paying(deal: PartialDeal, goal: SolverGoal, voted: list[str]) -> Task[list[str]]:
    """The voted moves, or the start of a sample's best play if that pays more over the samples."""

    def best(position: Golf) -> Task[tuple[int, list[str]]]:
        sweep = Sweep(position, deal.space)
        yield from part(sweep.run(), 0.5, 0.5)
        return (yield from part(Score().best(sweep), 0.5, 0.5))

    samples = [*deal.samples(_SCORED_SAMPLES)]
    known: dict[tuple[int, tuple[str, ...]], int] = {}
    for number, sample in enumerate(samples):
        value, moves = yield from best(sample)
        known[number, tuple(deal.up_to_a_look(moves))] = value
    totals = dict.fromkeys([tuple(voted), *(moves for _number, moves in known)], 0)
    for start in totals if len(totals) > 1 else ():
        for number, sample in enumerate(samples):
            if (number, start) not in known:
                known[number, start] = (yield from best(sample.after_moves(start)))[0]
            totals[start] += known[number, start]
    # A score that has been set is not reached by stopping, or the known cards would prove it.
    useful = [
        start
        for start in totals
        if goal.wanted is None or deal.to_look_at(deal.position.after_moves(start))
    ]
    return [*max(useful, key=totals.__getitem__)]
