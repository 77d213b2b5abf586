"""The requests of an import: checking the file, and what of it to take."""

from zlib import crc32

from ridgeline.api.game_view import view
from ridgeline.api.request import Request
from ridgeline.api.validation import Operations
from ridgeline.errors import BadInput, NewerVersion
from ridgeline.json_fields import Fields, Json, compact
from ridgeline.play.game import Game, load
from ridgeline.profile.results import PAGE_LIMIT, Marks, Result, merge, merge_marks, read_marks
from ridgeline.profile.settings import Settings

EXPORT_FORMAT = "ridgeline-export"
EXPORT_VERSION = 1
EXPORT_LIMIT = 100_000_000
DEAL_LIMIT = 20
ASIDE_LIMIT = 1_000
# Any odd number would do, but all releases have to use the same.
_ID_STEP = 0x9E3779B97F4A7C15


def merge_results(request: Request) -> Json:
    """Which of a page of incoming results to store, given those held under the same ids.

    `hidden` are the results that count in the file, but that this device has reset since. They are
    copies that would count here too, for the player to take or leave.
    """
    before = request.whole("offset") if request.has("offset") else 0
    incoming = [
        Result.read(data, f"file's result {before + count:,}")
        for count, data in enumerate(request.list("incoming", PAGE_LIMIT), 1)
    ]
    reset = request.reset()
    in_file = read_marks(request.part("fileReset")) if request.has("fileReset") else {}
    hidden = [r for r in incoming if _is_reset(r, reset) and not _is_reset(r, in_file)]
    return {
        "results": [result.to_json() for result in merge(request.results("held"), incoming)],
        "hidden": [_counting_copy(result, reset).to_json() for result in hidden],
    }


def _is_reset(result: Result, reset: Marks) -> bool:
    return result.sequence <= reset.get(result.device, 0)


def _counting_copy(result: Result, reset: Marks) -> Result:
    """A reset is never taken back, so a result returns under another id and another device's.

    Every device makes the same copy, so that bringing a result back twice counts it once.
    """
    while _is_reset(result, reset):
        result = result._replace(id=_next_id(result.id), device=_next_id(result.device))
    return result


def _next_id(old: str) -> str:
    return f"{(int(old, 16) + _ID_STEP) % 16 ** len(old):0{len(old)}x}"


def read_export(request: Request) -> Json:
    """Check all of an export but its results, and merge its settings and its reset.

    A shelf has no other copy to go back to, so with `salvage` a damaged deal is only left out.
    """
    file = Fields(request.data.get("file"), "file")
    if file.data.get("format") != EXPORT_FORMAT:
        raise BadInput("This is not a file that Ridgeline exported.")
    file.version(EXPORT_VERSION)
    file.get("results", list)
    for entry in file.list("aside", ASIDE_LIMIT):
        aside = Fields(entry, "file's set-aside data")
        aside.id("id")
        aside.get("about", str)
    games, damaged = [], []
    for entry in file.list("deals", DEAL_LIMIT):
        try:
            games.append(_exported_deal(entry))
        except BadInput as error:
            if isinstance(error, NewerVersion) or not request.flag("salvage"):
                raise
            save = Fields(entry, "file's waiting deal").data.get("save")
            # Named by its content, since a shelf may be read more than once.
            damaged.append(
                {"id": f"{crc32(compact(save).encode()):016x}", "about": "save", "data": save}
            )
    return {
        "damaged": damaged,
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


OPERATIONS: Operations = {
    "import": read_export,
    "merge": merge_results,
    "adopt": adopt,
}
