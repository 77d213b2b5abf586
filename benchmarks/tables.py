"""Tables with friends on loopback: each has four sockets, and makes a move a second.

The load comes from this machine too, so it shares the cores with the server.
"""

import asyncio
import json
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import uvloop
from websockets.asyncio.client import connect

from benchmarks.common import report
from postgres import Postgres
from ridgeline.server.rooms.connections import VERSION
from room_clients import choice
from servers import Process

SECONDS = 12


def tickets(client, number):
    address = {"x-forwarded-for": f"10.0.{number // 250}.{number % 250}"}
    made = client.post("/api/tables/new", json={"game": "spades", "nickname": "0"}, headers=address)
    joining = ({"code": made.json()["code"], "nickname": str(n)} for n in (1, 2, 3))
    return [made.json(), *(client.post("/api/tables/join", json=one).json() for one in joining)]


async def at_step(socket, step):
    """Only the text, so that the load spends little on reading."""
    while True:
        text = await socket.recv()
        assert not text.startswith('{"error"'), text
        if text.startswith(f'{{"step":{step},'):
            return text


async def seated(servers, four):
    sockets = []
    for seat, ticket in enumerate(four):
        address = f"ws{servers[seat % len(servers)].url[4:]}/api/tables/socket"
        sockets.append(await connect(address, proxy=None, compression=None, max_queue=None))
        await sockets[-1].send(json.dumps({"version": VERSION, **ticket}))
        await at_step(sockets[-1], 0)
    await sockets[0].send('{"do": "start"}')
    return sockets, [await at_step(socket, 1) for socket in sockets]


async def playing(sockets, texts, start, times):
    """Each move is timed from when it was due, until all four have heard of it."""
    for step in range(1, SECONDS + 1):
        await asyncio.sleep(start + step - time.perf_counter())
        seat = next(n for n, text in enumerate(texts) if '"prompt":"Waiting' not in text)
        move = {"do": "move", "step": step, "move": choice(json.loads(texts[seat]))}
        await sockets[seat].send(json.dumps(move))
        texts = [await at_step(socket, step + 1) for socket in sockets]
        times.append((time.perf_counter() - start - step) * 1000)


def megabytes(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1000


async def measure(servers, fours):
    tables, times = [await seated(servers, four) for four in fours], []
    start = time.perf_counter()
    await asyncio.gather(
        *(playing(*table, start + n / len(tables), times) for n, table in enumerate(tables))
    )
    p99 = statistics.quantiles(times, n=100)[-1]
    figure = (
        f"{statistics.median(times):.0f} and {p99:.0f} ms, {max(map(megabytes, servers)):.0f} MB"
    )
    moves = f"{len(times):,} of {len(tables) * SECONDS:,} moves"
    report(f"    {len(tables)} tables, {moves}: median, p99, memory", figure, "100 ms, 300 MB")
    await asyncio.gather(*(socket.close() for sockets, _ in tables for socket in sockets))
    return p99


def until_it_gives_out(new_database, processes, counts):
    for count in counts:
        with ExitStack() as running:
            database, flags = new_database(), ("--trusted-proxies", "127.0.0.1")
            servers = [running.enter_context(Process(database, *flags)) for _ in range(processes)]
            client = servers[0].client()
            if uvloop.run(measure(servers, [tickets(client, n) for n in range(count)])) > 500:
                return


if __name__ == "__main__":
    counts = [*map(int, sys.argv[1:])] or [125, 250, 375, 500, 750]
    with tempfile.TemporaryDirectory() as scratch, Postgres() as postgres:
        print("One process, on SQLite")
        until_it_gives_out(lambda: str(Path(tempfile.mkdtemp(dir=scratch), "db")), 1, counts)
        print("Two processes, on PostgreSQL, with each table's players on both")
        until_it_gives_out(postgres.new_database, 2, counts)
