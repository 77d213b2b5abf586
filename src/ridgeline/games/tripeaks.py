"""TriPeaks: three peaks, the ranks go round the corner, and streaks pay."""

from dataclasses import dataclass, replace
from typing import Self

from ridgeline.games.golf import Golf, Slot
from ridgeline.games.options import Option, Options
from ridgeline.games.rules import ScoreLines
from ridgeline.games.solitaire import DRAW

PEAKS = frozenset({0, 1, 2})
PEAK_POINTS = (15, 15, 30)
DRAW_COST = UNDO_COST = 5
TIME_BONUS = 300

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
            tuple(i for i, (u, v, _) in enumerate(spots) if v == y + 1 and abs(u - x) == 0.5),
            f"row {y + 1}, card {place}" if y else f"peak {place}",
        )
        for x, y, place in spots
    )


@dataclass(frozen=True)
class TriPeaks(Golf):
    id = "tripeaks"
    name = "TriPeaks"
    offers = (
        Option("scoring", "Scoring", "streak", {"streak": "Streak", "off": "Off"}),
        Option("timed", "Timed", False, note="A win pays 300, less one for each second."),
    )
    slots = _slots()
    wraps = True
    open = False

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
            ("Streaks", self.streak_points),
            ("Peaks", sum(PEAK_POINTS[: self.peaks_cleared])),
            ("Draws", -self.draw_costs),
        ]
        if undo_costs := sum(points for _, points in lines) - self.points:
            lines.append(("Undos", -undo_costs))
        if self.options["timed"] and self.won:
            lines.append(("Time bonus", max(0, TIME_BONUS - seconds)))
        return lines

    @classmethod
    def rule_set(cls, options: Options) -> str | None:
        if options["scoring"] == "off":
            return None
        return "timed" if options["timed"] else "standard"

    def rules_in_force(self) -> list[str]:
        return ["No score"] if self.options["scoring"] == "off" else super().rules_in_force()

    def cheer(self, previous: Self) -> str | None:
        if self.peaks_cleared > previous.peaks_cleared:
            return ("First peak!", "Second peak!", "Last peak!")[previous.peaks_cleared]
        return None
