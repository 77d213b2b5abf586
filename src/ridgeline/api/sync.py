"""The device's half of a sync: what to send, and what to make of the reply.

Any exchange may be lost or repeated. The state of the sync moves on only with a reply, in the
transaction that stores what the reply brought.
"""

from dataclasses import replace
from typing import TypedDict

from ridgeline.api.storage import (
    READ_LIMIT,
    Outline,
    Storage,
    WithProfile,
    results_in,
    with_storage,
)
from ridgeline.api.summary import count_new
from ridgeline.api.validation import Id, Operations, Unchecked
from ridgeline.errors import BadInput
from ridgeline.i18n import N_
from ridgeline.json_fields import Fields
from ridgeline.profile.results import (
    Marks,
    Place,
    Result,
    StoredResult,
    for_first_release,
    merge,
    merge_marks,
    read_marks,
    stored_place,
)
from ridgeline.profile.settings import Settings, StoredSettings
from ridgeline.profile.sync_state import SyncState

# The first release refuses any other version, so what is new travels in fields that it ignores.
SYNC_VERSION = 1


class SyncMessage(TypedDict):
    version: int
    keeps_unknown: bool
    account: str
    after: int
    head: str | None
    results: list[StoredResult]
    settings: StoredSettings
    ages: dict[str, int]
    reset: Marks


class Sent(TypedDict):
    """What the device has to remember of a message until its reply comes."""

    account: Id
    turn: int
    unsent: int
    backlog: Place | None
    settings: Unchecked[StoredSettings]
    # Some of the results hold more than the first release reads, and whether that was left out.
    newer: bool
    reduced: bool


class Outgoing(TypedDict):
    message: SyncMessage
    sent: Sent


class OutgoingRequest(WithProfile):
    now: int


class IncomingRequest(WithProfile):
    sent: Sent
    source: Outline


class RefusedRequest(WithProfile):
    code: str


@with_storage
def outgoing(request: OutgoingRequest, storage: Storage) -> Outgoing | None:
    state = storage.sync_state()
    if state is None:
        return None
    unsent, backlog = state.unsent[:READ_LIMIT], None
    results: list[StoredResult] = []
    if unsent or state.backlog:
        after = stored_place(state.backlog) if state.backlog else None
        found = storage.read({"results": [*unsent], "page": (after, READ_LIMIT if after else 0)})
        read = [*results_in(found, "results"), *results_in(found, "page")]
        results = [*{result.id: result.data for result in read}.values()]
        if len(page := found.get("page", list)) == READ_LIMIT:
            last = Fields(page[-1], N_("stored result"))
            backlog = stored_place((last.whole("order"), last.get("id", str)))
    reduced = [copy for data in results if (copy := for_first_release(data))]
    settings = storage.settings().shared()
    return {
        "message": {
            "version": SYNC_VERSION,
            "keeps_unknown": True,
            "account": state.account,
            "after": state.after,
            "head": state.head,
            "results": reduced if state.old_server else results,
            "settings": settings.stamped({}).to_json(),
            "ages": settings.ages(request["now"]),
            "reset": storage.reset(),
        },
        "sent": {
            "account": state.account,
            "turn": state.turn,
            "unsent": len(unsent),
            "backlog": backlog,
            "settings": settings.to_json(),
            "newer": reduced != results,
            "reduced": state.old_server,
        },
    }


@with_storage
def incoming(request: IncomingRequest, storage: Storage) -> bool:
    """Takes in the server's reply, and says whether another exchange is due."""
    state, sent = storage.sync_state(), request["sent"]
    reply = Fields(request["source"]["head"], N_("server's reply"))
    reply.version(SYNC_VERSION)
    if state is None or (sent["account"], sent["turn"]) != (state.account, state.turn):
        return state is not None
    if reply.flag("restart"):
        storage.change_sync(SyncState.started_over)
        return True
    reply.get("results", list)
    their_reset = read_marks(reply.part("reset"))
    reset = merge_marks(storage.reset(), their_reset)
    if reset != storage.reset():
        storage.update({"reset": reset})
        storage.outdate_summary()
    _store_results(storage, request["source"]["lengths"].get("results", 0))
    theirs = Settings.read(reply.data.get("settings")).shared().stamped({})
    settings = storage.settings().synced(Settings.read(sent["settings"]), theirs)
    state = replace(_moved_on(state, sent, reply), settings=theirs, reset=their_reset)
    unsynced = settings.shared() != theirs or reset != their_reset
    due = reply.flag("more") or bool(state.unsent or state.backlog or unsynced)
    storage.update({"sync": replace(state, due=due).to_json(), "settings": settings.to_json()})
    return due


def _store_results(storage: Storage, count: int) -> None:
    start = storage.progress.whole("offset") if storage.progress.has("offset") else 0
    for offset in range(start, count, READ_LIMIT):
        storage.progress.data["offset"] = offset
        found = storage.read(
            {"source": {"list": "results", "offset": offset, "limit": READ_LIMIT}, "rivals": True}
        )
        held, arrived = results_in(found, "rivals"), found.list("source", READ_LIMIT)
        stored = merge(held, [Result.read(data, N_("server's result")) for data in arrived])
        storage.add_results(stored)
        if {result.id for result in held} & {result.id for result in stored}:
            storage.outdate_summary()
        elif stored:
            count_new(storage, stored)


def _moved_on(state: SyncState, sent: Sent, reply: Fields) -> SyncState:
    head = reply.get("head", str) if reply.has("head") else None
    state = replace(state, after=reply.whole("after"), head=head, turn=state.turn + 1)
    if not reply.flag("full"):
        backlog = sent["backlog"] and (sent["backlog"]["order"], sent["backlog"]["id"])
        state = replace(state, unsent=state.unsent[sent["unsent"] :], backlog=backlog)
    if not reply.flag("keeps_unknown"):
        return replace(state, withheld=state.withheld or sent["newer"])
    # The server may have been upgraded, and then it gets what it was spared.
    if state.withheld or (sent["newer"] and sent["reduced"]):
        state = state.with_all_unsent()
    return replace(state, old_server=False, withheld=False)


@with_storage
def refused(request: RefusedRequest, storage: Storage) -> bool:
    """Takes in the server's refusal of a message, and says whether to try another at once."""
    state = storage.sync_state()
    if state and request["code"] == "signed-out" and (state.head or not state.backlog):
        # A server that doesn't know the token may have lost anything.
        storage.change_sync(SyncState.started_over)
    if state and request["code"] == BadInput.code and not state.old_server:
        storage.update({"sync": replace(state, old_server=True).to_json()})
        return True
    return False


OPERATIONS: Operations = {
    "outgoing": outgoing,
    "incoming": incoming,
    "refused": refused,
}
