"""A table as one process runs it: check, store, then tell everyone on its lines."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from ridgeline.api.dispatch import refusal
from ridgeline.errors import BadInput
from ridgeline.json_fields import Json
from ridgeline.server.config import Pace
from ridgeline.server.errors import Unavailable
from ridgeline.server.rooms import records
from ridgeline.server.rooms.seating import SeatLost
from ridgeline.server.rooms.table import Table
from ridgeline.server.rooms.views import last_message, shown
from ridgeline.server.storage.database import Database

_RETRY_SECONDS = 2


class Line(Protocol):
    """One browser's connection. Neither method ever waits."""

    token: str

    def send(self, message: Json) -> None: ...

    def end(self, message: Json) -> None: ...


class Room:
    def __init__(self, database: Database, pace: Pace, code: str, version: int, text: str) -> None:
        self.database, self.pace, self.code = database, pace, code
        self.version, self.table = version, Table.read(text)
        self.lines: list[Line] = []
        self.served = 0.0  # when the server began
        self._opened = self._written = time.time()
        self._lock = asyncio.Lock()
        self._changed = asyncio.Event()
        self._heard = version

    async def change(self, how: Callable[[Table, float], Table]) -> None:
        """`how` is asked again if another process got in first. Its refusal changes nothing."""
        async with self._lock:
            while True:
                now = time.time()
                try:
                    table = how(self.table, now)
                except BadInput:
                    if await self._reread():
                        continue
                    raise
                if table is self.table:
                    return None
                table = table.attended(self._tokens(), now).settled(now, self.pace)
                stored = (self.code, self.version, table.to_text(), now + self.pace.expiry)
                if await self.database.run(records.write, *stored):
                    self._written = now
                    return self._take(self.version + 1, table)
                await self._reread()

    async def _reread(self) -> bool:
        """Whether there was anything new."""
        version, text = await self.database.run(records.read, self.code)
        if version == self.version:
            return False
        self._take(version, Table.read(text, self.table))
        return True

    def _take(self, version: int, table: Table) -> None:
        self.version, self.table = version, table
        now = time.time()
        for line in self.lines:
            try:
                line.send(shown(table, line.token, now, self.pace))
            except SeatLost as lost:
                line.end(last_message(lost))
        self._changed.set()

    def hear_of(self, version: int | None) -> None:
        """Another process has stored this version; with None, it may have stored any."""
        self._heard = max(self._heard, self.version + 1 if version is None else version)
        if self._heard > self.version:
            self._changed.set()

    async def run(self) -> None:
        """Plays the bots, and renews the seats on our lines, for as long as there are any."""
        while True:
            self._changed.clear()
            due = self._due(self.table)
            wait = (
                min(self._written + self.pace.beat, due[0] if due else float("inf")) - time.time()
            )
            try:
                if self._heard > self.version:
                    await self._catch_up()
                elif wait <= 0:
                    await self.change(self._by_itself)
                else:
                    with suppress(TimeoutError):
                        async with asyncio.timeout(wait):
                            await self._changed.wait()
            except Unavailable:
                self.hear_of(None)
                await asyncio.sleep(_RETRY_SECONDS)
            except BadInput as gone:
                for line in self.lines:
                    line.end({**refusal(gone)})
                return

    async def _catch_up(self) -> None:
        async with self._lock:
            # The notice may have been of our own write, which has ended by now.
            heard, self._heard = self._heard, 0
            if heard > self.version:
                await self._reread()

    def _tokens(self) -> set[str]:
        return {line.token for line in self.lines}

    def _due(self, table: Table) -> tuple[float, int] | None:
        """The bots don't play on for someone who is only asking to join."""
        if not table.is_watched_by(self._tokens()):
            return None
        return table.due(self.pace, self.served, self._opened)

    def _by_itself(self, table: Table, now: float) -> Table:
        if now >= self._written + self.pace.beat:
            return table.attended(self._tokens(), now)
        due = self._due(table)
        return table.moved_on(due[1], now) if due and due[0] <= now else table
