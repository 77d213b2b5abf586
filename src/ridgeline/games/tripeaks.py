"""TriPeaks: three peaks, the ranks wrap from king to ace, and streaks pay."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from ridgeline.games.events import Event, PeakCleared
from ridgeline.games.golf import Golf, Slot, StreakScoring
from ridgeline.games.options import Option, Options
from ridgeline.games.rules import ScoreLines
from ridgeline.games.solitaire import DRAW
from ridgeline.games.words import Phrase
from ridgeline.i18n import N_, _

PEAKS = frozenset({0, 1, 2})
PEAK_POINTS = (15, 15, 30)
DRAW_COST = UNDO_COST = 5
TIME_BONUS = 300

_CHEERS = (N_("First peak!"), N_("Second peak!"), N_("Last peak!"))
_ROWS = (
    (1.5, 4.5, 7.5),
    (1, 2, 4, 5, 7, 8),
    tuple(x + 0.5 for x in range(9)),
    tuple(range(10)),
)


def _slots() -> tuple[Slot, ...]:
    """Each card lies under the two that are half a card to either side in the next row."""
    spots = [(x, y, place) for y, row in enumerate(_ROWS) for place, x in enumerate(row, 1)]
    return tuple(
        Slot(
            x,
            y,
            tuple(i for i, (u, v, _place) in enumerate(spots) if v == y + 1 and abs(u - x) == 0.5),
            Phrase(N_("row {row}, card {card}"), row=y + 1, card=place)
            if y
            else Phrase(N_("peak {number}"), number=place),
        )
        for x, y, place in spots
    )


@dataclass(frozen=True)
class TriPeaks(Golf):
    id = "tripeaks"
    name = N_("TriPeaks")
    offers = (
        Option("scoring", N_("Scoring"), "streak", {"streak": N_("Streak"), "off": N_("Off")}),
        Option("timed", N_("Timed"), False, note=N_("A win pays 300, less one for each second.")),
    )
    slots = _slots()
    wraps = True
    open = False
    streak_scoring = StreakScoring(PEAKS, PEAK_POINTS, DRAW_COST)
    rule_set_labels: ClassVar = {"timed": N_("timed")}

    points: int = 0
    gained: int = 0  # what the last move really changed the points by, for Undo to take back
    streak_points: int = 0
    draw_costs: int = 0

    @property
    def peaks_cleared(self) -> int:
        return len(PEAKS - self.left)

    def after(self, move: str) -> Self:
        new = super().after(move)
        if move == DRAW:
            cost = min(DRAW_COST, self.points)
            return replace(
                new, points=self.points - cost, gained=-cost, draw_costs=self.draw_costs + cost
            )
        gained = new.streak + sum(PEAK_POINTS[self.peaks_cleared : new.peaks_cleared])
        return replace(
            new,
            points=self.points + gained,
            gained=gained,
            streak_points=self.streak_points + new.streak,
        )

    def undone(self, previous: Self) -> Self:
        return replace(previous, points=max(0, self.points - self.gained - UNDO_COST))

    def score_lines(self, seconds: int) -> ScoreLines:
        if self.options["scoring"] == "off":
            return []
        lines = [
            (_("Streaks"), self.streak_points),
            (_("Peaks"), sum(PEAK_POINTS[: self.peaks_cleared])),
            (_("Draws"), -self.draw_costs),
        ]
        if undo_costs := sum(points for _label, points in lines) - self.points:
            lines.append((_("Undos"), -undo_costs))
        if self.options["timed"] and self.won:
            lines.append((_("Time bonus"), max(0, TIME_BONUS - seconds)))
        return lines

    @classmethod
    def rule_set(cls, options: Options) -> str | None:
        if options["scoring"] == "off":
            return None
        return "timed" if options["timed"] else "standard"

    def rules_in_force(self) -> list[str]:
        return [_("No score")] if self.options["scoring"] == "off" else super().rules_in_force()

    def milestones(self, previous: Self) -> list[Event]:
        counts = range(previous.peaks_cleared + 1, self.peaks_cleared + 1)
        return [*super().milestones(previous), *map(PeakCleared, counts)]

    def cheer_for(self, event: Event) -> str | None:
        return _(_CHEERS[event.count - 1]) if isinstance(event, PeakCleared) else None
