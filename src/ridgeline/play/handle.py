"""The one door to the core: a request in, a reply out, and nothing kept that matters.

Time and randomness come in with the request, so the same request always gets the same reply.
"""

from collections.abc import Callable

from ridgeline.errors import BadInput, quoted
from ridgeline.play import importing, keeping, leaving, playing, studying, syncing
from ridgeline.play.fields import Json, compact, parse
from ridgeline.play.request import Request, Unreadable

REQUEST_LIMIT = 2_000_000

OPERATIONS: dict[str, Callable[[Request], Json]] = {
    "open": playing.open_deal,
    "new": playing.new_deal,
    "restart": playing.restart,
    "options": playing.apply_options,
    "move": playing.move,
    "undo": playing.undo,
    "pause": playing.pause,
    "resume": playing.resume,
    "hinted": playing.count_hint,
    "reviewed": playing.open_review,
    "practise": playing.practise,
    "replay": studying.replay,
    "read": studying.read_typed,
    "calendar": keeping.calendar,
    "record": keeping.record,
    "summarise": keeping.summarise,
    "tally": keeping.tally,
    "reset": keeping.reset_tally,
    "set": keeping.change_setting,
    "import": importing.read_export,
    "merge": importing.merge_results,
    "adopt": importing.adopt,
    "link": syncing.link,
    "leave": leaving.leave,
    "outgoing": syncing.outgoing,
    "incoming": syncing.incoming,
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
