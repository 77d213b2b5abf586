"""What happens to a device's data when its player changes, and who may see that data again.

A stash keeps a player's data out of sight. An account's stash opens when that account signs in. A
stash without an account opens whenever nobody is signed in.
"""

from typing import Literal, NotRequired, TypedDict, get_args

from ridgeline.api.storage import (
    NewStash,
    StashEdit,
    StashOwner,
    StashPart,
    Storage,
    WithProfile,
    with_storage,
)
from ridgeline.api.validation import Id, Operations
from ridgeline.json_fields import Fields
from ridgeline.profile.results import stored_place
from ridgeline.profile.sync_state import FROM_THE_START, SyncState

# "replaced": someone signs in, and doesn't add what was played here.
LeavingCause = Literal["signed-out", "replaced", "deleted"]

_NOBODY: StashOwner = {"account": None, "name": ""}
# What a deleted account leaves, to whoever uses the device.
_AFTER_DELETION: list[StashPart] = ["deals", "seats", "revealed"]


class NextPlayer(TypedDict):
    id: Id
    name: str


class HandOverRequest(WithProfile):
    # Nothing happens unless this account, or with none nobody, still has the device.
    owner: str | None
    to: NotRequired[NextPlayer]


class LeaveRequest(HandOverRequest):
    cause: LeavingCause
    # The device's id from now on.
    device: Id


@with_storage
def hand_over(request: HandOverRequest, storage: Storage) -> None:
    """The device's data and its owner's stashes stay as they are, and change owner."""
    if _owner(storage)["account"] != request["owner"]:
        return
    stashes = _stashes_of(storage, request["owner"])
    _sign_in(request, storage)
    storage.write["editStashes"] = [_given_to(_owner(storage), stash) for stash in stashes]


@with_storage
def leave(request: LeaveRequest, storage: Storage) -> None:
    """The player's data leaves the device, but for the settings that suit the device."""
    if _owner(storage)["account"] != request["owner"]:
        return
    if request["cause"] == "deleted":
        edits = [_given_to(_NOBODY, stash) for stash in _stashes_of(storage, request["owner"])]
        for edit in edits:
            edit["parts"] = _AFTER_DELETION
        storage.write["editStashes"] = edits
        storage.write["stash"] = _without_results(_NOBODY, _AFTER_DELETION)
    else:
        state = storage.sync_state() if request["cause"] == "signed-out" else None
        storage.write["stash"] = _lacking_on_server(storage, state)
    settings = storage.settings().of_the_device().to_json()
    storage.update({"device": request["device"], "sequence": 0, "settings": settings})
    storage.update({"reset": None, "summary": None, "stale": False, "base": None, "revealed": []})
    storage.update({"guidance": None})
    storage.update({"challenges": [], "nickname": "", "solver": None})
    _sign_in(request, storage)


def _lacking_on_server(storage: Storage, state: SyncState | None) -> NewStash:
    """Without a state, the server is taken to have nothing."""
    state = state or SyncState("", "")
    stash = _without_results(_owner(storage), [*get_args(StashPart)])
    stash["results"] = [*state.unsent]
    if backlog := FROM_THE_START if state.withheld else state.backlog:
        stash["after"] = stored_place(backlog)
    if (settings := storage.settings().shared().missing_from(state.settings)).entries:
        stash["settings"] = settings.to_json()
    if storage.reset() != state.reset:
        stash["reset"] = storage.reset()
    return stash


def _without_results(owner: StashOwner, parts: list[StashPart]) -> NewStash:
    return {**owner, "parts": parts, "results": [], "after": None, "settings": None, "reset": {}}


def _owner(storage: Storage) -> StashOwner:
    state = storage.sync_state()
    return {"account": state.account, "name": state.name} if state else _NOBODY


def _sign_in(request: HandOverRequest, storage: Storage) -> None:
    player = request.get("to")
    storage.update({"sync": SyncState(player["id"], player["name"]).to_json() if player else None})


def _stashes_of(storage: Storage, account: str | None) -> list[str]:
    found = storage.read({"stashes": True}).get("stashes", list)
    stashes = [Fields(stash, "stash") for stash in found]
    return [stash.get("id", str) for stash in stashes if stash.data.get("account") == account]


def _given_to(owner: StashOwner, stash: str) -> StashEdit:
    return {"id": stash, "account": owner["account"], "name": owner["name"]}


OPERATIONS: Operations = {
    "handOver": hand_over,
    "leave": leave,
}
