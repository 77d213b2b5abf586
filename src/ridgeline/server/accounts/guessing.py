"""Limits on guessing passwords and recovery codes that don't lock the owner out.

An account takes at most 100 wrong passwords an hour from devices that are not signed in, as OWASP's
ASVS asks. The last 50 go to addresses that have not guessed yet, one each.
"""

from sqlalchemy import Connection

from ridgeline.i18n import N_
from ridgeline.names import key_of
from ridgeline.server.accounts.records import Account
from ridgeline.server.errors import TooOften
from ridgeline.server.storage.limits import Limit

PER_ADDRESS = Limit(
    "wrong passwords from this address", 50, 15, N_("Too many wrong passwords from this address.")
)
PER_NAME_AND_ADDRESS = Limit(
    "wrong passwords for this name from this address",
    10,
    15,
    N_("Too many wrong passwords for this name from this address."),
)
# A count may start just before an hour does, so an hour can hold two of each of these.
PER_NAME = Limit(
    "wrong passwords for this name", 25, 60, N_("Too many wrong passwords for this name.")
)
FIRST_TRY = Limit(
    "wrong passwords for this name from here",
    1,
    60,
    N_("Too many wrong passwords for this name from here."),
)
FIRST_TRIES_PER_NAME = Limit(
    "wrong passwords for this name from many addresses",
    25,
    60,
    N_("Too many wrong passwords for this name from many addresses."),
)
PER_DEVICE = Limit(
    "wrong passwords on this device", 10, 15, N_("Too many wrong passwords on this device.")
)
# A code is too long to guess, so nothing that a stranger does elsewhere counts against it.
CODES_PER_ADDRESS = Limit(
    "wrong recovery codes from this address",
    50,
    15,
    N_("Too many wrong recovery codes from this address."),
)

Counted = list[tuple[Limit, str]]


def count_password(
    connection: Connection, name: str, account: Account | None, address: str
) -> Counted:
    """Count a try from a device that is not signed in. A new password starts the counts afresh."""
    target = f"{key_of(name)} {account.password_hash if account else ''}"
    pair = f"{target} {address}"
    counted = count(connection, [(PER_ADDRESS, address), (PER_NAME_AND_ADDRESS, pair)])
    first_try = _count_if_room(connection, FIRST_TRY, pair)
    by_name = _count_if_room(connection, PER_NAME, target)
    if not by_name:
        last_resort = FIRST_TRIES_PER_NAME if first_try else FIRST_TRY
        by_name = count(connection, [(last_resort, target if first_try else pair)])
    return counted + first_try + by_name


def count(connection: Connection, limits: Counted) -> Counted:
    for limit, whose in limits:
        limit.spend(connection, whose)
    return limits


def refund(connection: Connection, counted: Counted) -> None:
    """Only wrong guesses stay counted."""
    for limit, whose in counted:
        limit.refund(connection, whose)


def _count_if_room(connection: Connection, limit: Limit, whose: str) -> Counted:
    try:
        return count(connection, [(limit, whose)])
    except TooOften:
        limit.refund(connection, whose)
        return []
