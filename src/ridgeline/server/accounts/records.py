"""Accounts and their sign-in tokens, in the database."""

import secrets
import time
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, exc, select

from ridgeline.play.fields import compact
from ridgeline.play.names import key_of
from ridgeline.play.settings import Settings
from ridgeline.server.accounts.passwords import digest
from ridgeline.server.messages import SignedOut, Taken, WrongSecret
from ridgeline.server.storage.schema import accounts, tokens

TOKEN_SECONDS = 365 * 24 * 3600
TOKEN_LIMIT = 50


@dataclass(frozen=True)
class Account:
    id: str
    name: str
    password_hash: str
    recovery_hash: str


def signed_out() -> SignedOut:
    return SignedOut("You are not signed in.")


def _find(connection: Connection, which: ColumnElement[bool]) -> Account | None:
    columns = accounts.c["id", "name", "password_hash", "recovery_hash"]
    row = connection.execute(select(*columns).where(which)).first()
    return Account(*row) if row else None


def named(connection: Connection, name: str) -> Account | None:
    key = key_of(name)
    storable = "\0" not in key and key == key.encode(errors="replace").decode()
    return _find(connection, accounts.c.name_key == key) if storable else None


def holder(connection: Connection, token: str) -> Account:
    valid = (tokens.c.hash == digest(token)) & (tokens.c.expires > int(time.time()))
    account = _find(connection, accounts.c.id.in_(select(tokens.c.account).where(valid)))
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
        raise Taken("That name is taken.") from None
    return sign_in(connection, account)


def _as_checked(account: Account) -> ColumnElement[bool]:
    """Checking a secret takes a while, during which it may have been changed."""
    same = (accounts.c.id == account.id) & (accounts.c.password_hash == account.password_hash)
    return same & (accounts.c.recovery_hash == account.recovery_hash)


def _changed() -> WrongSecret:
    return WrongSecret("The account has just been changed. Try again.")


def sign_in(connection: Connection, account: Account) -> str:
    if not connection.scalar(select(accounts.c.id).where(_as_checked(account)).with_for_update()):
        raise _changed()
    token, own = secrets.token_urlsafe(32), tokens.c.account == account.id
    oldest = select(tokens.c.hash).where(own).order_by(tokens.c.expires.desc())
    connection.execute(tokens.delete().where(tokens.c.hash.in_(oldest.offset(TOKEN_LIMIT - 1))))
    row = {
        "hash": digest(token),
        "account": account.id,
        "expires": int(time.time()) + TOKEN_SECONDS,
    }
    connection.execute(tokens.insert(), row)
    return token


def store_secrets(connection: Connection, old: Account, new: Account) -> None:
    hashes = {"password_hash": new.password_hash, "recovery_hash": new.recovery_hash}
    if not connection.execute(accounts.update().where(_as_checked(old)).values(hashes)).rowcount:
        raise _changed()


def change_secrets(connection: Connection, old: Account, new: Account) -> str:
    """Signs out everywhere, and returns a new token."""
    store_secrets(connection, old, new)
    connection.execute(tokens.delete().where(tokens.c.account == old.id))
    return sign_in(connection, new)


def sign_out(connection: Connection, token: str) -> None:
    connection.execute(tokens.delete().where(tokens.c.hash == digest(token)))


def sign_out_everywhere(connection: Connection, token: str) -> None:
    connection.execute(tokens.delete().where(tokens.c.account == holder(connection, token).id))


def delete(connection: Connection, account: Account) -> None:
    if not connection.execute(accounts.delete().where(_as_checked(account))).rowcount:
        raise _changed()
