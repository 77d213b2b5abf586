"""Tables with friends on loopback: each has four sockets, and makes a move a second.

With `--bots N`, N more tables have one person and three strong bots, at a room's usual pace.
The load comes from this machine too, so it shares the cores with the server.
"""

import argparse
import asyncio
import json
import statistics
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import uvloop
from websockets.asyncio.client import connect

from benchmarks.common import report
from postgres import Postgres
from ridgeline.server.config import Pace
from ridgeline.server.rooms.connections import VERSION
from room_clients import choice
from servers import Process

SECONDS = 12
# Bots take about 45 s over a hand. A table of four stays within its first.
SECONDS_WITH_BOTS = 45
PERSON_SECONDS = 0.5  # before each move against bots


def tickets(client, number, game="spades", guests=(1, 2, 3)):
    address = {"x-forwarded-for": f"10.0.{number // 250}.{number % 250}"}
    made = client.post("/api/tables/new", json={"game": game, "nickname": "0"}, headers=address)
    joining = ({"code": made.json()["code"], "nickname": str(n)} for n in guests)
    return [made.json(), *(client.post("/api/tables/join", json=one).json() for one in joining)]


async def at_step(socket, step):
    """Only the text, so that the load spends little on reading."""
    while True:
        text = await socket.recv()
        assert not text.startswith('{"error"'), text
        if text.startswith(f'{{"step":{step},'):
            return text


async def connected(servers, players):
    sockets = []
    for seat, ticket in enumerate(players):
        address = f"ws{servers[seat % len(servers)].url[4:]}/api/tables/socket"
        sockets.append(await connect(address, proxy=None, compression=None, max_queue=None))
        await sockets[-1].send(json.dumps({"version": VERSION, **ticket}))
        await at_step(sockets[-1], 0)
    return sockets


async def seated(servers, four):
    sockets = await connected(servers, four)
    await sockets[0].send('{"do": "start"}')
    return sockets, [await at_step(socket, 1) for socket in sockets]


async def playing(sockets, texts, start, seconds, times):
    """Each move is timed from when it was due, until all four have heard of it."""
    for step in range(1, seconds + 1):
        await asyncio.sleep(start + step - time.perf_counter())
        seat = next(n for n, text in enumerate(texts) if '"prompt":"Waiting' not in text)
        move = {"do": "move", "step": step, "move": choice(json.loads(texts[seat]))}
        await sockets[seat].send(json.dumps(move))
        texts = [await at_step(socket, step + 1) for socket in sockets]
        times.append((time.perf_counter() - start - step) * 1000)


def shows_move(before, after):
    """A pass leaves the step as it is, and a bot's pass may be heard of first."""
    return "step" in after and (after["step"] != before["step"] or not choice(after))


async def playing_bots(socket, start, seconds, times, delays):
    """`delays` gets how much later than its pause allows each card of a bot was heard of."""

    async def next_view(step):
        while (view := json.loads(await socket.recv())).get("step", step) == step:
            assert "error" not in view, view
        return view, time.perf_counter()

    await asyncio.sleep(start - time.perf_counter())
    await socket.send('{"do": "start"}')
    (view, heard), pace = await next_view(0), Pace()
    while heard < start + seconds and (match := view["match"])["phase"] in ("opening", "playing"):
        if move := choice(view):
            await asyncio.sleep(PERSON_SECONDS)
            await socket.send(json.dumps({"do": "move", "step": view["step"], "move": move}))
            while not shows_move(view, after := json.loads(await socket.recv())):
                assert "error" not in after, after
            times.append((time.perf_counter() - heard - PERSON_SECONDS) * 1000)
            view, heard = after, time.perf_counter()
        else:
            gathered = match["tricks"] and not match["trick"]["cards"]
            due = heard + pace.bot + (pace.pause if gathered else 0)
            view, heard = await next_view(view["step"])
            if match["phase"] == "playing":
                delays.append((heard - due) * 1000)


def median_and_p99(times):
    return f"{statistics.median(times):.0f} and {statistics.quantiles(times, n=100)[-1]:.0f} ms"


def report_bots(servers, tables, times, delays):
    name = f"    {tables} tables with bots"
    report(f"{name}, {len(times):,} moves of people: median, p99", median_and_p99(times), "100 ms")
    report(f"{name}, {len(delays):,} cards of bots: late by", median_and_p99(delays), "100 ms")
    efforts = Counter()
    for server in servers:
        counts = (one.split(":") for one in server.client().get("/healthz").json()["bots"].split())
        efforts.update({effort: int(moves) for effort, moves in counts})
    shares = (f"{effort}: {moves / efforts.total():.0%}" for effort, moves in efforts.items())
    print(f"{name}, {efforts.total():,} decisions by effort: {', '.join(shares)}")


def megabytes(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1000


async def measure(servers, fours, ones):
    tables = [await seated(servers, four) for four in fours]
    alone = [(await connected(servers[n % len(servers) :], one))[0] for n, one in enumerate(ones)]
    seconds, times, against_bots, delays = SECONDS_WITH_BOTS if ones else SECONDS, [], [], []
    start = time.perf_counter()
    await asyncio.gather(
        *(playing(*one, start + n / len(tables), seconds, times) for n, one in enumerate(tables)),
        *(
            playing_bots(socket, start + 4 * n / len(alone), seconds, against_bots, delays)
            for n, socket in enumerate(alone)
        ),
    )
    if tables:
        figure = f"{median_and_p99(times)}, {max(map(megabytes, servers)):.0f} MB"
        moves = f"{len(times):,} of {len(tables) * seconds:,} moves"
        report(f"    {len(tables)} tables, {moves}: median, p99, memory", figure, "100 ms, 300 MB")
    if alone:
        report_bots(servers, len(alone), against_bots, delays)
    everyone = [*alone, *(socket for sockets, _ in tables for socket in sockets)]
    await asyncio.gather(*(socket.close() for socket in everyone))
    return statistics.quantiles(times + against_bots, n=100)[-1]


def until_it_gives_out(new_database, processes, counts, with_bots):
    for count in counts:
        with ExitStack() as running:
            database, flags = new_database(), ("--trusted-proxies", "127.0.0.1")
            servers = [running.enter_context(Process(database, *flags)) for _ in range(processes)]
            client, games = servers[0].client(), ("hearts", "spades")
            fours = [tickets(client, n) for n in range(count)]
            ones = [tickets(client, count + n, games[n % 2], ()) for n in range(with_bots)]
            if uvloop.run(measure(servers, fours, ones)) > 500:
                return


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", type=int, default=[125, 250, 375, 500, 750])
    parser.add_argument("--bots", type=int, default=0, metavar="N")
    parser.add_argument("--sqlite", action="store_true", help="leave out the run on PostgreSQL")
    given = parser.parse_args()
    load = given.tables, given.bots
    with tempfile.TemporaryDirectory() as scratch:
        print("One process, on SQLite")
        until_it_gives_out(lambda: str(Path(tempfile.mkdtemp(dir=scratch), "db")), 1, *load)
    if not given.sqlite:
        with Postgres() as postgres:
            print("Two processes, on PostgreSQL, with each table's players on both")
            until_it_gives_out(postgres.new_database, 2, *load)
