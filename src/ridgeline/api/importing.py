"""Merges an export or a stash into the device: all of it, or nothing."""

from collections.abc import Callable
from typing import Literal, NotRequired, TypedDict

from ridgeline.api.challenge import held_challenges
from ridgeline.api.game_view import view
from ridgeline.api.profile import keep_finished
from ridgeline.api.revealed import REVEALED_LIMIT
from ridgeline.api.storage import (
    READ_LIMIT,
    FinishedDeal,
    Outline,
    Query,
    Slice,
    StashOwner,
    Storage,
    WithProfile,
    results_in,
    with_storage,
)
from ridgeline.api.validation import Operations, Unchecked, validated
from ridgeline.errors import BadInput, NewerVersion, TooLarge
from ridgeline.i18n import N_, _
from ridgeline.json_fields import Fields, parse
from ridgeline.play.game import Game
from ridgeline.play.saves import SAVE_LIMIT, load
from ridgeline.profile.challenges import checked_challenge, merged, with_latest
from ridgeline.profile.results import Marks, Result, known_options, merge, merge_marks, read_marks
from ridgeline.profile.settings import Settings
from ridgeline.profile.sync_state import SyncState

EXPORT_FORMAT = "ridgeline-export"
EXPORT_VERSION = 1
EXPORT_LIMIT = 100_000_000
# The most entries that each of an export's other lists may have.
LIST_LIMITS = {"aside": 1_000, "finished": 1_000, "deals": 100, "challenges": 1_000}
_SAVES_AT_ONCE = 200_000  # characters
# Any odd number would do, but all releases have to use the same.
_ID_STEP = 0x9E3779B97F4A7C15


class OpenedStash(StashOwner):
    id: str
    revealed: NotRequired[Unchecked[list[str]]]


class ImportRequest(WithProfile):
    source: Outline
    # Also store the results that count in the file, but that this device has reset since.
    bringBack: NotRequired[bool]
    stash: NotRequired[OpenedStash]


class Imported(TypedDict):
    results: int
    deals: int
    # The games with a deal in progress here, which kept the file's deal out.
    busy: list[str]
    # How many results `bringBack` adds.
    hidden: int


class ImportProgress(Imported):
    # How many entries of each list have been taken in.
    taken: dict[str, int]


@with_storage
def import_file(request: ImportRequest, storage: Storage) -> Imported:
    stash, state = request.get("stash"), storage.sync_state()
    if stash and stash["account"] != (state and state.account):
        return {"results": 0, "deals": 0, "busy": [], "hidden": 0}
    work = _Import(request, storage)
    work.through("results", work.take_results)
    work.through("aside", work.check_aside)
    work.through("finished", work.take_finished)
    work.through("challenges", work.take_challenges)
    busy = work.take_deals()
    storage.write["copy"] = ["aside"]
    if stash:
        _empty_stash(storage, stash, busy)
    done = work.progress
    if done["results"] or (done["hidden"] and request.get("bringBack")):
        storage.outdate_summary()
        storage.change_sync(SyncState.with_all_unsent)
    return {
        "results": done["results"],
        "deals": done["deals"],
        "busy": done["busy"],
        "hidden": done["hidden"],
    }


class _Import:
    def __init__(self, request: ImportRequest, storage: Storage) -> None:
        self.request, self.storage, self.lengths = request, storage, request["source"]["lengths"]
        file = Fields(request["source"]["head"], N_("file"))
        self._check_outline(file)
        self.file_reset = read_marks(file.part("reset"))
        if not storage.progress.data:
            self._take_settings_and_reset(file)
            storage.progress.data = {"results": 0, "deals": 0, "busy": [], "hidden": 0, "taken": {}}
        self.progress = validated(ImportProgress, storage.progress)

    def _check_outline(self, file: Fields) -> None:
        if file.data.get("format") != EXPORT_FORMAT:
            raise BadInput(_("This is not a file that Ridgeline exported."))
        file.version(EXPORT_VERSION)
        for key in ("results", *LIST_LIMITS):
            if key not in ("finished", "challenges") or file.has(key):
                file.get(key, list)
        for key, limit in LIST_LIMITS.items():
            if self.lengths.get(key, 0) > limit:
                raise TooLarge(
                    _("In the file, “{key}” is past the limit of {n:,} entries.", key=key, n=limit)
                )

    def _take_settings_and_reset(self, file: Fields) -> None:
        storage = self.storage
        settings = storage.settings().merged(Settings.read(file.data.get("settings")))
        reset = merge_marks(storage.reset(), self.file_reset)
        if reset != storage.reset():
            storage.outdate_summary()
        storage.update({"settings": settings.to_json(), "reset": reset})
        storage.change_sync()

    def through(self, key: str, take: Callable[[Slice], int]) -> None:
        """`take` returns the length of the slice that it got."""
        taken = self.progress["taken"]
        while (offset := taken.get(key, 0)) < self.lengths.get(key, 0):
            taken[key] = offset + max(take({"list": key, "offset": offset, "limit": READ_LIMIT}), 1)

    def take_results(self, part: Slice) -> int:
        query: Query = {"source": part, "rivals": True}
        found, reset = self.storage.read(query), self.storage.reset()
        incoming = [
            Result.read(data, _("file's result {n:,}", n=number))
            for number, data in enumerate(found.list("source", READ_LIMIT), part["offset"] + 1)
        ]
        hidden = [r for r in incoming if r.is_reset(reset) and not r.is_reset(self.file_reset)]
        copies = {copy.id: copy for copy in (_counting_copy(result, reset) for result in hidden)}
        counted = self.storage.read({**query, "counted": [*copies]}) if copies else None
        known = [*(counted.get("counted", list) if counted else ()), *(r.id for r in incoming)]
        absent = [copy for name, copy in copies.items() if name not in known]
        winners = merge(results_in(found, "rivals"), incoming)
        self.storage.add_results(winners)
        if self.request.get("bringBack"):
            self.storage.add_results(absent)
        self.progress["results"] += len(winners)
        self.progress["hidden"] += len(absent)
        return len(incoming)

    def check_aside(self, part: Slice) -> int:
        part["without"] = "data"
        entries = self.storage.read({"source": part}).list("source", READ_LIMIT)
        for entry in entries:
            aside = Fields(entry, N_("file's set-aside data"))
            aside.id("id")
            aside.get("about", str)
        return len(entries)

    def take_finished(self, part: Slice) -> int:
        """Their saves are not replayed, so one of a later release is kept too."""
        part["size"] = _SAVES_AT_ONCE
        found = self.storage.read({"source": part, "finished": True})
        deals = [_finished_deal(entry) for entry in found.list("source", READ_LIMIT)]
        keep_finished(self.storage, found, deals)
        return len(deals)

    def take_challenges(self, part: Slice) -> int:
        part["size"] = _SAVES_AT_ONCE
        entries = self.storage.read({"source": part}).list("source", READ_LIMIT)
        held = held_challenges(self.storage)
        for entry in reversed([*map(checked_challenge, entries)]):
            ours = next((one for one in held if one["deal"] == entry["deal"]), entry)
            held = with_latest(held, [merged(ours, entry)])
        self.storage.update({"challenges": held})
        return len(entries)

    def take_deals(self) -> list[int]:
        """Returns the positions in the file of the deals whose place is taken."""
        if not self.lengths.get("deals"):
            return []
        query: Query = {"source": {"list": "deals", "offset": 0, "limit": LIST_LIMITS["deals"]}}
        entries = self.storage.read(query).list("source", LIST_LIMITS["deals"])
        games = [self._exported_deal(Fields(one, N_("file's waiting deal"))) for one in entries]
        offers = {n: game for n, game in enumerate(games) if game and game.in_progress}
        query["deals"] = sorted({game.deal.key for game in offers.values()})
        query["counted"] = [_id_to_finish(game) for game in offers.values()]
        found, busy = self.storage.read(query), []
        stored, taken = found.part("deals"), self.storage.write.setdefault("deals", {})
        waiting = {key: _waiting_game(stored.part(key)) for key in stored}
        for position, game in offers.items():
            if _id_to_finish(game) in found.get("counted", list):
                continue
            key = game.deal.key
            match _verdict(game, waiting[key]) if key in waiting else "take":
                case "take":
                    waiting[key], taken[key] = game, {"save": game.save(), "view": view(game)}
                case "busy":
                    busy.append(position)
                    if game.deal.rules.id not in self.progress["busy"]:
                        self.progress["busy"].append(game.deal.rules.id)
        self.progress["deals"] = len(taken)
        if taken:
            self.storage.update({"guidance": None})
        return busy

    def _exported_deal(self, entry: Fields) -> Game | None:
        """A stash has no other copy to go back to, so its damaged deal is only set aside."""
        try:
            game = load(entry.get("save", str))
            game.set_clock(entry.whole("clock"))
        except NewerVersion:
            raise
        except BadInput:
            if "stash" not in self.request and not _has_later_rules(entry.get("save", str)):
                raise
            self.storage.set_aside("save", entry.data.get("save"))
            return None
        return game


def _waiting_game(stored: Fields) -> Game | None:
    try:
        return load(stored.get("save", str))
    except BadInput:
        return None


def _id_to_finish(game: Game) -> str:
    """Once this deal has a result, the save is out of date. Between holes it is the next one."""
    course = game.reached.course
    return course.next_id if course and game.final else game.deal.id


def _verdict(offered: Game, game: Game | None) -> Literal["take", "skip", "busy"]:
    """Whether an imported deal takes the place of the waiting game. It never costs a move."""
    if game is None:  # it can't be read, and stays until opening it sets it aside
        return "busy"
    if game.deal.id != offered.deal.id:
        ours, theirs = game.deal.origin.course, offered.deal.origin.course
        if ours and theirs and ours.id == theirs.id:
            return "take" if len(theirs.scores) > len(ours.scores) else "skip"
        goes_on = game.in_progress and (ours or game.deal.origin.level)
        return "busy" if game.at_stake or goes_on else "take"
    known = len(game.log)
    return "take" if len(offered.log) > known and offered.log[:known] == game.log else "skip"


def _has_later_rules(save: str) -> bool:
    fields = parse(save, N_("save"), SAVE_LIMIT)
    return known_options(fields.get("game", str), fields.get("options", dict)) is None


def _finished_deal(entry: object) -> FinishedDeal:
    fields = Fields(entry, N_("file's finished deal"))
    save = fields.get("save", str)
    parse(save, N_("save"), SAVE_LIMIT)
    return {"order": fields.whole("order"), "id": fields.id("id"), "save": save}


def _empty_stash(storage: Storage, stash: OpenedStash, busy: list[int]) -> None:
    """It keeps only the deals whose place is taken."""
    lists = [stash.get("revealed"), storage.profile.data.get("revealed")]
    checksums = [one for each in lists if isinstance(each, list) for one in each]
    revealed = [*dict.fromkeys(one for one in checksums if isinstance(one, str))]
    storage.update({"revealed": revealed[-REVEALED_LIMIT:]})
    storage.write["copy"].append("seats")
    if busy:
        account, name = stash["account"], stash["name"]
        storage.write["editStashes"] = [
            {"id": stash["id"], "account": account, "name": name, "parts": ["deals"], "deals": busy}
        ]
    else:
        storage.write["dropStashes"] = [stash["id"]]


def _counting_copy(result: Result, reset: Marks) -> Result:
    """A reset is never taken back, so a result returns under another id and another device's.

    Every device makes the same copy, so that bringing a result back twice counts it once.
    """
    copy = result._replace(data=result.data.copy())
    while copy.is_reset(reset):
        copy.data.update({"id": _next_id(copy.id), "device": _next_id(copy.data["device"])})
    return copy


def _next_id(old: str) -> str:
    return f"{(int(old, 16) + _ID_STEP) % 16 ** len(old):0{len(old)}x}"


OPERATIONS: Operations = {
    "import": import_file,
}
