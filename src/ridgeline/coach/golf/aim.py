"""Estimates the stars that a deal will earn after a run, so that a hint can aim at the goals.

It works from the player's observation and from what the goals tell the player, so it is fair.
"""

from collections.abc import Sequence
from math import exp

from ridgeline.cards import RANKS
from ridgeline.coach.golf.observation import FACE_DOWN, Observation, Run, slots_in
from ridgeline.coach.golf.outlook import CERTAIN, Outlook, network_name, network_of
from ridgeline.games.goals import (
    ClearCards,
    ClearPeaks,
    ClearRanks,
    Goal,
    MakeStreak,
    ReachScore,
    WinWithStock,
)
from ridgeline.games.golf import Golf

# Rough figures of usual play. `benchmarks/journey.py` measures what they gain.
_STREAK_GOES_ON, _TURNED_CARD_PLAYS = 0.58, 0.4
_USUAL_PLACE_IN_A_STREAK = 2.3


def _rising(x: float) -> float:
    """From 0 to 1, and a half at 0."""
    return 1 / (1 + exp(min(-x, 50)))


class Aim:
    def __init__(self, position: Golf, goals: Sequence[Goal]) -> None:
        self.position, self.seen = position, Observation.of(position)
        self.network = network_of(network_name(position.golf_rules))
        self.goals = [g for g in goals if not g.is_met(position) and g.is_possible(position)]

    def worth(self, run: Run, left: int, outlook: Outlook) -> int:
        """The share of the open goals that will be met, out of CERTAIN."""
        chances = [self._chance(goal, run, left, outlook) for goal in self.goals]
        return int(CERTAIN * sum(chances) / len(chances))

    def _chance(self, goal: Goal, run: Run, left: int, outlook: Outlook) -> float:
        win, cards = outlook.win / CERTAIN, left.bit_count()
        staying = min(outlook.cards / max(CERTAIN - outlook.win, 1), cards)  # if the deal is lost
        match goal:
            case MakeStreak(length):
                return self._streak_chance(length, run, left)
            case ReachScore(points):
                won, lost = (self._score_chance(points, run, left, n) for n in (0, staying))
                return win * won + (1 - win) * lost
            case WinWithStock(kept):
                if self.seen.stock - (not run) < kept:
                    return 0
                top = self.seen.ranks[run[-1]] if run else self.seen.top
                shorter = self.seen._replace(stock=self.seen.stock - kept)
                return self.network.outlook(shorter, left, top).win / CERTAIN
            case ClearCards(count):
                spare = len(self.seen.ranks) - count
                lost = 1 if cards <= spare else _rising((spare + 0.5 - staying) / (1 + staying / 4))
            case ClearPeaks() | ClearRanks():
                needed = self._cards_needed(goal, left)
                lost = (1 - staying / (cards + 1)) ** (needed / 2)
            case _:
                lost = 0
        return win + (1 - win) * lost

    def _streak_after(self, run: Run) -> int:
        return self.position.streak + len(run) if run else 0

    def _streak_chance(self, length: int, run: Run, left: int) -> float:
        lacking, cards = length - self._streak_after(run), left.bit_count()
        if lacking <= 0:
            return 1
        later = 1 - exp(-max(0, cards - length + 1) * _STREAK_GOES_ON ** (length - 1))
        turns_up = any(self.seen.face_down(self.seen.layout.freed(slot, left)) for slot in run)
        now = _TURNED_CARD_PLAYS**lacking if turns_up and lacking <= cards else 0
        return now + (1 - now) * later

    def _score_chance(self, points: int, run: Run, left: int, staying: float) -> float:
        """If so many cards stay. Without streak scoring it takes a win."""
        scoring, cards = self.position.golf_rules.streak_scoring, left.bit_count()
        if scoring is None:
            return float(not staying)
        before = len(scoring.peaks - self.position.left)
        cleared = sum(not left >> peak & 1 for peak in scoring.peaks)
        streak = range(self.position.streak + 1, self._streak_after(run) + 1)
        score = self.position.untimed_score + sum(map(scoring.card_points, streak))
        if score + sum(scoring.peak_points[before:cleared]) >= points:
            return 1
        a_card = scoring.first_card + scoring.rise * (_USUAL_PLACE_IN_A_STREAK - 1)
        in_the_end = max(cleared, len(scoring.peaks) - round(staying**0.5))
        score += sum(scoring.peak_points[before:in_the_end])
        return _rising((score + a_card * (cards - staying) - points) / (a_card * (cards / 4 + 0.3)))

    def _cards_needed(self, goal: ClearPeaks | ClearRanks, left: int) -> float:
        """How many cards have to go first, with the goal's own."""
        layout, ranks, wanted, hidden = self.seen.layout, self.seen.ranks, 0, 0
        if isinstance(goal, ClearPeaks):
            peaks = [slot for slot, covered in enumerate(layout.covered) if not covered]
            peaks.sort(key=lambda peak: (left & (layout.over[peak] | 1 << peak)).bit_count())
            slots = peaks[: goal.count]
        else:
            shown = (slot for slot in slots_in(self.seen.left) if ranks[slot] != FACE_DOWN)
            slots = [slot for slot in shown if RANKS[ranks[slot]] in goal.ranks]
            done, needed = goal.progress(self.position)
            hidden = needed - done - len(slots)
        for slot in slots:
            wanted |= left & (layout.over[slot] | 1 << slot)
        return wanted.bit_count() + (left ^ wanted).bit_count() * hidden / (hidden + 1)
