"""Sync on loopback, against one server process. The load comes from this machine too."""

import asyncio
import json
import statistics
import tempfile
import time
from pathlib import Path
from statistics import median

import uvloop

from benchmarks.browser import players
from benchmarks.common import report, timed
from device import message, some_results
from postgres import Postgres
from servers import PASSWORD, Process

ACCOUNTS, RATE, SECONDS = 60, 300, 15
# The least that a pull can take: the same results into a new store without indexes, in pages.
ONLY_STORING = """async () => {
  const done = (request) => new Promise((ok) => { request.onsuccess = () => ok(request.result); });
  const ours = await done(indexedDB.open("ridgeline"));
  const results = await done(ours.transaction("results").objectStore("results").getAll());
  const opening = indexedDB.open("bare");
  opening.onupgradeneeded = () => opening.result.createObjectStore("results", { keyPath: "id" });
  const [bare, start] = [await done(opening), performance.now()];
  while (results.length) {
    const tx = bare.transaction("results", "readwrite");
    for (const result of results.splice(0, 1000)) tx.objectStore("results").put(result);
    await new Promise((ok) => { tx.oncomplete = ok; });
  }
  return performance.now() - start;
}"""


class Syncer:
    """A device on a bare socket: an HTTP library would cost as much as the server does."""

    def __init__(self, client, port):
        self.port, self.account = port, client.who["id"]
        self.cookie, self.place = client.cookies["ridgeline"], {}

    async def connect(self):
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)

    async def sync(self, results=()):
        body = json.dumps(message(self.account, results, **self.place))
        self.writer.write(
            f"POST /api/sync HTTP/1.1\r\nHost: x\r\nCookie: ridgeline={self.cookie}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = await self.reader.readuntil(b"\r\n\r\n")
        reply = json.loads(
            await self.reader.readexactly(int(head.split(b"length: ")[1].split()[0]))
        )
        self.place = {"after": reply["after"], "head": reply["head"]}
        return reply


async def steady_load(syncers):
    """Each sync is timed from when it was due, so a queue can't hide."""
    results, start, times = some_results(RATE * SECONDS), time.perf_counter() + 0.5, []

    async def device(first, syncer):
        for n in range(first, len(results), len(syncers)):
            due = start + n / RATE
            await asyncio.sleep(due - time.perf_counter())
            await syncer.sync(results[n : n + 1])
            times.append((time.perf_counter() - due) * 1000)

    await asyncio.gather(*(device(*one) for one in enumerate(syncers)))
    figure = f"{median(times):.1f} and {statistics.quantiles(times, n=100)[-1]:.1f} ms"
    report(
        f"    {RATE} syncs a second, each with a new result: median and p99", figure, "p99 100 ms"
    )


async def long_history(short, long):
    for syncer, count in ((short, 100), (long, 50_000)):
        results = some_results(count)
        for start in range(0, count, 1000):
            await syncer.sync(results[start : start + 1000])
    times = {short: [], long: []}
    for result in some_results(200):
        for syncer, own in times.items():
            start = time.perf_counter()
            await syncer.sync([result])
            own.append(time.perf_counter() - start)
    ratio = median(times[long]) / median(times[short])
    report("    a sync after 50,000 results, against one after 100", f"{ratio:.2f}×", "1×")
    long.place, start = {}, time.perf_counter()
    while (await long.sync())["more"]:
        pass
    report("    pulling 50,000, the exchanges alone", f"{time.perf_counter() - start:.2f} s", "5 s")


async def measure(syncers):
    for syncer in syncers:
        await syncer.connect()
    await steady_load(syncers[2:])
    await long_history(*syncers[:2])


def in_the_browser(server):
    with players() as new_player:
        player = new_player()
        player.url = server.url
        player.visit("/").settings().press("Sign in to sync").says("I have an account")
        player.fill(Name="player 1", Password=PASSWORD).page.locator(
            '[data-sync="syncing"]'
        ).last.wait_for()
        took = timed(
            lambda: player.page.locator('[data-sync="synced"]').last.wait_for(timeout=300_000)
        )[0]
        assert len(player.stored("results")) > 50_000
        report(
            "    the same in Chromium, checked, stored and tallied", f"{took / 1000:.1f} s", "5 s"
        )
        report(
            "    IndexedDB alone, storing them",
            f"{player.page.evaluate(ONLY_STORING) / 1000:.1f} s",
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, Postgres() as postgres:
        for name, database in (
            ("SQLite", str(Path(scratch, "db"))),
            ("PostgreSQL", postgres.new_database()),
        ):
            print(name)
            with Process(database) as server:
                made = [server.signed_up(f"player {n}") for n in range(ACCOUNTS + 2)]
                uvloop.run(measure([Syncer(client, server.port) for client in made]))
                if name == "SQLite":
                    in_the_browser(server)
