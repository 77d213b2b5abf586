"""What the page is told about the course that a deal is a hole of."""

from typing import TypedDict

from ridgeline.errors import BadInput
from ridgeline.games.table import Figure
from ridgeline.i18n import _, ngettext
from ridgeline.play.course import HOLES, PAR, Course, cards_left
from ridgeline.play.game import Game


class CourseView(TypedDict):
    id: str
    # The one on the table, from 1.
    hole: int
    holes: int
    # Of the holes that are over.
    scores: list[int]
    total: int
    # The total against the course's par, in words.
    standing: str
    # There is something to go on with, and to lose.
    inProgress: bool


def course_of(game: Game) -> Course:
    """With this hole's score, if it is over."""
    if course := game.reached.course:
        return course
    raise BadInput(_("This deal is not a hole of a course."))


def course_view(game: Game) -> CourseView | None:
    course = game.reached.course
    if course is None:
        return None
    return {
        "id": course.id,
        "hole": len(course.scores) + (not game.final),
        "holes": HOLES,
        "scores": [*course.scores],
        "total": sum(course.scores),
        "standing": _standing(course),
        "inProgress": game.in_progress,
    }


def _standing(course: Course) -> str:
    over = sum(course.scores) - PAR
    if not course.finished:
        return _("Lowest is best. The course's par is {par}.", par=PAR)
    if over > 0:
        return _("{n} over the course's par of {par}.", n=over, par=PAR)
    if over < 0:
        return _("{n} under the course's par of {par}.", n=-over, par=PAR)
    return _("Exactly the course's par of {par}.", par=PAR)


def hole_title(before: Course) -> str:
    return _("Hole {hole} of {holes}", hole=len(before.scores) + 1, holes=HOLES)


def hole_figures(game: Game) -> list[Figure]:
    """A hole counts cards, so these take the places of the score and the streak."""
    return [
        {"id": "course", "label": _("Total"), "value": sum(course_of(game).scores)},
        {"id": "left", "label": _("Left"), "value": cards_left(game.position)},
    ]


def hole_ending(course: Course) -> tuple[str, str]:
    """The end card's title and note, for the hole that has just ended."""
    hole, score = len(course.scores), course.scores[-1]
    if score > 0:
        title = _("Hole {hole} is over", hole=hole)
        note = ngettext(
            "{n} card is left in the columns.", "{n} cards are left in the columns.", score
        )
    else:
        title = _("Hole {hole} cleared!", hole=hole)
        note = ngettext(
            "{n} card is left in the stock.", "{n} cards are left in the stock.", -score
        )
    return _("Course finished") if course.finished else title, note
