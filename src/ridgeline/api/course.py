"""The requests of Nine holes: starting or continuing a course, its next hole, and giving it up."""

from dataclasses import replace
from typing import NotRequired

from ridgeline.api.course_view import course_of
from ridgeline.api.dealing import dealt, leave
from ridgeline.api.played import Played, PlayRequest, ending, played, waiting_game
from ridgeline.api.request import settings_of
from ridgeline.api.validation import Id, Operations
from ridgeline.games.options import Options
from ridgeline.games.ridge import Ridge
from ridgeline.play.course import Course
from ridgeline.play.deal import Deal
from ridgeline.play.origin import Origin

_KEY = Origin("course").key(Ridge.id)


class CourseRequest(PlayRequest):
    id: Id
    seed: int
    # The player has agreed to lose the course in progress.
    replace: NotRequired[bool]


def open_course(request: CourseRequest) -> Played:
    """Continue the course in progress, or else start one under the rules of the settings."""
    waiting = waiting_game(request) if "save" in request else None
    if request.get("waitingKey", _KEY) != _KEY:
        return {**leave(waiting, give_up=False), "redirect": _KEY}
    if (
        waiting
        and waiting.deal.origin.course
        and waiting.in_progress
        and not request.get("replace")
    ):
        return played(waiting)
    course = Course.drawn(request["id"], request["seed"])
    return dealt(request, _next_deal(course, settings_of(request).options_for(Ridge)), waiting)


def next_hole(request: PlayRequest) -> Played:
    """It changes nothing until the hole is over, so a second press skips no hole."""
    game = waiting_game(request)
    course = course_of(game)
    if not game.final or course.finished:
        return played(game)
    return dealt(request, _next_deal(course, game.deal.options), game)


def give_up(request: PlayRequest) -> Played:
    game = waiting_game(request)
    course_of(game)
    return {**(ending(game) if game.at_stake else {}), "cleared": True}


def _next_deal(course: Course, options: Options) -> Deal:
    deal = Deal.of(course.next_id, Ridge, options, course.next_deal)
    return replace(deal, origin=Origin("course", course))


OPERATIONS: Operations = {"course": open_course, "nextHole": next_hole, "giveUpCourse": give_up}
