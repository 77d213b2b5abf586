"""Closes HTTP connections that stall, and caps their number. Uvicorn times only idle ones."""

import asyncio
import sys
import time
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

if sys.platform != "win32":
    import resource

HEADER_SECONDS = 20
BODY_SECONDS = 60
UNREAD_SECONDS = 60
# Longer than Caddy's 120, or it could send a request on a connection that is being closed.
IDLE_SECONDS = 130
HEADER_BYTES = 64_000
CONNECTION_LIMIT = 10_000
_OTHER_FILES = 100


def connection_limit() -> int:
    if sys.platform == "win32":
        return 480  # its selector fails beyond 512 sockets
    files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    if files == resource.RLIM_INFINITY:
        return CONNECTION_LIMIT
    return min(CONNECTION_LIMIT, max(files - _OTHER_FILES, files // 2))


class TimedConnection(HttpToolsProtocol):
    """Whenever it waits for its client, to send or to read, there is a deadline."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._waiting_since: float | None = None
        self._to_send: asyncio.TimerHandle | None = None
        self._to_read: asyncio.TimerHandle | None = None
        self._in_body = False
        self._header_bytes = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._wait(HEADER_SECONDS)
        if len(self.connections) > connection_limit():
            # Refusing the newest instead would let stalled connections keep players out.
            waiting = {
                other: other._waiting_since
                for other in self.connections
                if isinstance(other, TimedConnection) and other._waiting_since is not None
            }
            min(waiting, key=waiting.__getitem__)._drop()

    def connection_lost(self, exc: Exception | None) -> None:
        self._cancel_deadlines()
        super().connection_lost(exc)

    def handle_websocket_upgrade(self) -> None:
        self._cancel_deadlines()  # its pings take over
        super().handle_websocket_upgrade()

    def data_received(self, data: bytes) -> None:
        if not self._in_body:
            self._header_bytes += len(data)
        super().data_received(data)
        if self._header_bytes > HEADER_BYTES:
            self._drop()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._wait(HEADER_SECONDS)

    def on_headers_complete(self) -> None:
        super().on_headers_complete()
        self._in_body, self._header_bytes = True, 0
        self._wait(BODY_SECONDS)

    def on_message_complete(self) -> None:
        super().on_message_complete()
        self._in_body = False
        self._stop_waiting()
        self._wait_if_idle()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._wait_if_idle()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._to_read = self.loop.call_later(UNREAD_SECONDS, self._drop)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._to_read:
            self._to_read.cancel()

    def _wait_if_idle(self) -> None:
        """Uvicorn's own timer ends with any byte, even one that begins no request."""
        answered = self.cycle is not None and self.cycle.response_complete
        if answered and self._waiting_since is None and self in self.connections:
            self._wait(IDLE_SECONDS)

    def _wait(self, seconds: float) -> None:
        self._stop_waiting()
        self._waiting_since = time.monotonic()
        self._to_send = self.loop.call_later(seconds, self._drop)

    def _stop_waiting(self) -> None:
        self._waiting_since = None
        if self._to_send:
            self._to_send.cancel()

    def _cancel_deadlines(self) -> None:
        self._stop_waiting()
        if self._to_read:
            self._to_read.cancel()

    def _drop(self) -> None:
        self._cancel_deadlines()
        self.transport.abort()
