"""The requests about what a player keeps: results, the tally, settings and imports."""

from ridgeline.errors import BadInput
from ridgeline.games import rules_of
from ridgeline.play.fields import Fields, Json
from ridgeline.play.game import Game, load
from ridgeline.play.request import Request
from ridgeline.play.results import (
    COUNT_LIMIT,
    PAGE_LIMIT,
    RESULT_VERSION,
    Result,
    merge,
    merge_marks,
    outcome_of,
    read_marks,
    read_unless_damaged,
)
from ridgeline.play.settings import Settings
from ridgeline.play.tally import Totals
from ridgeline.play.view import view

EXPORT_FORMAT = "ridgeline-export"
EXPORT_VERSION = 1
EXPORT_LIMIT = 100_000_000
DEAL_LIMIT = 20
ASIDE_LIMIT = 1_000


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


def merge_results(request: Request) -> Json:
    """Which of a page of incoming results to store, given those held under the same ids."""
    before = request.whole("offset") if request.has("offset") else 0
    incoming = [
        Result.read(data, f"file's result {before + count:,}")
        for count, data in enumerate(request.list("incoming", PAGE_LIMIT), 1)
    ]
    return {"results": [result.to_json() for result in merge(request.results("held"), incoming)]}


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
    summary.games.clear()
    return {"reset": merge_marks(request.reset(), summary.seen), "summary": summary.to_json()}


def change_setting(request: Request) -> Json:
    key, value, device = request.get("key", str), request.data.get("value"), request.id("device")
    return {"settings": request.settings().changed(key, value, device).to_json()}


def read_export(request: Request) -> Json:
    """Check all of an export but its results, and merge its settings and its reset."""
    file = Fields(request.data.get("file"), "file")
    if file.data.get("format") != EXPORT_FORMAT:
        raise BadInput("This is not a file that Ridgeline exported.")
    file.version(EXPORT_VERSION)
    file.get("results", list)
    for entry in file.list("aside", ASIDE_LIMIT):
        aside = Fields(entry, "file's set-aside data")
        aside.id("id")
        aside.get("about", str)
    games = [_exported_deal(entry) for entry in file.list("deals", DEAL_LIMIT)]
    return {
        "settings": request.settings().merged(Settings.read(file.data.get("settings"))).to_json(),
        "reset": merge_marks(request.reset(), read_marks(file.part("reset"))),
        "sync": request.link().with_all_unsent().to_json() if request.has("sync") else None,
        "deals": [{"save": game.save(), "view": view(game)} for game in games if not game.final],
    }


def adopt(request: Request) -> Json:
    """Whether an imported deal takes its game's one waiting place. It never costs a move."""
    offered = load(request.get("offered", str))
    if request.flag("counted") or not offered.touched:
        return {"verdict": "skip"}
    if not request.has("save"):
        return {"verdict": "take"}
    waiting = request.game()
    if waiting.deal.id != offered.deal.id:
        return {"verdict": "busy" if waiting.at_stake else "take"}
    known = len(waiting.log)
    goes_on = len(offered.log) > known and offered.log[:known] == waiting.log
    return {"verdict": "take" if goes_on else "skip"}


def _exported_deal(entry: object) -> Game:
    fields = Fields(entry, "file's waiting deal")
    game = load(fields.get("save", str))
    game.set_clock(fields.whole("clock"))
    return game
