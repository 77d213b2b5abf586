"""One browser's WebSocket to its table. Every message gets an answer."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from ridgeline.api.dispatch import refusal
from ridgeline.errors import BadInput, TooLarge
from ridgeline.json_fields import Fields, Json, compact, parse
from ridgeline.server.accounts.passwords import digest
from ridgeline.server.config import Pace
from ridgeline.server.errors import OtherBuild, TooOften
from ridgeline.server.http.client import address_of
from ridgeline.server.rooms.registry import RoomRegistry
from ridgeline.server.rooms.room import Room
from ridgeline.server.rooms.table import REACTIONS, Table
from ridgeline.server.rooms.views import last_message

VERSION = 2
MESSAGE_LIMIT = 1_000
PER_SECOND, BURST = 10, 40
GREETING_SECONDS = 10
BACKLOG = 64

# What a seat can ask for, given the table, its number, the message, the time and the pace.
ACTS: dict[str, Callable[[Table, int, Fields, float, Pace], Table]] = {
    "move": lambda t, seat, m, now, _: t.played(seat, m.whole("step"), m.get("move", str), now),
    "sit": lambda t, seat, m, now, pace: t.swapped(seat, m.whole("seat", 0, 3), now, pace),
    "option": lambda t, seat, m, now, pace: t.with_option(
        seat, m.get("key", str), m.data.get("value"), now, pace
    ),
    "start": lambda t, seat, m, now, pace: t.begun(seat, now, pace),
    "rematch": lambda t, seat, m, now, _: t.rematch(seat),
    "react": lambda t, seat, m, now, _: t.reacted(seat, m.whole("which", 0, len(REACTIONS) - 1)),
    "leave": lambda t, seat, m, now, _: t.left(seat),
    "admit": lambda t, seat, m, now, pace: t.admitted(
        seat, m.whole("player"), m.whole("seat", 0, 3), now, pace
    ),
    "refuse": lambda t, seat, m, now, _: t.refused(m.whole("player")),
    "remove": lambda t, seat, m, now, pace: t.removed(seat, m.whole("player"), now, pace),
}


class SocketConnection:
    def __init__(self, socket: WebSocket) -> None:
        self.socket, self.token = socket, ""
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._ended = False
        self._waiting: asyncio.Timeout | None = None
        self._allowance, self._counted = float(BURST), time.monotonic()

    def send(self, message: Json) -> None:
        if self._ended:
            return
        if self._outbox.qsize() < BACKLOG:
            self._outbox.put_nowait(compact(message))
        else:  # whoever doesn't read is cut off, and gets the table as it stands when they are back
            self._hang_up()

    def end(self, message: Json) -> None:
        self.send({**message, "last": True})
        self._hang_up()

    def _hang_up(self) -> None:
        self._ended = True
        self._outbox.put_nowait(None)
        if self._waiting and not self._waiting.expired():
            self._waiting.reschedule(0)

    async def serve(self, registry: RoomRegistry, welcome: Callable[[Room], Json]) -> None:
        await self.socket.accept()
        writing = asyncio.create_task(self._write())
        try:
            hello = await self._read(GREETING_SECONDS)
            if hello.whole("version") != VERSION:
                raise OtherBuild
            self.token = digest(hello.get("token", str))
            found = await registry.find(hello.get("code", str), address_of(self.socket), self.token)
            async with registry.seated(found, self) as room:
                self.send({"welcome": {**welcome(room), "reactions": REACTIONS}})
                while not self._ended:
                    await self._answer(room)
        except BadInput as error:
            self.end(last_message(error))
        except (WebSocketDisconnect, TimeoutError):
            self._hang_up()
        finally:
            await asyncio.wait([writing], timeout=1)
            writing.cancel()

    async def _answer(self, room: Room) -> None:
        number = None
        try:
            message = await self._read()
            number = message.whole("id") if message.has("id") else None
            act = ACTS[message.one_of("do", ACTS)]
            self._count()
            await room.change(
                lambda table, now: act(table, table.seat_of(self.token), message, now, room.pace)
            )
        except BadInput as error:
            self.send({**refusal(error), "answers": number})
        else:
            self.send({"answers": number})

    def _count(self) -> None:
        now = time.monotonic()
        self._allowance = min(BURST, self._allowance + (now - self._counted) * PER_SECOND)
        self._counted = now
        if self._allowance < 1:
            raise TooOften("That was too fast. Wait a moment.")
        self._allowance -= 1

    async def _read(self, patience: float | None = None) -> Fields:
        await asyncio.sleep(0)  # a flood of refused messages must not keep the loop to itself
        try:
            async with asyncio.timeout(0 if self._ended else patience) as self._waiting:
                received = await self.socket.receive()
        finally:
            self._waiting = None
        if received["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        text = received.get("text") or received.get("bytes") or ""
        if len(text) > MESSAGE_LIMIT:
            raise TooLarge(f"A message has at most {MESSAGE_LIMIT:,} characters.")
        return parse(text, "message", MESSAGE_LIMIT)

    async def _write(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError, OSError):
            while (text := await self._outbox.get()) is not None:
                await self.socket.send_text(text)
            await self.socket.close()
