"""The rooms with a WebSocket open in this process, and the way to any other by its code."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress

from ridgeline import names
from ridgeline.errors import BadInput
from ridgeline.i18n import N_
from ridgeline.play.strengths import Strength
from ridgeline.server.accounts.passwords import digest
from ridgeline.server.config import Pace
from ridgeline.server.errors import Unavailable
from ridgeline.server.load import LoopLoad
from ridgeline.server.rooms import records, stored
from ridgeline.server.rooms.bot_runner import BotRunner
from ridgeline.server.rooms.codes import read_code
from ridgeline.server.rooms.game import RoomGame
from ridgeline.server.rooms.pubsub import Notice
from ridgeline.server.rooms.refusals import OpenElsewhere
from ridgeline.server.rooms.room import Connection, Room
from ridgeline.server.rooms.state import RoomState
from ridgeline.server.storage.database import Database

CONNECTIONS_PER_SEAT = 3


class RoomRegistry:
    def __init__(
        self, database: Database, pace: Pace, kind: type[RoomGame], load: LoopLoad
    ) -> None:
        self.bot_runner = BotRunner(load)
        self.database, self.pace, self._kind = database, pace, kind
        self._started = time.time()
        self._rooms: dict[str, tuple[Room, asyncio.Task[None]]] = {}
        self._polling: asyncio.Task[None] | None = None

    async def create(
        self,
        game: str,
        options: Mapping[str, object],
        bots: Sequence[Strength],
        nickname: str,
        address: str,
    ) -> tuple[str, str]:
        """Returns the code, and the token of its first seat."""
        token, now = secrets.token_urlsafe(24), time.time()
        empty = RoomState.new(self._kind, game, options, bots)
        text = stored.to_text(
            empty.joined(names.checked_nickname(nickname), digest(token), now, self.pace)
        )
        return await self.database.run(records.create, address, text, now + self.pace.expiry), token

    async def find(self, typed: str, address: str, token: str | None = None) -> Room:
        code = read_code(typed)
        found = await self.database.run(records.guess, code, address, token)
        if isinstance(found, BadInput):
            raise found
        if code in self._rooms:
            return self._rooms[code][0]
        version, text = found
        state = stored.read(text, self._kind)
        return Room(self.database, self.pace, self.bot_runner, code, version, state)

    async def join(self, room: Room, nickname: str) -> str:
        """Returns the token of a seat, or of a request for one."""
        name, token = names.checked_nickname(nickname), secrets.token_urlsafe(24)
        await room.change(lambda state, now: state.joined(name, digest(token), now, self.pace))
        return token

    @asynccontextmanager
    async def connected(self, found: Room, connection: Connection) -> AsyncIterator[Room]:
        """The connection is told of every change for as long as the block lasts."""

        def arrive(state: RoomState, now: float) -> RoomState:
            return state.returned(connection.token).with_presence({connection.token}, now)

        if found.code not in self._rooms:
            found.server_started = self._started
            self._rooms[found.code] = found, asyncio.create_task(found.run())
        room, running = self._rooms[found.code]
        room.connections.append(connection)
        try:
            await room.change(arrive)
            same_seat = [one for one in room.connections if one.token == connection.token]
            for older in same_seat[:-CONNECTIONS_PER_SEAT]:
                older.end(OpenElsewhere(N_("This seat is open in another window.")))
            yield room
        finally:
            room.connections.remove(connection)
            if not room.connections:
                running.cancel()
                del self._rooms[room.code]
            with suppress(BadInput):
                await room.change(lambda state, now: _disconnected(state, connection.token, now))

    def on_notice(self, notice: Notice | None) -> None:
        if notice is None:
            if self._rooms and (self._polling is None or self._polling.done()):
                self._polling = asyncio.create_task(self._poll())
        elif notice.code in self._rooms:
            self._rooms[notice.code][0].on_version(notice.version)

    async def _poll(self) -> None:
        with suppress(Unavailable):
            for notice in await self.database.run(records.versions, [*self._rooms]):
                self.on_notice(notice)


def _disconnected(state: RoomState, token: str, now: float) -> RoomState:
    seated = any(seat.token == token for seat in (*state.holders(), *state.requests))
    return state.with_presence({token}, now, online=False) if seated else state
