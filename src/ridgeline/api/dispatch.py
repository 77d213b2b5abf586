"""Dispatches a JSON request to its handler.

Time, randomness and the language come in with the request, so it always gets the same reply. A
handler's signature is the protocol: `tools/protocol.py` makes the page's types from it.
"""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypedDict, TypeVar, get_type_hints

from ridgeline.api import (
    against_bots,
    analysis,
    challenge,
    course,
    dailies,
    importing,
    journey,
    past_deals,
    play,
    profile,
    replay,
    review,
    review_graph,
    review_step,
    sign_out,
    solver,
    sync,
)
from ridgeline.api.first_visit import with_guidance
from ridgeline.api.request import About, Unreadable
from ridgeline.api.validation import validated
from ridgeline.coach.task import Task
from ridgeline.errors import BadInput, quoted
from ridgeline.i18n import _, in_language
from ridgeline.json_fields import Fields, compact, parse

T = TypeVar("T")
Reply = Mapping[str, object]

REQUEST_LIMIT = 2_000_000

OPERATIONS: dict[str, Callable[[Any], Reply]] = {
    **with_guidance(play.OPERATIONS | course.OPERATIONS),
    **replay.OPERATIONS,
    **review.OPERATIONS,
    **past_deals.OPERATIONS,
    **profile.OPERATIONS,
    **challenge.OPERATIONS,
    **dailies.OPERATIONS,
    **journey.OPERATIONS,
    **importing.OPERATIONS,
    **sign_out.OPERATIONS,
    **solver.OPERATIONS,
    **sync.OPERATIONS,
}
# The requests that take longer than a move may. The carrier runs them step by step.
TASKS: Mapping[str, Callable[[Any], Task[Reply]]] = {
    **against_bots.TASKS,
    **analysis.TASKS,
    **review.TASKS,
    **review_graph.TASKS,
    **review_step.TASKS,
    **solver.TASKS,
}


class Refusal(TypedDict):
    code: str
    message: str
    # The stored thing that could not be read, if that is the cause.
    about: About | None


class Refused(TypedDict):
    error: Refusal


def handle(request: object) -> Reply:
    """Answer a request. Bad input is answered too, with `{"error": …}`."""
    with in_language(_language_of(request)):
        try:
            return _call(OPERATIONS, request)
        except BadInput as error:
            return refusal(error)


def handle_text(request: str | bytes) -> str:
    """`handle`, from JSON text to JSON text."""
    try:
        return compact(handle(parse(request, "request", REQUEST_LIMIT).data))
    except BadInput as error:
        return compact(refusal(error))


def run_task(request: object) -> Task[Reply]:
    """Like `handle`, for a task. Other requests run between its steps, in their own language."""
    language, task = _language_of(request), _refusing(request)
    while True:
        with in_language(language):
            try:
                progress = next(task)
            except StopIteration as end:
                reply: Reply = end.value
                return reply
        yield progress


def run_task_text(request: str) -> Task[str]:
    try:
        return compact((yield from run_task(parse(request, "request", REQUEST_LIMIT).data)))
    except BadInput as error:
        return compact(refusal(error))


def refusal(error: BadInput) -> Refused:
    about = error.about if isinstance(error, Unreadable) else None
    return {"error": {"code": error.code, "message": str(error), "about": about}}


@cache
def request_type(handler: Callable[[Any], object]) -> Any:
    return get_type_hints(handler)["request"]


def _language_of(request: object) -> object:
    return request.get("language") if isinstance(request, dict) else None


def _call(handlers: Mapping[str, Callable[[Any], T]], request: object) -> T:
    operation = Fields(request, "request").get("op", str)
    if operation not in handlers:
        raise BadInput(_("There is no operation {name}.", name=quoted(operation)))
    handler = handlers[operation]
    assert isinstance(request, dict)
    return handler(validated(request_type(handler), Fields({**request}, "request")))


def _refusing(request: object) -> Task[Reply]:
    try:
        return (yield from _call(TASKS, request))
    except BadInput as error:
        return refusal(error)
