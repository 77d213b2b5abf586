"""Sign-in tokens in the database, and the memory of those that were revoked."""

import secrets
import time
from typing import Literal

from sqlalchemy import Connection, literal, select

from ridgeline.server.accounts.passwords import digest
from ridgeline.server.storage.schema import revoked_tokens, tokens

TOKEN_SECONDS = 365 * 24 * 3600
TOKEN_LIMIT = 50

Reason = Literal["revoked", "deleted"]


def issue(connection: Connection, account: str) -> str:
    token, own = secrets.token_urlsafe(32), tokens.c.account == account
    oldest = select(tokens.c.hash).where(own).order_by(tokens.c.expires.desc())
    connection.execute(tokens.delete().where(tokens.c.hash.in_(oldest.offset(TOKEN_LIMIT - 1))))
    row = {"hash": digest(token), "account": account, "expires": int(time.time()) + TOKEN_SECONDS}
    connection.execute(tokens.insert(), row)
    return token


def forget(connection: Connection, token: str) -> None:
    connection.execute(tokens.delete().where(tokens.c.hash == digest(token)))


def revoke_all(connection: Connection, account: str, reason: Reason) -> None:
    """A revoked token is remembered until it would have expired, to tell it from an unknown one."""
    connection.execute(revoked_tokens.delete().where(revoked_tokens.c.expires <= int(time.time())))
    earlier = revoked_tokens.c.account == account
    connection.execute(revoked_tokens.update().where(earlier).values(reason=reason))
    own = tokens.c.account == account
    rows = select(tokens.c.hash, tokens.c.account, literal(reason), tokens.c.expires).where(own)
    columns = ["hash", "account", "reason", "expires"]
    connection.execute(revoked_tokens.insert().from_select(columns, rows))
    connection.execute(tokens.delete().where(own))


def why_revoked(connection: Connection, token: str, account: str) -> Reason | None:
    """None if this account never had the token, as far as the database knows."""
    which = (revoked_tokens.c.hash == digest(token)) & (revoked_tokens.c.account == account)
    reason: Reason | None = connection.scalar(select(revoked_tokens.c.reason).where(which))
    return reason
