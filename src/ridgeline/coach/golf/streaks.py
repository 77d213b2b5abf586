"""Finds the play that pays most under streak scoring, by moving sets of positions of equal points.

What the peaks have paid follows from the position, so the points here leave it out.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate

from ridgeline.coach.golf.solver import Sweep
from ridgeline.coach.golf.space import Space, is_member
from ridgeline.coach.task import Task, part
from ridgeline.games.golf import StreakScoring
from ridgeline.games.solitaire import DRAW

# This search holds about a thousand sets of positions at once.
SCORED_POSITION_LIMIT = 1_000_000
_YIELD_EVERY = 10

# For each number of points, a set of positions.
ByPoints = dict[int, int]


class _PointsTable:
    """The points of each position, kept small: a set for each bit of their place in a list."""

    def __init__(self, space: Space, by_points: ByPoints) -> None:
        self.points = [None, *by_points]
        sets = [0] * len(by_points).bit_length()
        for place, positions in enumerate(by_points.values(), 1):
            for bit in range(place.bit_length()):
                if place >> bit & 1:
                    sets[bit] |= positions
        self.sets = [*map(space.members, sets)]

    def __getitem__(self, index: int) -> int | None:
        return self.points[sum(is_member(index, s) << bit for bit, s in enumerate(self.sets))]


@dataclass
class _Stage:
    """The positions that were reached before the wanted streak was made, or those after it."""

    by_points: ByPoints
    # By rank: the positions in which no streak has begun with it at their present points. In the
    # others, a streak is worth no more now than it was before the draws since.
    untried: list[int]
    # Entry n has the best points with which a position was reached in n draws.
    tables: list[_PointsTable] = field(default_factory=list)

    def try_again(self, positions: int) -> None:
        self.untried = [untried | positions for untried in self.untried]

    def keep_best(self, new: ByPoints, wanted: int) -> None:
        """Each of the `wanted` positions, with its most points."""
        old, self.by_points, raised = self.by_points, {}, 0
        for points in sorted({*old, *new}, reverse=True):
            if positions := old.get(points, 0) & wanted:
                wanted ^= positions
            if better := new.get(points, 0) & wanted:
                wanted, raised, positions = wanted ^ better, raised | better, positions | better
            if positions:
                self.by_points[points] = positions
        self.try_again(raised)


class StreakSearch:
    def __init__(self, sweep: Sweep, scoring: StreakScoring, wanted_streak: int = 0) -> None:
        """Only wins with a streak of at least `wanted_streak` count."""
        self.sweep, self.space, self.scoring = sweep, sweep.space, scoring
        self.wanted_streak, start = wanted_streak, sweep.position
        cards = range(1, start.streak + len(start.left) + 1)
        self.for_streak = [0, *accumulate(map(scoring.card_points, cards))]  # by its length
        self.for_peaks = [0, *accumulate(scoring.peak_points)]  # by the number cleared
        self.by_peaks_cleared = self.space.by_count_cleared(scoring.peaks)
        self.before, self.after = (_Stage({}, [self.space.every] * 13) for _ in range(2))
        self.first_stage = self.after if start.longest >= wanted_streak else self.before
        self.first_points = start.untimed_score - self.for_peaks[len(scoring.peaks - start.left)]
        self.first_stage.by_points[self.first_points] = sweep.reached[0]

    def best_win(self) -> Task[list[str] | None]:
        """Of those that pay most, the one with the fewest draws. None if there is none."""
        found = yield from self.best_ending_in(1)
        return found[1] if found else None

    def best_ending_in(self, targets: int) -> Task[tuple[int, list[str]] | None]:
        """The best score in any of these positions, and the moves with the fewest draws to it."""
        tops, count = self.sweep.tops, len(self.sweep.tops)
        leading = yield from part(self.sweep.leading_to(targets), 0, 0.1)
        found: list[tuple[int, int, int]] = []  # the score, minus the draws, the position
        for draws in range(count):
            stages, done = (self.before, self.after), 0.1 + 0.9 * draws / count
            ends: list[ByPoints] = [defaultdict(int) for _ in stages]
            for stage, own_ends in zip(stages, ends, strict=True):
                streaks = self._streaks(stage, draws, leading[draws], own_ends, ends[-1])
                yield from part(streaks, done, done)
            hopeful = leading[draws + 1][tops[draws + 1]] if draws + 1 < count else targets
            for stage, own_ends in zip(stages, ends, strict=True):
                stage.keep_best(own_ends, hopeful)
                stage.tables.append(_PointsTable(self.space, stage.by_points))
            found += [(score, -draws, index) for score, index in self._scores(targets)]
            for stage in stages:
                self._draw(stage)
        if not found:
            return None
        score, minus_draws, index = max(found)
        return score, self._moves_to(index, -minus_draws)

    def _scores(self, targets: int) -> Iterator[tuple[int, int]]:
        """Each score that a target now has, with the index of one such."""
        for points, positions in self.after.by_points.items():
            for paid, with_peaks in zip(self.for_peaks, self.by_peaks_cleared, strict=True):
                if scoring := positions & targets & with_peaks:
                    yield points + paid, scoring.bit_length() - 1

    def _streak(self, draws: int, cards: int) -> tuple[int, bool]:
        """What so many cards in a row pay after so many draws, and whether they are enough."""
        begun = 0 if draws else self.sweep.position.streak
        gain = self.for_streak[begun + cards] - self.for_streak[begun]
        return gain, begun + cards >= self.wanted_streak

    def _streaks(
        self, stage: _Stage, draws: int, leading: list[int], ends: ByPoints, long_ends: ByPoints
    ) -> Task[None]:
        """Adds where every streak on this waste card ends."""
        plays, next_ranks = self.sweep.plays, self.sweep.next_ranks
        first_ranks = next_ranks[self.sweep.tops[draws]]
        # For each length: what it pays, and by the last rank, the positions not yet reached with
        # it. The starts with most points get there first.
        lengths = range(1, len(self.sweep.position.left) + 1)
        steps = [(*self._streak(draws, cards), [*leading]) for cards in lengths]
        for count, points in enumerate(sorted(stage.by_points, reverse=True)):
            if not count % _YIELD_EVERY:
                yield 0
            # By rank: the positions in which a card of it would go on the waste.
            waiting = {rank: stage.by_points[points] & stage.untried[rank] for rank in first_ranks}
            for gain, is_long, unreached in steps:
                longer: dict[int, int] = {}
                reached = 0
                for rank, positions in waiting.items():
                    after = 0
                    for free, stride in plays[rank]:
                        if able := positions & free:
                            after = after | able >> stride if after else able >> stride
                    if after := after & unreached[rank]:
                        unreached[rank] ^= after
                        reached = reached | after if reached else after
                        for other in next_ranks[rank]:
                            longer[other] = longer[other] | after if other in longer else after
                if not reached:
                    break
                (long_ends if is_long else ends)[points + gain] |= reached
                waiting = longer
        for rank in first_ranks:
            stage.untried[rank] = 0

    def _draw(self, stage: _Stage) -> None:
        drawn: ByPoints = defaultdict(int)
        for points, positions in stage.by_points.items():
            lower, paying = points - self.scoring.draw_cost, positions ^ positions & 1
            # The score stops at 0, where the points are minus what the peaks have paid.
            for paid, with_peaks in zip(self.for_peaks, self.by_peaks_cleared, strict=True):
                if lower < -paid and (at_zero := paying & with_peaks):
                    paying ^= at_zero
                    drawn[-paid] |= at_zero
                    stage.try_again(at_zero)
            if paying:
                drawn[lower] |= paying
        stage.by_points = drawn

    def _moves_to(self, index: int, draws: int) -> list[str]:
        """Found from the end, one streak at a time."""
        moves: list[str] = []
        stage, left = self.after, self.space.filled(index)
        for drawn in reversed(range(draws + 1)):
            slots, stage = self._last_streak(stage, drawn, left, index)
            for slot in slots:
                moves.append(self.sweep.position.cards[slot])
                left, index = left | 1 << slot, index + self.space.stride[slot]
            moves.append(DRAW)
        return moves[-2::-1]

    def _last_streak(
        self, stage: _Stage, draws: int, end_left: int, end_index: int
    ) -> tuple[list[int], _Stage]:
        """The streak that gave a position its points, last card first, and the stage before it."""
        wanted, earlier = stage.tables[draws][end_index], stage

        def is_start(left: int, index: int) -> bool:
            nonlocal earlier
            gain, is_long = self._streak(draws, (left ^ end_left).bit_count())
            for earlier in (stage, self.before) if is_long else (stage,):
                points = self._points_after(earlier, draws, left, index)
                if points is not None and points + gain == wanted:
                    return True
            return False

        return self.sweep.run_to(end_left, end_index, draws, is_start), earlier

    def _points_after(self, stage: _Stage, draws: int, left: int, index: int) -> int | None:
        """Just after so many draws."""
        if not draws:
            is_first = stage is self.first_stage and 1 << index == self.sweep.reached[0]
            return self.first_points if is_first else None
        if not left or (points := stage.tables[draws - 1][index]) is None:
            return None
        cleared = sum(not left >> peak & 1 for peak in self.scoring.peaks)
        return max(points - self.scoring.draw_cost, -self.for_peaks[cleared])
