"""The server's half of a sync. Each account has a log of results, which devices read on from."""

import json
import secrets
import time
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, bindparam, select, text

from ridgeline.api.sync import SYNC_VERSION
from ridgeline.errors import TooLarge
from ridgeline.json_fields import Fields, Json, compact
from ridgeline.profile.results import PAGE_LIMIT, Marks, Result, merge, merge_marks, read_marks
from ridgeline.profile.settings import Settings
from ridgeline.server.accounts.passwords import digest
from ridgeline.server.accounts.records import signed_out
from ridgeline.server.http.responses import OtherAccount, TooOften
from ridgeline.server.storage.schema import accounts, results, tokens

QUOTA = 200_000
PER_MINUTE = 1_200

# Built once: building a statement costs more than running it.
_OWN = results.c.account == bindparam("owner")
_AMONG = results.c.id.in_(bindparam("ids", expanding=True))
_LOCK = (
    select(*accounts.c["id", "settings", "reset", "entries", "mark", "minute", "syncs"])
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


@dataclass(frozen=True)
class Offer:
    """What a device sent, checked through before anything is stored."""

    account: str
    after: int
    head: str | None
    results: list[Result]
    settings: Settings
    reset: Marks

    @classmethod
    def read(cls, data: Json) -> "Offer":
        fields = Fields(data, "sync message")
        fields.version(SYNC_VERSION)
        sent = enumerate(fields.list("results", PAGE_LIMIT), 1)
        ages, now = fields.part("ages"), int(time.time() * 1000)
        times = {key: now - ages.whole(key) for key in ages}
        return cls(
            fields.id("account"),
            fields.whole("after"),
            fields.get("head", str) if fields.has("head") else None,
            [Result.read(result, f"result {count:,}") for count, result in sent],
            Settings.read(fields.data.get("settings")).shared().stamped(times),
            read_marks(fields.part("reset")),
        )


def page(connection: Connection, account: str, after: int) -> list[str]:
    """The results among the next entries of the log, as JSON text."""
    span = {"owner": account, "low": after + 1, "high": after + PAGE_LIMIT}
    return [body for body in connection.scalars(_PAGE, span) if body]


def exchange(connection: Connection, token: str, offer: Offer) -> str:
    """Store what is new in an offer, and reply, as JSON text, with what the device lacks."""
    now = int(time.time())
    account = connection.execute(_LOCK, {"token": digest(token), "now": now}).first()
    if account is None:
        raise signed_out()
    if account.id != offer.account:
        raise OtherAccount("Someone else has signed in on this device.")
    syncs = account.syncs + 1 if account.minute == now // 60 else 1
    if syncs > PER_MINUTE:
        raise TooOften("This account has synced too often. Try again in a minute.")
    row: Json = {"owner": account.id, "minute": now // 60, "syncs": syncs}
    if not _knows(connection, account, offer):
        connection.execute(_UPDATE, row)
        return compact({"version": SYNC_VERSION, "restart": True})

    news = page(connection, account.id, offer.after) if offer.after < account.entries else []
    more = offer.after + PAGE_LIMIT < account.entries
    held_settings, held_reset = (
        Settings.read(json.loads(account.settings)),
        json.loads(account.reset),
    )
    appended = _append(connection, account, offer.results)
    # A full account refuses a device's results only once all else has been exchanged.
    agreed = offer.settings == held_settings and offer.reset == held_reset
    if appended is None and agreed and offer.after == account.entries:
        raise TooLarge(f"An account holds at most {QUOTA:,} results. Yours stay on this device.")
    entries, mark = appended or (account.entries, account.mark)
    settings = held_settings.merged(offer.settings).to_json()
    reset = merge_marks(held_reset, offer.reset)
    row |= {
        "entries": entries,
        "mark": mark,
        "settings": compact(settings),
        "reset": compact(reset),
    }
    connection.execute(_UPDATE, row)
    reply = {
        "version": SYNC_VERSION,
        # A device that has caught up need not read back what it has just sent.
        "after": offer.after + PAGE_LIMIT if more else entries,
        "head": f"{entries}.{mark}" if entries else None,
        "more": more,
        "settings": settings,
        "reset": reset,
    }
    if appended is None:
        reply["full"] = True
    return f'{compact(reply)[:-1]},"results":[{",".join(news)}]}}'


def _knows(connection: Connection, account: Row[Any], offer: Offer) -> bool:
    """Whether the log still holds all that this device was told of. After a restore it may not.

    Each write has a random mark, so a log that was cut back and has grown again is told apart.
    """
    if offer.head is None:
        return offer.after == 0
    serial, _, mark = offer.head.partition(".")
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

    def entry(serial: int, result: Result) -> Json:
        body = compact(result.to_json())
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
    held = (
        [Result.read(json.loads(body)) for body in connection.scalars(_HELD, ids)] if sent else []
    )
    winners = merge(held, sent)
    if not winners:
        return account.entries, account.mark
    if len(winners) > room:
        return None
    if held:
        connection.execute(_REPLACE, {**ids, "ids": [result.id for result in winners]})
    connection.execute(_APPEND, [entry(*one) for one in enumerate(winners, following)])
    return account.entries + len(winners), mark
