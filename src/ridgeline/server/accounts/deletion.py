"""Deleting an account: closing it at once, then erasing its results a few at a time."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from fastapi import FastAPI
from sqlalchemy import Connection, func, select

from ridgeline.server.accounts import records, tokens
from ridgeline.server.accounts.records import Account
from ridgeline.server.errors import Unavailable
from ridgeline.server.storage.database import Database
from ridgeline.server.storage.schema import accounts, results

ROWS_AT_ONCE = 500
RETRY_SECONDS = 30


class Eraser:
    """Works in short transactions, so that moves at tables and other syncs get their turns."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._wanted = asyncio.Event()

    async def delete(self, account: Account) -> None:
        await self._database.run(_close, account)
        self._wanted.set()
        with suppress(Unavailable):  # the account is gone, and `work` will try again
            await self._database.run(_empty_the_wal)

    async def work(self) -> None:
        """It starts with whatever a killed process left unfinished."""
        while True:
            self._wanted.clear()
            if await self._erase_all():
                await self._wanted.wait()
            else:
                await asyncio.sleep(RETRY_SECONDS)

    async def _erase_all(self) -> bool:
        try:
            while await self._database.run(_erase_some):
                pass
            return await self._database.run(_empty_the_wal)
        except Unavailable:
            return False


@asynccontextmanager
async def erasing(app: FastAPI) -> AsyncIterator[None]:
    app.state.eraser = Eraser(app.state.database)
    task = asyncio.create_task(app.state.eraser.work())
    yield
    task.cancel()


def _close(connection: Connection, account: Account) -> None:
    """A closed account has no name. Its key has capitals, which the key of a name never has."""
    blank = dict.fromkeys(("name", "password_hash", "recovery_hash", "settings", "reset"), "")
    records.update(connection, account, {**blank, "name_key": f"CLOSED {account.id}"})
    tokens.revoke_all(connection, account.id, "deleted")


def _erase_some(connection: Connection) -> bool:
    """Returns whether there was anything to erase."""
    closed = connection.scalar(select(accounts.c.id).where(accounts.c.name == "").limit(1))
    if closed is None:
        return False
    own = results.c.account == closed
    first = connection.scalar(select(func.min(results.c.serial)).where(own))
    if first is None:
        connection.execute(accounts.delete().where(accounts.c.id == closed))
    else:
        connection.execute(results.delete().where(own, results.c.serial < first + ROWS_AT_ONCE))
    return True


def _empty_the_wal(connection: Connection) -> bool:
    """SQLite's -wal file holds old copies of rows. It can't be emptied while a backup reads."""
    driver = connection.connection.driver_connection
    if not isinstance(driver, sqlite3.Connection):
        return True
    (patience,) = driver.execute("PRAGMA busy_timeout").fetchone()
    driver.execute("PRAGMA busy_timeout = 0")
    try:
        return not driver.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    except sqlite3.DatabaseError:
        return False
    finally:
        driver.execute(f"PRAGMA busy_timeout = {patience}")
