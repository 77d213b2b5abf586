"""A room as one process runs it: check a change, store it, then tell every connection."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from ridgeline.errors import BadInput
from ridgeline.server.config import Pace
from ridgeline.server.errors import Unavailable
from ridgeline.server.rooms import records, stored
from ridgeline.server.rooms.bot_runner import BotRunner
from ridgeline.server.rooms.room_bots import RoomBots
from ridgeline.server.rooms.schedule import automatic_moves
from ridgeline.server.rooms.state import RoomState
from ridgeline.server.storage.database import Database

_RETRY_SECONDS = 2


class Connection(Protocol):
    """To one browser. Neither method ever waits."""

    token: str

    def show(self, state: RoomState, now: float, pace: Pace) -> None: ...

    def end(self, cause: BadInput) -> None: ...


class Room:
    def __init__(
        self,
        database: Database,
        pace: Pace,
        runner: BotRunner,
        code: str,
        version: int,
        state: RoomState,
    ) -> None:
        self.database, self.pace, self.code = database, pace, code
        self.version, self.state = version, state
        self.connections: list[Connection] = []
        self.server_started = 0.0
        self._opened = self._written = time.time()
        self._bots = RoomBots(runner)
        self._lock = asyncio.Lock()
        self._changed = asyncio.Event()
        self._announced = version

    async def change(self, change: Callable[[RoomState, float], RoomState]) -> None:
        """`change` is called again if another process got in first. Its refusal changes nothing."""
        async with self._lock:
            while True:
                now = time.time()
                try:
                    state = change(self.state, now)
                except BadInput:
                    if await self._reread():
                        continue
                    raise
                if state is self.state:
                    return None
                state = state.with_presence(self._tokens(), now).settled(now, self.pace)
                row = (self.code, self.version, stored.to_text(state), now + self.pace.expiry)
                if await self.database.run(records.write, *row):
                    self._written = now
                    return self._publish(self.version + 1, state)
                await self._reread()

    async def _reread(self) -> bool:
        """Whether there was anything new."""
        version, text = await self.database.run(records.read, self.code)
        if version == self.version:
            return False
        game = self.state.game
        self._publish(version, stored.read(text, type(game), game))
        return True

    def _publish(self, version: int, state: RoomState) -> None:
        self.version, self.state = version, state
        now = time.time()
        for connection in self.connections:
            connection.show(state, now, self.pace)
        self._changed.set()

    def on_version(self, version: int | None) -> None:
        """Another process has stored this version; with None, it may have stored any."""
        self._announced = max(self._announced, self.version + 1 if version is None else version)
        if self._announced > self.version:
            self._changed.set()

    async def run(self) -> None:
        """Plays the bots, and renews the seats of our connections, for as long as there are any."""
        try:
            await self._run()
        finally:
            self._bots.think_for(self.state, ())

    async def _run(self) -> None:
        while True:
            self._changed.clear()
            now, due = time.time(), self._due(self.state)
            wait = min([self._written + self.pace.heartbeat, *(when for when, _seat in due)]) - now
            wake = min(wait, self._let_bots_think(due, now))
            try:
                if self._announced > self.version:
                    await self._catch_up()
                elif wait <= 0:
                    await self.change(self._automatic_change)
                else:
                    with suppress(TimeoutError):
                        async with asyncio.timeout(wake):
                            await self._changed.wait()
            except Unavailable:
                self.on_version(None)
                await asyncio.sleep(_RETRY_SECONDS)
            except BadInput as gone:
                for connection in self.connections:
                    connection.end(gone)
                return

    def _let_bots_think(self, due: list[tuple[float, int]], now: float) -> float:
        """Each begins a pause ahead of its move. Returns the time until the next has to begin."""
        starts = {seat: when - self.pace.bot - self.pace.pause - now for when, seat in due}
        self._bots.think_for(self.state, [seat for seat, start in starts.items() if start <= 0])
        return min((start for start in starts.values() if start > 0), default=float("inf"))

    async def _catch_up(self) -> None:
        async with self._lock:
            # The notice may have been of our own write, which has ended by now.
            announced, self._announced = self._announced, 0
            if announced > self.version:
                await self._reread()

    def _tokens(self) -> set[str]:
        return {connection.token for connection in self.connections}

    def _due(self, state: RoomState) -> list[tuple[float, int]]:
        """The bots don't play on for someone who is only asking to join."""
        tokens = self._tokens()
        if not any(seat.token in tokens and not seat.last_game for seat in state.holders()):
            return []
        return automatic_moves(state, self.pace, self.server_started, self._opened)

    def _automatic_change(self, state: RoomState, now: float) -> RoomState:
        if now >= self._written + self.pace.heartbeat:
            return state.with_presence(self._tokens(), now)
        for when, seat in self._due(state):
            if when <= now:
                return state.after_automatic_move(seat, now, self._bots.move_of(state, seat))
        return state
