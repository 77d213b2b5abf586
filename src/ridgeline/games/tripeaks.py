"""TriPeaks: peaks in one of many layouts, the ranks wrap from king to ace, and streaks pay."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from ridgeline.games.events import Event, PeakCleared
from ridgeline.games.golf import Golf, GolfRules, StreakScoring, next_ranks
from ridgeline.games.layouts import THREE_PEAKS, layout_label, layout_slots, layouts, peaks_of
from ridgeline.games.options import Option, Options
from ridgeline.games.rules import ScoreLines
from ridgeline.games.solitaire import DRAW
from ridgeline.i18n import N_, _

TIME_BONUS = 300

_CHEERS = {1: N_("First peak!"), 2: N_("Second peak!")}


def _streak_scoring(peaks: frozenset[int]) -> StreakScoring:
    peak_points = (*[15] * (len(peaks) - 1), 30)
    return StreakScoring(1, 1, peaks, peak_points, draw_cost=5, undo_cost=5)


def _arcade_scoring(peaks: frozenset[int]) -> StreakScoring:
    before_the_last = (500, *[1000] * len(peaks))[: len(peaks) - 1]
    return StreakScoring(100, 200, peaks, (*before_the_last, 5000), draw_cost=0, undo_cost=0)


def _is_timed(options: Options) -> bool:
    return bool(options["timed"]) and options["scoring"] == "streak"


@dataclass(frozen=True)
class TriPeaks(Golf):
    id = "tripeaks"
    name = N_("TriPeaks")
    offers = (
        Option(
            "layout",
            N_("Layout"),
            THREE_PEAKS,
            {name: layout_label(name) for name in layouts()},
            default_unless_stated=True,
        ),
        Option(
            "face_up",
            N_("Face up"),
            False,
            note=N_("Covered cards show their faces."),
            default_unless_stated=True,
        ),
        Option(
            "scoring",
            N_("Scoring"),
            "streak",
            {"streak": N_("Streak"), "arcade": N_("Arcade"), "off": N_("Off")},
            note=N_("In Arcade, long streaks pay thousands and a draw costs nothing."),
        ),
        Option(
            "timed",
            N_("Timed"),
            False,
            note=N_("With Streak scoring, a win pays 300, minus one for each second."),
            needs=("scoring", "streak"),
        ),
    )
    rule_set_labels: ClassVar = {
        "timed": N_("timed"),
        "arcade": N_("Arcade"),
        "face up": N_("face up"),
        **{name: layout_label(name) for name in layouts()},
    }

    points: int = 0
    gained: int = 0  # what the last move really changed the points by, for Undo to take back
    streak_points: int = 0
    draw_costs: int = 0

    @classmethod
    def golf_rules_for(cls, options: Options) -> GolfRules:
        slots = layout_slots(options["layout"])
        scoring = _arcade_scoring if options["scoring"] == "arcade" else _streak_scoring
        ranks = next_ranks(wraps=True)
        return GolfRules(slots, ranks, bool(options["face_up"]), scoring(peaks_of(slots)))

    @classmethod
    def other_layout(cls, options: Options) -> str | None:
        return None if options["layout"] == THREE_PEAKS else str(options["layout"])

    @classmethod
    def variant(cls, options: Options) -> str:
        layout = cls.other_layout(options)
        return f"{cls.id}_{layout}" if layout else cls.id

    @property
    def scoring(self) -> StreakScoring:
        assert self.golf_rules.streak_scoring
        return self.golf_rules.streak_scoring

    @property
    def peaks_cleared(self) -> int:
        return len(self.scoring.peaks - self.left)

    def after(self, move: str) -> Self:
        new, scoring = super().after(move), self.scoring
        if move == DRAW:
            cost = min(scoring.draw_cost, self.points)
            return replace(
                new, points=self.points - cost, gained=-cost, draw_costs=self.draw_costs + cost
            )
        for_card = scoring.card_points(new.streak)
        gained = for_card + sum(scoring.peak_points[self.peaks_cleared : new.peaks_cleared])
        return replace(
            new,
            points=self.points + gained,
            gained=gained,
            streak_points=self.streak_points + for_card,
        )

    def undone(self, previous: Self) -> Self:
        return replace(previous, points=max(0, self.points - self.gained - self.scoring.undo_cost))

    def score_lines(self, seconds: int) -> ScoreLines:
        if self.options["scoring"] == "off":
            return []
        lines = [
            (_("Streaks"), self.streak_points),
            (_("Peaks"), sum(self.scoring.peak_points[: self.peaks_cleared])),
        ]
        if self.scoring.draw_cost:
            lines.append((_("Draws"), -self.draw_costs))
        if undo_costs := sum(points for _label, points in lines) - self.points:
            lines.append((_("Undos"), -undo_costs))
        if self.won and _is_timed(self.options):
            lines.append((_("Time bonus"), max(0, TIME_BONUS - seconds)))
        return lines

    @classmethod
    def rule_set(cls, options: Options) -> str | None:
        if options["scoring"] == "off":
            return None
        parts = [
            cls.other_layout(options),
            "face up" if options["face_up"] else None,
            "arcade" if options["scoring"] == "arcade" else None,
            "timed" if _is_timed(options) else None,
        ]
        return ", ".join(filter(None, parts)) or "standard"

    @classmethod
    def rule_set_label(cls, key: str) -> str:
        return ", ".join(_(cls.rule_set_labels.get(part, part)) for part in key.split(", "))

    def rules_in_force(self) -> list[str]:
        layout, scoring = self.other_layout(self.options), self.options["scoring"]
        rules = [
            _(layout_label(layout)) if layout else None,
            _("Face up") if self.options["face_up"] else None,
            _("Arcade") if scoring == "arcade" else None,
            _("No score") if scoring == "off" else None,
            _("Timed") if _is_timed(self.options) else None,
        ]
        return [*filter(None, rules)]

    def milestones(self, previous: Self) -> list[Event]:
        counts = range(previous.peaks_cleared + 1, self.peaks_cleared + 1)
        return [*super().milestones(previous), *map(PeakCleared, counts)]

    def cheer_for(self, event: Event) -> str | None:
        if not isinstance(event, PeakCleared):
            return None
        if event.count == len(self.scoring.peaks):
            return _("Last peak!")
        return _(_CHEERS.get(event.count, N_("Another peak!")))
