"""The tables that this process has lines to."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from ridgeline.api.dispatch import refusal
from ridgeline.errors import BadInput
from ridgeline.games.options import Options
from ridgeline.profile import names
from ridgeline.server.accounts.passwords import digest
from ridgeline.server.config import Pace
from ridgeline.server.errors import Unavailable
from ridgeline.server.rooms import records
from ridgeline.server.rooms.codes import read_code
from ridgeline.server.rooms.pubsub import Notice
from ridgeline.server.rooms.room import Line, Room
from ridgeline.server.rooms.table import Table
from ridgeline.server.storage.database import Database

LINES_PER_SEAT = 3
NICKNAME_LIMIT = 16


class RoomRegistry:
    def __init__(self, database: Database, pace: Pace) -> None:
        self.database, self.pace = database, pace
        self._began = time.time()
        self._rooms: dict[str, tuple[Room, asyncio.Task[None]]] = {}
        self._polling: asyncio.Task[None] | None = None

    async def create(
        self, game: str, options: Options, nickname: str, address: str
    ) -> tuple[str, str]:
        """Returns the code, and the token of its first seat."""
        token, now = secrets.token_urlsafe(24), time.time()
        table = Table(game, options).joined(_checked(nickname), digest(token), now, self.pace)
        expires = now + self.pace.expiry
        return await self.database.run(records.create, address, table.to_text(), expires), token

    async def find(self, typed: str, address: str, token: str | None = None) -> Room:
        code = read_code(typed)
        found = await self.database.run(records.guess, code, address, token)
        if isinstance(found, BadInput):
            raise found
        return (
            self._rooms[code][0]
            if code in self._rooms
            else Room(self.database, self.pace, code, *found)
        )

    async def join(self, room: Room, nickname: str) -> str:
        """Returns the token of a seat, or of a request for one."""
        name, token = _checked(nickname), secrets.token_urlsafe(24)
        await room.change(lambda table, now: table.joined(name, digest(token), now, self.pace))
        return token

    @asynccontextmanager
    async def seated(self, found: Room, line: Line) -> AsyncIterator[Room]:
        """The line is told of every change for as long as the block lasts."""

        def arrive(table: Table, now: float) -> Table:
            return table.returned(line.token).attended({line.token}, now)

        if found.code not in self._rooms:
            found.served = self._began
            self._rooms[found.code] = found, asyncio.create_task(found.run())
        room, running = self._rooms[found.code]
        room.lines.append(line)
        try:
            await room.change(arrive)
            for older in [one for one in room.lines if one.token == line.token][:-LINES_PER_SEAT]:
                older.end({**refusal(Elsewhere("This seat is open in another window."))})
            yield room
        finally:
            room.lines.remove(line)
            if not room.lines:
                running.cancel()
                del self._rooms[room.code]
            with suppress(BadInput):
                await room.change(lambda table, now: _without(table, line.token, now))

    def hear(self, notice: Notice | None) -> None:
        if notice is None:
            if self._rooms and (self._polling is None or self._polling.done()):
                self._polling = asyncio.create_task(self._poll())
        elif notice.code in self._rooms:
            self._rooms[notice.code][0].hear_of(notice.version)

    async def _poll(self) -> None:
        with suppress(Unavailable):
            for notice in await self.database.run(records.versions, [*self._rooms]):
                self.hear(notice)


class Elsewhere(BadInput):
    code = "elsewhere"


def _checked(nickname: str) -> str:
    return names.checked(nickname, "nickname", 1, NICKNAME_LIMIT)


def _without(table: Table, token: str, now: float) -> Table:
    seated = any(seat.token == token for seat in (*table.holders(), *table.requests))
    return table.attended({token}, now, online=False) if seated else table
