"""The server's half of a sync. Each account has a log of results, which devices read on from."""

import json
import secrets
import time
from dataclasses import dataclass
from functools import cache
from typing import Any, TypedDict

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from sqlalchemy import Connection, Row, bindparam, select, text

from ridgeline.api.sync import SYNC_VERSION
from ridgeline.errors import TooLarge
from ridgeline.i18n import N_, _
from ridgeline.json_fields import Fields, Json, compact
from ridgeline.profile.results import (
    PAGE_LIMIT,
    Marks,
    Result,
    StoredResult,
    for_first_release,
    merge,
    merge_marks,
    read_marks,
    read_unless_damaged,
)
from ridgeline.profile.settings import Settings, StoredSettings
from ridgeline.server.accounts.passwords import digest
from ridgeline.server.accounts.records import signed_out
from ridgeline.server.errors import OtherAccount, TooOften
from ridgeline.server.storage.schema import accounts, results, tokens

QUOTA = 200_000
PER_MINUTE = 1_200

# Built once: building a statement costs more than running it.
_OWN = results.c.account == bindparam("owner")
_AMONG = results.c.id.in_(bindparam("ids", expanding=True))
_LOCK = (
    select(*accounts.c["id", "settings", "reset", "entries", "mark"])
    .join(tokens)
    .where(tokens.c.hash == bindparam("token"), tokens.c.expires > bindparam("now"))
    .where(accounts.c.name != "")  # it may have been closed while this waited for the lock
    .with_for_update(of=accounts)
)
_MARK = select(results.c.mark).where(_OWN, results.c.serial == bindparam("serial"))
_HELD = select(results.c.body).where(_OWN, _AMONG)
_PAGE = (
    select(results.c.body)
    .where(_OWN, results.c.serial.between(bindparam("low"), bindparam("high")))
    .order_by(results.c.serial)
)
_REPLACE = results.update().where(_OWN, _AMONG).values(id=None, body=None)
_APPEND = results.insert()
_IF_NEW = text("""
    INSERT INTO results (account, serial, mark, id, body)
    VALUES (:account, :serial, :mark, :id, :body)
    ON CONFLICT (account, id) DO NOTHING
""")
_UPDATE = accounts.update().where(accounts.c.id == bindparam("owner"))


class Reply(TypedDict, total=False):
    """As `bodies.SyncReply` describes it."""

    version: int
    keeps_unknown: bool
    restart: bool
    full: bool
    after: int
    head: str | None
    more: bool
    results: list[StoredResult]
    settings: StoredSettings
    reset: Marks


@dataclass(frozen=True)
class Offer:
    """What a device sent, checked through before anything is stored."""

    account: str
    after: int
    head: str | None
    results: list[Result]
    settings: Settings
    reset: Marks
    keeps_unknown: bool

    @classmethod
    def read(cls, data: Json) -> "Offer":
        fields = Fields(data, N_("sync message"))
        fields.version(SYNC_VERSION)
        sent = enumerate(fields.list("results", PAGE_LIMIT), 1)
        ages, now = fields.part("ages"), int(time.time() * 1000)
        times = {key: now - ages.whole(key) for key in ages}
        return cls(
            fields.id("account"),
            fields.whole("after"),
            fields.get("head", str) if fields.has("head") else None,
            [Result.read(result, _("result {n:,}", n=count)) for count, result in sent],
            Settings.read(fields.data.get("settings")).shared().stamped(times),
            read_marks(fields.part("reset")),
            fields.flag("keeps_unknown"),
        )


def page(connection: Connection, account: str, after: int) -> list[StoredResult]:
    """The results among the next entries of the log."""
    span = {"owner": account, "low": after + 1, "high": after + PAGE_LIMIT}
    return [json.loads(body) for body in connection.scalars(_PAGE, span) if body]


@cache
def _limiter() -> FixedWindowRateLimiter:
    """In memory: counting in the database would double the statements of a sync."""
    return FixedWindowRateLimiter(MemoryStorage())


def exchange(connection: Connection, token: str, offer: Offer) -> Reply:
    """Store what is new in an offer, and reply with what the device lacks."""
    account = connection.execute(_LOCK, {"token": digest(token), "now": int(time.time())}).first()
    if account is None:
        raise signed_out()
    if account.id != offer.account:
        raise OtherAccount(_("Someone else has signed in on this device."))
    if not _limiter().hit(RateLimitItemPerMinute(PER_MINUTE), account.id):
        raise TooOften(_("This account has synced too often. Try again in a minute."))
    if not _knows(connection, account, offer):
        return {"version": SYNC_VERSION, "restart": True}

    unread = page(connection, account.id, offer.after) if offer.after < account.entries else []
    if not offer.keeps_unknown:
        unread = [copy for result in unread if (copy := for_first_release(result))]
    more = offer.after + PAGE_LIMIT < account.entries
    held_settings, held_reset = (
        Settings.read(json.loads(account.settings)),
        json.loads(account.reset),
    )
    appended = _append(connection, account, offer.results)
    # A full account refuses a device's results only once all else has been exchanged.
    agreed = offer.settings == held_settings and offer.reset == held_reset
    if appended is None and agreed and offer.after == account.entries:
        raise TooLarge(
            _("An account holds at most {n:,} results. Yours stay on this device.", n=QUOTA)
        )
    entries, mark = appended or (account.entries, account.mark)
    settings = held_settings.merged(offer.settings).to_json()
    reset = merge_marks(held_reset, offer.reset)
    row = {
        "owner": account.id,
        "entries": entries,
        "mark": mark,
        "settings": compact(settings),
        "reset": compact(reset),
    }
    connection.execute(_UPDATE, row)
    reply: Reply = {
        "version": SYNC_VERSION,
        "keeps_unknown": True,
        # A device that has caught up need not read back what it has just sent.
        "after": offer.after + PAGE_LIMIT if more else entries,
        "head": f"{entries}.{mark}" if entries else None,
        "more": more,
        "results": unread,
        "settings": settings,
        "reset": reset,
    }
    if appended is None:
        reply["full"] = True
    return reply


def _knows(connection: Connection, account: Row[Any], offer: Offer) -> bool:
    """Whether the log still holds all that this device was told of. After a restore it may not.

    Each write has a random mark, so a log that was cut back and has grown again is told apart.
    """
    if offer.head is None:
        return offer.after == 0
    serial, _dot, mark = offer.head.partition(".")
    if not (serial.isascii() and serial.isdigit() and len(serial) < 10):
        return False
    if offer.after > int(serial):
        return False
    if int(serial) == account.entries:
        return bool(mark == account.mark)
    return bool(mark == connection.scalar(_MARK, {"owner": account.id, "serial": int(serial)}))


def _append(
    connection: Connection, account: Row[Any], sent: list[Result]
) -> tuple[int, str] | None:
    """Returns the log's length and its last mark, or None if the results don't fit."""
    mark, room = secrets.token_hex(6), QUOTA - account.entries

    def entry(serial: int, result: Result) -> dict[str, object]:
        body = compact(result.data)
        return {
            "account": account.id,
            "serial": serial,
            "mark": mark,
            "id": result.id,
            "body": body,
        }

    # Most syncs bring one new result, and trying it spares a round trip to ask.
    following = account.entries + 1
    if len(sent) == 1 <= room and connection.execute(_IF_NEW, entry(following, sent[0])).rowcount:
        return following, mark
    ids = {"owner": account.id, "ids": [result.id for result in sent]}
    bodies = [*map(json.loads, connection.scalars(_HELD, ids))] if sent else []
    held = [*filter(None, map(read_unless_damaged, bodies))]
    winners = merge(held, sent)
    if not winners:
        return account.entries, account.mark
    if len(winners) > room:
        return None
    if bodies:
        connection.execute(_REPLACE, {**ids, "ids": [result.id for result in winners]})
    connection.execute(_APPEND, [entry(*one) for one in enumerate(winners, following)])
    return account.entries + len(winners), mark
