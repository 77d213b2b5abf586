"""Rooms in the database. A write succeeds only on the version that it was based on."""

import time
from contextlib import suppress

from sqlalchemy import Connection, bindparam, exc, select

from ridgeline.errors import BadInput
from ridgeline.i18n import N_, _
from ridgeline.server.errors import TooOften
from ridgeline.server.rooms import pubsub
from ridgeline.server.rooms.codes import new_code
from ridgeline.server.rooms.refusals import Expired, NoRoom
from ridgeline.server.rooms.stored import knows_token
from ridgeline.server.storage.limits import Limit
from ridgeline.server.storage.schema import tables

# Enough for a few rooms of friends behind one address.
GUESSES = Limit("room-codes", 30, 10, N_("Too many wrong codes from this address."))
NEW_ROOMS = Limit("new-rooms", 60, 60, N_("Too many new tables from this address."))
# For this long an expired code says so, unless a new room takes it.
_REMEMBERED_SECONDS = 7 * 24 * 3600

_READ = select(tables).where(tables.c.code == bindparam("which"))
_WRITE = tables.update().where(
    tables.c.code == bindparam("which"), tables.c.version == bindparam("was")
)


def create(connection: Connection, address: str, body: str, expires: float) -> str:
    """Returns its code."""
    NEW_ROOMS.spend(connection, address)
    now = int(time.time())
    connection.execute(tables.delete().where(tables.c.expires < now - _REMEMBERED_SECONDS))
    for _attempt in range(50):
        code = new_code()
        connection.execute(tables.delete().where(tables.c.code == code, tables.c.expires <= now))
        try:
            with connection.begin_nested():
                # Counted from the time, so that it is past every version of the code's last room.
                row = {"code": code, "version": now * 1000, "body": body, "expires": int(expires)}
                connection.execute(tables.insert(), row)
        except exc.IntegrityError:
            continue
        return code
    raise TooOften(_("The server has too many tables. Try again later."))


def read(connection: Connection, code: str) -> tuple[int, str]:
    """Its version and its text."""
    row = connection.execute(_READ, {"which": code}).first()
    if row is None:
        raise NoRoom(N_("There is no table {code}. Check the code with your friend."), code=code)
    if row.expires <= time.time():
        raise Expired(N_("Table {code} has expired: nobody had been there for a day."), code=code)
    return row.version, row.body


def versions(connection: Connection, codes: list[str]) -> list[pubsub.Notice]:
    rows = connection.execute(
        select(tables.c.code, tables.c.version).where(tables.c.code.in_(codes))
    )
    return [pubsub.Notice(*row) for row in rows]


def guess(
    connection: Connection, code: str, address: str, token: str | None
) -> tuple[int, str] | BadInput:
    """Like `read`, for a code from outside. A refusal is returned, so that it stays counted."""
    with suppress(NoRoom, Expired):
        # Whoever holds a seat is not guessing, whatever others at their address have done.
        if token and knows_token((found := read(connection, code))[1], token):
            return found
    GUESSES.spend(connection, address)
    try:
        found = read(connection, code)
    except (NoRoom, Expired) as refusal:
        return refusal
    GUESSES.refund(connection, address)
    return found


def write(connection: Connection, code: str, was: int, body: str, expires: float) -> bool:
    row = {"which": code, "was": was, "version": was + 1, "body": body, "expires": int(expires)}
    if not connection.execute(_WRITE, row).rowcount:
        return False
    pubsub.send(connection, pubsub.Notice(code, was + 1))
    return True
