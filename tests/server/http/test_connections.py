"""Connections that stall are closed, and can't keep players out."""

import select
import socket
from contextlib import suppress

import pytest
from websockets.sync.client import connect

from ridgeline.server.config import Config
from ridgeline.server.http import connections, listening, request_checks
from servers import Server, until

GET = b"GET /api/host HTTP/1.1\r\nHost: x\r\n\r\n"
UPLOAD = b"POST /api/play HTTP/1.1\r\nHost: x\r\nContent-Length: 1000000\r\n\r\n{"


@pytest.fixture
def own():
    with Server() as server:
        yield server


def opened(server, sent=b""):
    connection = server.keep(socket.create_connection(("127.0.0.1", server.port), timeout=10))
    connection.sendall(sent)
    return connection


def is_closed(connection, trickle=b""):
    try:
        connection.sendall(trickle)
        return bool(select.select([connection], [], [], 0)[0]) and not connection.recv(65536)
    except ConnectionError:
        return True


@pytest.mark.parametrize(
    ("deadline", "sent", "trickle"),
    [
        ("HEADER_SECONDS", b"", b""),
        ("HEADER_SECONDS", b"GET / HTTP/1.1\r\nX: ", b"x"),
        ("HEADER_SECONDS", GET + b"GET /", b""),
        ("BODY_SECONDS", UPLOAD, b" "),
        ("BODY_SECONDS", UPLOAD.replace(b"/api/play", b"/answered-early"), b" "),
        ("IDLE_SECONDS", GET, b"\r\n"),
    ],
)
def test_a_request_that_never_ends_is_closed(own, monkeypatch, deadline, sent, trickle):
    monkeypatch.setattr(connections, deadline, 0.1)
    connection = opened(own, sent)
    until(lambda: is_closed(connection, trickle), 10)


def test_a_client_that_never_reads_is_closed(own, monkeypatch):
    monkeypatch.setattr(connections, "UNREAD_SECONDS", 0.1)
    largest = max(own.config.static.rglob("*.wasm"), key=lambda file: file.stat().st_size)
    path = largest.relative_to(own.config.static).as_posix()
    connection = opened(own, f"GET /{path} HTTP/1.1\r\nHost: x\r\n\r\n".encode())

    def is_reset():
        with suppress(ConnectionError):
            connection.sendall(b"\r\n")
            return False
        return True

    until(is_reset, 10)


def test_endless_headers_are_cut_off(own):
    connection = opened(own, b"GET / HTTP/1.1\r\nX: ")
    until(lambda: is_closed(connection, b"x" * 10_000), 10)


def test_a_websocket_outlasts_the_deadlines_of_requests(own, monkeypatch):
    own.client().get("/healthz")
    for deadline in ("HEADER_SECONDS", "BODY_SECONDS", "IDLE_SECONDS"):
        monkeypatch.setattr(connections, deadline, 0.5)
    with connect(f"ws://127.0.0.1:{own.port}/api/tables/socket", proxy=None) as websocket:
        later = opened(own)
        until(lambda: is_closed(later))
        assert websocket.ping().wait(10)


def test_at_the_limit_the_connection_that_has_waited_longest_makes_room(own, monkeypatch):
    monkeypatch.setattr(connections, "CONNECTION_LIMIT", 5)
    stalled = [opened(own) for _ in range(5)]
    assert own.client().get("/healthz").status_code == 200
    assert [is_closed(connection) for connection in stalled] == [True] + [False] * 4


def test_stalled_uploads_are_capped_and_leave_small_requests_alone(own):
    client = own.client()
    stalled = [opened(own, UPLOAD) for _ in range(request_checks.UPLOADS_PER_ADDRESS)]
    until(lambda: client.post("/api/play", content=b" " * 50_000).status_code == 429)
    assert client.post("/api/play", json={"op": "tally"}).status_code == 200
    for connection in stalled:
        connection.close()
    until(lambda: client.post("/api/play", content=b" " * 50_000).status_code == 400)


def test_an_idle_connection_is_kept_for_longer_than_caddy_keeps_it(tmp_path):
    options = listening.server(Config(relay=tmp_path / "host")).config
    assert min(options.timeout_keep_alive, connections.IDLE_SECONDS) > 120
