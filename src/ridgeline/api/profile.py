"""The requests about what a player keeps: results, finished deals, the tally and settings."""

from contextlib import suppress
from typing import NotRequired

from ridgeline.api.challenge import keep_own_try
from ridgeline.api.request import WithSave, saved_game
from ridgeline.api.storage import (
    FinishedDeal,
    Query,
    Storage,
    WithProfile,
    results_in,
    with_storage,
)
from ridgeline.api.summary import current_summary
from ridgeline.api.validation import Day, Operations, Unchecked
from ridgeline.errors import BadInput
from ridgeline.games.options import Value
from ridgeline.i18n import _
from ridgeline.json_fields import Fields
from ridgeline.profile.journey import RANGE_BACKS
from ridgeline.profile.results import (
    COUNT_LIMIT,
    RESULT_VERSION,
    Result,
    is_unfinished_level,
    merge,
    merge_marks,
    outcome_of,
    stored_place,
)
from ridgeline.profile.settings import OF_THE_DEVICE
from ridgeline.profile.tally import BrokenRecord, GameTally

FINISHED_LIMIT = 200


class RecordRequest(WithProfile, WithSave):
    # In place of a save, for a game with friends.
    outcome: NotRequired[Unchecked[object]]
    now: int
    date: Day


class SettingRequest(WithProfile):
    key: str
    value: Unchecked[Value]
    now: int


@with_storage
def record(request: RecordRequest, storage: Storage) -> list[BrokenRecord]:
    """Makes the result of a deal that has ended, and keeps its save."""
    summary, reset, device = current_summary(storage), storage.reset(), storage.profile.id("device")
    game = None if "outcome" in request else saved_game(request)
    if game and not game.counts:
        raise BadInput("An untouched deal is not counted, and neither is practice.")
    outcome = Fields(outcome_of(game) if game else request["outcome"], "outcome")
    query: Query = {"results": [outcome.id("id")], "finished": True}
    # A level's earlier results may be of this same try.
    if game and game.deal.number and not game.deal.origin.level:
        query["played"] = (game.deal.rules.id, game.deal.number)
    found = storage.read(query)
    held = results_in(found, "results")
    ended = game if game and not is_unfinished_level(game) else None
    # A room shows its outcome again at every visit, and a star comes again after an undo.
    if held and not ended:
        return []
    if found.flag("played"):
        outcome.data["repeat"] = True
    used = max(storage.profile.whole("sequence"), summary.seen.get(device, 0), reset.get(device, 0))
    stamp = {
        "version": RESULT_VERSION,
        "date": request["date"],
        "device": device,
        "sequence": min(used + 1, COUNT_LIMIT),
        # Later than all that this device holds, whatever its clock says.
        "order": min(max(request["now"], summary.last[0] + 1), COUNT_LIMIT),
    }
    unset = [flag for flag in ("reviewed", "revealed") if not outcome.data.get(flag)]
    result = Result.read({k: v for k, v in outcome.data.items() if k not in unset} | stamp)
    storage.update({"sequence": result.sequence})
    if not merge(held, [result]):
        return []
    storage.add_results([result])
    if game and game.deal.origin.challenge and game.final:
        with suppress(BadInput):  # the result matters more
            keep_own_try(storage, game, request["date"])
    storage.change_sync(lambda state: state.with_unsent(result.id))
    if ended:
        finished: FinishedDeal = {"order": result.place[0], "id": result.id, "save": ended.save()}
        keep_finished(storage, found, [finished], replace=True)
    if held or result.place <= summary.last:
        storage.outdate_summary()
        return []
    records = summary.add(result, reset)
    storage.update({"summary": summary.to_json()})
    return records


def keep_finished(
    storage: Storage, found: Fields, new: list[FinishedDeal], *, replace: bool = False
) -> None:
    """Keeps the latest saves, one of each deal. Without `replace` that is the one already held."""
    entries = [Fields(entry, "finished deal") for entry in found.get("finished", list)]
    held = {entry.get("id", str): entry.whole("order") for entry in entries}
    offered = {deal["id"]: deal for deal in new if replace or deal["id"] not in held}
    orders = held | {name: deal["order"] for name, deal in offered.items()}
    kept = set(sorted((order, name) for name, order in orders.items())[-FINISHED_LIMIT:])
    storage.write["finished"] = [d for d in offered.values() if (d["order"], d["id"]) in kept]
    places = [(order, name) for name, order in held.items()]
    storage.write["dropFinished"] = [stored_place(place) for place in places if place not in kept]


@with_storage
def mend(request: WithProfile, storage: Storage) -> None:
    """Sets aside what can't be read, and brings the summary up to date."""
    storage.settings()
    current_summary(storage)


@with_storage
def tally(request: WithProfile, storage: Storage) -> list[GameTally]:
    return current_summary(storage).shown()


@with_storage
def reset_tally(request: WithProfile, storage: Storage) -> None:
    summary = current_summary(storage)
    summary.clear_statistics()
    reset = merge_marks(storage.reset(), summary.seen)
    storage.update({"reset": reset, "summary": summary.to_json(), "base": None})
    storage.change_sync()


@with_storage
def change_setting(request: SettingRequest, storage: Storage) -> None:
    key, device = request["key"], storage.profile.id("device")
    changed = storage.settings().changed(key, request["value"], device, request["now"])
    is_given = key == "back" and changed[key] in RANGE_BACKS
    if is_given and current_summary(storage).journey.has_yet_to_give(changed[key]):
        raise BadInput(_("This card back comes from the journey. Finish its range first."))
    storage.update({"settings": changed.to_json()})
    if key not in OF_THE_DEVICE:
        storage.change_sync()


OPERATIONS: Operations = {
    "record": record,
    "mend": mend,
    "tally": tally,
    "reset": reset_tally,
    "set": change_setting,
}
