"""Finds the win that pays most under streak scoring, by moving sets of positions of equal points.

What the peaks have paid follows from the position, so the points here leave it out.
"""

from collections import defaultdict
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


class StreakSearch:
    def __init__(self, sweep: Sweep, scoring: StreakScoring) -> None:
        self.sweep, self.space, self.scoring = sweep, sweep.space, scoring
        cards = range(1, len(sweep.position.left) + 1)
        self.for_streak = [0, *accumulate(map(scoring.card_points, cards))]  # by its length
        self.for_peaks = [0, *accumulate(scoring.peak_points)]  # by the number cleared
        self.by_peaks_cleared = self.space.by_count_cleared(scoring.peaks)
        # By rank: the positions in which no streak has begun with it at their present points.
        self.untried = [self.space.every] * 13
        # Entry n has the best points with which a position was reached before the nth draw.
        self.tables: list[_PointsTable] = []

    def best_win(self) -> Task[list[str]]:
        """The deal has to be winnable."""
        tops, count = self.sweep.tops, len(self.sweep.tops)
        winnable = yield from part(self.sweep.leading_to(1), 0, 0.1)
        wins: list[tuple[int, int]] = []  # the points, and minus the draws
        by_points = {0: self.sweep.reached[0]}
        for draws, top in enumerate(tops):
            streaks = self._streaks(by_points, top, winnable[draws])
            ends = yield from part(streaks, 0.1 + 0.9 * draws / count, 0.1 + 0.9 * draws / count)
            hopeful = winnable[draws + 1][tops[draws + 1]] if draws + 1 < count else 1
            by_points = self._best_of(by_points, ends, hopeful)
            self.tables.append(_PointsTable(self.space, by_points))
            if (points := self.tables[-1][0]) is not None:
                wins.append((points, -draws))
            by_points = self._after_draw(by_points)
        return self._moves_to_win(-max(wins)[1])

    def _streaks(self, starts: ByPoints, top: int, winnable: list[int]) -> Task[ByPoints]:
        """Where every streak on this waste card ends."""
        plays, next_ranks = self.sweep.plays, self.sweep.rules.next_ranks
        # By the streak's length and last rank. The starts with most points get there first.
        unreached = [[*winnable] for _length in self.for_streak]
        ends: ByPoints = defaultdict(int)
        for count, points in enumerate(sorted(starts, reverse=True)):
            if not count % _YIELD_EVERY:
                yield 0
            # By rank: the positions in which a card of it would go on the waste.
            waiting = {rank: starts[points] & self.untried[rank] for rank in next_ranks[top]}
            for length in range(1, len(self.for_streak)):
                longer: dict[int, int] = {}
                wanted, reached = unreached[length], 0
                for rank, positions in waiting.items():
                    after = 0
                    for free, stride in plays[rank]:
                        if able := positions & free:
                            after = after | able >> stride if after else able >> stride
                    if after := after & wanted[rank]:
                        wanted[rank] ^= after
                        reached = reached | after if reached else after
                        for other in next_ranks[rank]:
                            longer[other] = longer[other] | after if other in longer else after
                if not reached:
                    break
                ends[points + self.for_streak[length]] |= reached
                waiting = longer
        for rank in next_ranks[top]:
            self.untried[rank] = 0
        return ends

    def _best_of(self, old: ByPoints, new: ByPoints, wanted: int) -> ByPoints:
        """Each of the `wanted` positions with its most points."""
        best, raised = {}, 0
        for points in sorted({*old, *new}, reverse=True):
            if positions := old.get(points, 0) & wanted:
                wanted ^= positions
            if better := new.get(points, 0) & wanted:
                wanted, raised, positions = wanted ^ better, raised | better, positions | better
            if positions:
                best[points] = positions
        self._try_again(raised)
        return best

    def _after_draw(self, by_points: ByPoints) -> ByPoints:
        after: ByPoints = defaultdict(int)
        for points, positions in by_points.items():
            lower, paying = points - self.scoring.draw_cost, positions ^ positions & 1
            # The score stops at 0, where the points are minus what the peaks have paid.
            for paid, with_peaks in zip(self.for_peaks, self.by_peaks_cleared, strict=True):
                if lower < -paid and (at_zero := paying & with_peaks):
                    paying ^= at_zero
                    after[-paid] |= at_zero
                    self._try_again(at_zero)
            if paying:
                after[lower] |= paying
        return after

    def _try_again(self, positions: int) -> None:
        """Otherwise a streak is worth no more now than it was before the draws since."""
        self.untried = [untried | positions for untried in self.untried]

    def _moves_to_win(self, draws: int) -> list[str]:
        """Found from the end, one streak at a time."""
        moves: list[str] = []
        left = index = 0
        for drawn in reversed(range(draws + 1)):
            for slot in self._last_streak(drawn, left, index):
                moves.append(self.sweep.position.cards[slot])
                left, index = left | 1 << slot, index + self.space.stride[slot]
            moves.append(DRAW)
        return moves[-2::-1]

    def _last_streak(self, draws: int, end_left: int, end_index: int) -> list[int]:
        """The streak after so many draws that gave a position its best points, last card first."""
        wanted = self.tables[draws][end_index]

        def is_start(left: int, index: int) -> bool:
            points = self._points_after(draws, left, index)
            length = (left ^ end_left).bit_count()
            return points is not None and points + self.for_streak[length] == wanted

        return self.sweep.run_to(end_left, end_index, draws, is_start)

    def _points_after(self, draws: int, left: int, index: int) -> int | None:
        """Just after so many draws."""
        if not draws:
            return 0 if 1 << index == self.sweep.reached[0] else None
        if not left or (points := self.tables[draws - 1][index]) is None:
            return None
        cleared = sum(not left >> peak & 1 for peak in self.scoring.peaks)
        return max(points - self.scoring.draw_cost, -self.for_peaks[cleared])
