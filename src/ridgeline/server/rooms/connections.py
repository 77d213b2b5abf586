"""One browser's WebSocket to its room. Every message gets an answer."""

import asyncio
from contextlib import suppress

from limits import RateLimitItemPerSecond
from limits.aio.storage import MemoryStorage
from limits.aio.strategies import FixedWindowRateLimiter
from starlette.websockets import WebSocket, WebSocketDisconnect

from ridgeline.api.dispatch import refusal
from ridgeline.api.room_messages import Hello, RoomMessage, RoomRefusal
from ridgeline.api.validation import validated
from ridgeline.errors import BadInput, TooLarge
from ridgeline.i18n import _, figure, in_language
from ridgeline.json_fields import Fields, compact, parse
from ridgeline.server.accounts.passwords import digest
from ridgeline.server.config import Config, Pace
from ridgeline.server.errors import OtherBuild, TooOften
from ridgeline.server.http.client import address_of, language_of
from ridgeline.server.rooms.actions import applied, read_action
from ridgeline.server.rooms.invitation import invitation
from ridgeline.server.rooms.refusals import SeatLost
from ridgeline.server.rooms.registry import RoomRegistry
from ridgeline.server.rooms.room import Room
from ridgeline.server.rooms.state import REACTIONS, RoomState
from ridgeline.server.rooms.views import room_view

VERSION = 2
MESSAGE_LIMIT = 1_000
MESSAGE_RATE = RateLimitItemPerSecond(40, 4)
HELLO_SECONDS = 10
UNREAD_LIMIT = 64


class SocketConnection:
    """Other players' tasks call `show` and `end`, so those set the language themselves."""

    def __init__(self, socket: WebSocket) -> None:
        self.socket, self.token = socket, ""
        self._language = language_of(socket)
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._ended = False
        self._read_timeout: asyncio.Timeout | None = None
        # A storage of its own: the library goes through all of a storage's keys at every count.
        self._rate = FixedWindowRateLimiter(MemoryStorage())

    def show(self, state: RoomState, now: float, pace: Pace) -> None:
        try:
            with in_language(self._language):
                self._send(room_view(state, self.token, now, pace))
        except SeatLost as lost:
            self.end(lost)

    def end(self, cause: BadInput) -> None:
        with in_language(self._language):
            message: RoomRefusal = {"error": refusal(cause)["error"], "last": True}
        if isinstance(cause, SeatLost) and cause.outcome:
            message["outcome"] = cause.outcome
        self._send(message)
        self._close()

    def _send(self, message: RoomMessage) -> None:
        if self._ended:
            return
        if self._outbox.qsize() < UNREAD_LIMIT:
            self._outbox.put_nowait(compact(message))
        else:  # whoever doesn't read is cut off, and gets the room as it stands when they are back
            self._close()

    def _close(self) -> None:
        self._ended = True
        self._outbox.put_nowait(None)
        if self._read_timeout and not self._read_timeout.expired():
            self._read_timeout.reschedule(0)

    async def serve(self, registry: RoomRegistry, config: Config) -> None:
        await self.socket.accept()
        writing = asyncio.create_task(self._write())
        try:
            first = await self._read(HELLO_SECONDS)
            if first.whole("version") != VERSION:  # whose other fields may differ
                raise OtherBuild
            hello = validated(Hello, first)
            self.token = digest(hello["token"])
            found = await registry.find(hello["code"], address_of(self.socket), self.token)
            async with registry.connected(found, self) as room:
                invited = invitation(self.socket, config, room.code)
                self._send({"welcome": {**invited, "reactions": [*map(_, REACTIONS)]}})
                while not self._ended:
                    await self._answer(room)
        except BadInput as error:
            self.end(error)
        except (WebSocketDisconnect, TimeoutError):
            self._close()
        finally:
            await asyncio.wait([writing], timeout=1)
            writing.cancel()

    async def _answer(self, room: Room) -> None:
        number = None
        try:
            message = await self._read()
            number = message.whole("id") if message.has("id") else None
            action = read_action(message)
            if not await self._rate.hit(MESSAGE_RATE):
                raise TooOften(_("That was too fast. Wait a moment."))
            await room.change(lambda state, now: applied(action, state, self.token, now, room.pace))
        except BadInput as error:
            self._send({"error": refusal(error)["error"], "answers": number})
        else:
            self._send({"answers": number})

    async def _read(self, seconds: float | None = None) -> Fields:
        await asyncio.sleep(0)  # a flood of refused messages must not keep the loop to itself
        try:
            async with asyncio.timeout(0 if self._ended else seconds) as self._read_timeout:
                received = await self.socket.receive()
        finally:
            self._read_timeout = None
        if received["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        text = received.get("text") or received.get("bytes") or ""
        if len(text) > MESSAGE_LIMIT:
            limit = figure(MESSAGE_LIMIT)
            raise TooLarge(_("A message has at most {limit} characters.", limit=limit))
        return parse(text, "message", MESSAGE_LIMIT)

    async def _write(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError, OSError):
            while (text := await self._outbox.get()) is not None:
                await self.socket.send_text(text)
            await self.socket.close()
