"""The device's half of a sync: what to send, and what to make of the reply.

Any exchange may be lost or repeated. The link moves on only with a reply, in the transaction that
stores what the reply brought.
"""

from dataclasses import replace

from ridgeline.api.request import Request
from ridgeline.api.validation import Operations
from ridgeline.json_fields import Fields, Json
from ridgeline.profile.results import (
    PAGE_LIMIT,
    Result,
    merge,
    merge_marks,
    read_marks,
    read_unless_damaged,
)
from ridgeline.profile.settings import Settings
from ridgeline.profile.sync_state import SEND_LIMIT, SyncState, read_place

# Counts up whenever results or settings may hold something that an earlier release can't read.
SYNC_VERSION = 1


def link(request: Request) -> Json:
    return {"sync": SyncState(request.id("account"), request.get("name", str)).to_json()}


def outgoing(request: Request) -> Json:
    """`unsent` holds the link's unsent results, and `backlog` the next page of its backlog."""
    linked, backlog = request.link(), request.list("backlog", SEND_LIMIT)
    results = map(read_unless_damaged, [*request.list("unsent", SEND_LIMIT), *backlog])
    settings, now = request.settings().shared(), request.whole("now")
    reached = Fields(backlog[-1], "stored result") if len(backlog) == SEND_LIMIT else None
    return {
        "message": {
            "version": SYNC_VERSION,
            "account": linked.account,
            "after": linked.after,
            "head": linked.head,
            "results": [result.to_json() for result in results if result],
            "settings": settings.stamped({}).to_json(),
            "ages": settings.ages(now),
            "reset": request.reset(),
        },
        "sent": {
            "account": linked.account,
            "turn": linked.turn,
            "unsent": len(linked.unsent),
            "settings": settings.to_json(),
            "backlog": reached and {"order": reached.whole("order"), "id": reached.get("id", str)},
        },
    }


def incoming(request: Request) -> Json:
    """`changes` are for the profile. With no `summary` among them, `stale` says to rebuild it."""
    linked, sent = request.link(), request.part("sent")
    reply = Fields(request.data.get("reply"), "server's reply")
    reply.version(SYNC_VERSION)
    if (sent.id("account"), sent.whole("turn")) != (linked.account, linked.turn):
        return {"results": [], "changes": {}, "more": True}
    if reply.flag("restart"):
        afresh = replace(
            linked.with_all_unsent(), after=0, head=None, settings=Settings(), reset={}
        )
        return {"results": [], "changes": {"sync": afresh.to_json()}, "more": True}

    held = request.results("held")
    arrived = [Result.read(data, "server's result") for data in reply.list("results", PAGE_LIMIT)]
    stored = sorted(merge(held, arrived), key=lambda result: result.place)
    reset = merge_marks(request.reset(), read_marks(reply.part("reset")))
    theirs = Settings.read(reply.data.get("settings")).shared().stamped({})
    settings = request.settings().synced(Settings.read(sent.data.get("settings")), theirs)
    onward = replace(
        linked,
        after=reply.whole("after"),
        head=reply.get("head", str) if reply.has("head") else None,
        turn=linked.turn + 1,
        settings=theirs,
        reset=read_marks(reply.part("reset")),
    )
    if not reply.flag("full"):
        unsent = linked.unsent[sent.whole("unsent") :]
        onward = replace(onward, unsent=unsent, backlog=read_place(sent, "backlog"))
    changes: Json = {
        "sync": onward.to_json(),
        "settings": settings.to_json(),
        "reset": reset,
    }
    unsynced = settings.shared() != theirs or reset != onward.reset
    rewrites_history = reset != request.reset() or {r.id for r in held} & {r.id for r in stored}
    if rewrites_history:
        changes |= {"stale": True, "base": None}
    elif stored:
        changes |= _counted(request, stored)
    return {
        "results": [result.to_json() for result in stored],
        "changes": changes,
        "more": reply.flag("more") or bool(onward.unsent or onward.backlog or unsynced),
    }


def _counted(request: Request, stored: list[Result]) -> Json:
    """New results extend the summary, unless some belong before what it has counted."""
    summary, reset = request.summary(), request.reset()
    base = read_place(request, "base")
    if base and stored[0].place <= base:
        return {"stale": True, "base": None}
    if request.flag("stale") or stored[0].place <= summary.last:
        return {"stale": True}
    for result in stored:
        summary.add(result, reset)
    return {"summary": summary.to_json()}


OPERATIONS: Operations = {
    "link": link,
    "outgoing": outgoing,
    "incoming": incoming,
}
