"""Accounts in the database."""

import time
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, exc, select

from ridgeline.i18n import _
from ridgeline.json_fields import compact
from ridgeline.names import key_of
from ridgeline.profile.settings import Settings
from ridgeline.server.accounts import tokens
from ridgeline.server.accounts.passwords import digest
from ridgeline.server.errors import SignedOut, Taken, WrongSecret
from ridgeline.server.storage import schema
from ridgeline.server.storage.schema import accounts


@dataclass(frozen=True)
class Account:
    id: str
    name: str
    password_hash: str
    recovery_hash: str


def signed_out() -> SignedOut:
    return SignedOut(_("You are not signed in."))


def _find(connection: Connection, which: ColumnElement[bool]) -> Account | None:
    columns = accounts.c["id", "name", "password_hash", "recovery_hash"]
    row = connection.execute(select(*columns).where(which)).first()
    return Account(*row) if row else None


def named(connection: Connection, name: str) -> Account | None:
    key = key_of(name)
    storable = "\0" not in key and key == key.encode(errors="replace").decode()
    return _find(connection, accounts.c.name_key == key) if storable else None


def find_holder(connection: Connection, token: str) -> Account | None:
    issued = schema.tokens.c
    valid = (issued.hash == digest(token)) & (issued.expires > int(time.time()))
    return _find(connection, accounts.c.id.in_(select(issued.account).where(valid)))


def holder(connection: Connection, token: str) -> Account:
    account = find_holder(connection, token)
    if account is None:
        raise signed_out()
    return account


def create(connection: Connection, account: Account) -> str:
    """Returns its first token."""
    blank = {"entries": 0, "mark": "", "minute": 0, "syncs": 0, "reset": "{}"}
    row = {**vars(account), **blank, "name_key": key_of(account.name), "created": int(time.time())}
    try:
        connection.execute(accounts.insert(), {**row, "settings": compact(Settings().to_json())})
    except exc.IntegrityError:
        raise Taken(_("That name is taken.")) from None
    return sign_in(connection, account)


def _as_checked(account: Account) -> ColumnElement[bool]:
    """Checking a secret takes a while, during which it may have been changed."""
    same = (accounts.c.id == account.id) & (accounts.c.password_hash == account.password_hash)
    return same & (accounts.c.recovery_hash == account.recovery_hash)


def _changed() -> WrongSecret:
    return WrongSecret(_("The account has just been changed. Try again."))


def sign_in(connection: Connection, account: Account) -> str:
    if not connection.scalar(select(accounts.c.id).where(_as_checked(account)).with_for_update()):
        raise _changed()
    return tokens.issue(connection, account.id)


def update(connection: Connection, account: Account, values: dict[str, str]) -> None:
    changed = connection.execute(accounts.update().where(_as_checked(account)).values(values))
    if not changed.rowcount:
        raise _changed()


def store_secrets(connection: Connection, old: Account, new: Account) -> None:
    hashes = {"password_hash": new.password_hash, "recovery_hash": new.recovery_hash}
    update(connection, old, hashes)


def change_secrets(connection: Connection, old: Account, new: Account, own_token: str) -> str:
    """Signs out every other device, and returns a new token for this one."""
    store_secrets(connection, old, new)
    # Not revoked, or a sync that is on its way would tell this device to sign out.
    tokens.forget(connection, own_token)
    tokens.revoke_all(connection, old.id, "revoked")
    return sign_in(connection, new)


def sign_out_everywhere(connection: Connection, token: str) -> None:
    account = holder(connection, token)
    connection.execute(select(accounts.c.id).where(accounts.c.id == account.id).with_for_update())
    tokens.revoke_all(connection, account.id, "revoked")
