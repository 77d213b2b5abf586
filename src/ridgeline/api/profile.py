"""The requests about what a player keeps: results, the tally and settings."""

from ridgeline.api.request import Request
from ridgeline.api.validation import Operations
from ridgeline.errors import BadInput
from ridgeline.games import rules_of
from ridgeline.json_fields import Json
from ridgeline.profile.results import (
    COUNT_LIMIT,
    PAGE_LIMIT,
    RESULT_VERSION,
    Result,
    merge,
    merge_marks,
    outcome_of,
    read_unless_damaged,
)
from ridgeline.profile.tally import Totals


def record(request: Request) -> Json:
    """Make the result of a deal that has ended. No summary in the reply means: build it again."""
    summary, reset, device = request.summary(), request.reset(), request.id("device")
    if request.has("outcome"):  # from a table with friends
        outcome = request.get("outcome", dict)
    elif (game := request.game()).counts:
        outcome = outcome_of(game, played_before=request.flag("playedBefore"))
    else:
        raise BadInput("An untouched deal is not counted, and neither is practice.")
    used = max(request.whole("sequence"), summary.seen.get(device, 0), reset.get(device, 0))
    stamp = {
        "version": RESULT_VERSION,
        "date": request.date("date"),
        "device": device,
        "sequence": min(used + 1, COUNT_LIMIT),
        # Later than all that this device holds, whatever its clock says.
        "order": min(max(request.whole("now"), summary.last[0] + 1), COUNT_LIMIT),
    }
    result = Result.read({**outcome, **stamp})
    held = request.results("held")
    reply: Json = {"sequence": result.sequence, "records": []}
    reply["results"] = [winner.to_json() for winner in merge(held, [result])]
    if request.has("sync"):
        reply["sync"] = request.link().with_unsent(result.id).to_json()
    if not held and result.place > summary.last:
        reply["records"] = summary.add(result, reset)
        reply["summary"] = summary.to_json()
    return reply


def summarise(request: Request) -> Json:
    """Add the next page of results, in order, to a summary."""
    summary, reset, unreadable = request.summary(), request.reset(), []
    for index, data in enumerate(request.list("results", PAGE_LIMIT)):
        if result := read_unless_damaged(data):
            summary.add(result, reset)
        else:
            unreadable.append(index)
    return {"summary": summary.to_json(), "unreadable": unreadable}


def tally(request: Request) -> Json:
    return {"tally": request.summary().shown()}


def calendar(request: Request) -> Json:
    totals = request.summary().games.get(rules_of(request.data.get("game")).id, Totals())
    return totals.dailies.shown(request.day("month"), request.day("today"))


def reset_tally(request: Request) -> Json:
    summary = request.summary()
    summary.clear_statistics()
    return {"reset": merge_marks(request.reset(), summary.seen), "summary": summary.to_json()}


def change_setting(request: Request) -> Json:
    key, value, device = request.get("key", str), request.data.get("value"), request.id("device")
    changed = request.settings().changed(key, value, device, request.whole("now"))
    return {"settings": changed.to_json()}


OPERATIONS: Operations = {
    "calendar": calendar,
    "record": record,
    "summarise": summarise,
    "tally": tally,
    "reset": reset_tally,
    "set": change_setting,
}
