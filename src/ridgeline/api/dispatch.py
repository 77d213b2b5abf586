"""The one door to the core: a request in, a reply out, and nothing kept that matters.

Time and randomness come in with the request, so the same request always gets the same reply.
"""

from collections.abc import Callable

from ridgeline.api import importing, play, profile, replay, sign_out, sync
from ridgeline.api.request import Request, Unreadable
from ridgeline.errors import BadInput, quoted
from ridgeline.json_fields import Json, compact, parse

REQUEST_LIMIT = 2_000_000

OPERATIONS: dict[str, Callable[[Request], Json]] = {
    "open": play.open_deal,
    "new": play.new_deal,
    "restart": play.restart,
    "options": play.apply_options,
    "move": play.move,
    "undo": play.undo,
    "pause": play.pause,
    "resume": play.resume,
    "hinted": play.count_hint,
    "reviewed": play.open_review,
    "practise": play.practise,
    "replay": replay.replay,
    "read": replay.read_typed,
    "calendar": profile.calendar,
    "record": profile.record,
    "summarise": profile.summarise,
    "tally": profile.tally,
    "reset": profile.reset_tally,
    "set": profile.change_setting,
    "import": importing.read_export,
    "merge": importing.merge_results,
    "adopt": importing.adopt,
    "link": sync.link,
    "leave": sign_out.leave,
    "outgoing": sync.outgoing,
    "incoming": sync.incoming,
}


def handle(request: object) -> Json:
    """Answer a request. Bad input is answered too, with `{"error": …}`."""
    try:
        fields = Request(request, "request")
        operation = fields.get("op", str)
        if operation not in OPERATIONS:
            raise BadInput(f"There is no operation {quoted(operation)}.")
        return OPERATIONS[operation](fields)
    except BadInput as error:
        return refusal(error)


def handle_text(request: str | bytes) -> str:
    """`handle`, from JSON text to JSON text."""
    try:
        return compact(handle(parse(request, "request", REQUEST_LIMIT).data))
    except BadInput as error:
        return compact(refusal(error))


def refusal(error: BadInput) -> Json:
    about = error.about if isinstance(error, Unreadable) else None
    return {"error": {"code": error.code, "message": str(error), "about": about}}
