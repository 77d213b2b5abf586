"""What the finished courses of Nine holes add up to, under each set of rules."""

from collections.abc import Iterator
from dataclasses import dataclass

from ridgeline.errors import BadInput
from ridgeline.games.rules import Rules
from ridgeline.i18n import N_, _
from ridgeline.json_fields import LARGEST, Fields
from ridgeline.play import course
from ridgeline.play.course import Course
from ridgeline.profile.results import StoredResult

# Each row's name under the usual rules, and under others.
_ROWS = (
    (N_("Courses finished"), N_("Courses finished, {rules}")),
    (N_("Best course"), N_("Best course, {rules}")),
    (N_("Best course without undo or hints"), N_("Best course without undo or hints, {rules}")),
    (N_("Average course"), N_("Average course, {rules}")),
)


def course_finished_by(result: StoredResult) -> Course | None:
    """A ninth hole's result holds the whole scorecard. A later release's may be unreadable."""
    if result["game"] != course.GAME or "course" not in result:
        return None
    try:
        played = Course.read(Fields(result["course"], "result"))
    except BadInput:
        return None
    return played if played.finished else None


@dataclass
class CourseTotals:
    finished: int = 0
    total: int = 0
    best: int | None = None
    best_unaided: int | None = None

    def add(self, played: Course) -> bool:
        """Returns whether it beat an earlier best."""
        score, earlier = sum(played.scores), self.best
        self.finished += 1
        self.total += score
        if not played.revealed:
            self.best = _lower(self.best, score)
            if not played.aided:
                self.best_unaided = _lower(self.best_unaided, score)
        return earlier is not None and self.best != earlier

    @classmethod
    def read(cls, fields: Fields) -> "CourseTotals":
        best, unaided = (
            fields.whole(key, -LARGEST) if fields.has(key) else None
            for key in ("best", "best_unaided")
        )
        return cls(fields.whole("finished"), fields.whole("total", -LARGEST), best, unaided)


def _lower(best: int | None, score: int) -> int:
    return score if best is None else min(best, score)


def course_rows(
    rules: type[Rules], by_rules: dict[str, CourseTotals]
) -> Iterator[tuple[str, int | None]]:
    if rules.id != course.GAME:
        return
    for rule_set, totals in {"standard": CourseTotals(), **by_rules}.items():
        average = round(totals.total / totals.finished) if totals.finished else None
        figures = totals.finished, totals.best, totals.best_unaided, average
        for (usual, other), figure in zip(_ROWS, figures, strict=True):
            if rule_set == "standard":
                yield _(usual), figure
            else:
                yield _(other, rules=rules.rule_set_label(rule_set)), figure
