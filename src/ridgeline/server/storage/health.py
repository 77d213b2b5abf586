"""Finds out whether the database can store and read, for `/healthz`."""

import asyncio
import logging
import secrets
from pathlib import Path

from sqlalchemy import Connection

from ridgeline.server.errors import Unavailable
from ridgeline.server.storage.database import Database
from ridgeline.server.storage.schema import metadata, tables

# A full disk may have room left for a small write, but not for a page of results.
_LARGE_WRITE = 1_000_000

log = logging.getLogger("ridgeline")


def _read_and_write(connection: Connection, size: int) -> None:
    for table in metadata.sorted_tables:
        connection.execute(table.select().limit(1)).all()
    code = secrets.token_hex(16)
    connection.execute(
        tables.insert(), {"code": code, "version": 0, "body": " " * size, "expires": 0}
    )
    connection.execute(tables.delete().where(tables.c.code == code))


class Health:
    """A short check as a rule. At first, and after any failure, a thorough one until it passes."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._failures_when_healthy: int | None = None
        self._damage: str | None = None
        self._check: asyncio.Task[bool] | None = None

    async def is_ok(self) -> bool:
        """All who ask at once share one check, so that asking can't crowd the players out."""
        if self._check is None or self._check.done():
            self._check = asyncio.create_task(self._passes())
        return await asyncio.shield(self._check)

    async def _passes(self) -> bool:
        database, failures = self._database, self._database.failures
        thorough = failures != self._failures_when_healthy
        if database.is_sqlite and not await asyncio.to_thread(self._file_is_intact, thorough):
            self._failures_when_healthy = None
            return False
        try:
            await database.run(_read_and_write, _LARGE_WRITE if thorough else 0)
        except Unavailable:
            return False
        self._failures_when_healthy = failures
        return True

    def _file_is_intact(self, thorough: bool) -> bool:
        # SQLite goes on writing to a file that has been deleted.
        if not Path(str(self._database.url.database)).exists():
            damage: str | None = "it has been deleted or moved"
        else:
            damage = self._database.damage() if thorough else None
        if damage and damage != self._damage:
            log.error("The database's file can't be used: %s", damage)
        self._damage = damage
        return damage is None
