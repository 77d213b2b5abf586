"""The core in the browser: its download, its start, an offline start, and a move."""

import json
import shutil
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.browser import players
from benchmarks.common import p95, report, timed
from build_web import PACKAGE, WEB
from known_games import played, winning_moves
from player import PHONE
from ridgeline.api.dispatch import handle
from ridgeline.server.config import STATIC

AS_SHIPPED = """
const { loadPyodide } = await import("./pyodide/pyodide.mjs");
const pyodide = await loadPyodide();
pyodide.unpackArchive(await (await fetch("./core.zip")).arrayBuffer(), "zip");
pyodide.pyimport("ridgeline.api.dispatch");
postMessage({ ready: true });
"""
RUN = """async ([script, requests]) => {
  let since = performance.now();
  const worker = new Worker(script, { type: "module" });
  const next = () => new Promise((resolve) => { worker.onmessage = resolve; });
  worker.postMessage({ base: "/", packed: false });
  await next();
  const start = performance.now() - since;
  const moves = [];
  for (const body of requests) {
    since = performance.now();
    worker.postMessage(body);
    JSON.parse((await next()).data.reply);
    moves.push(performance.now() - since);
  }
  worker.terminate();
  return { start, moves };
}"""
FIRST_CARDS = """new MutationObserver((_, observer) => {
  if (!document.querySelector("[data-card]")) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => { window.painted = performance.now(); }));
}).observe(document, { childList: true, subtree: true });"""


def move_requests():
    for deal in (1, 2, 3):
        save = played("tripeaks", deal, []).save()
        for move in winning_moves("tripeaks", deal):
            request = {"op": "move", "save": save, "move": move}
            yield json.dumps(request)
            save = handle(request)["save"]


def worker(new_player):
    ours = f"/assets/{next(STATIC.glob('assets/worker-*.js')).name}"
    page = new_player().visit("/licences.txt").page
    runs = [
        (
            page.evaluate(RUN, [ours, [*move_requests()]]),
            page.evaluate(RUN, ["/assets/shipped.js", []]),
        )
        for _ in range(6)
    ][1:]  # the first round fills the browser's cache for both
    start, shipped = (median(run[side]["start"] for run in runs) for side in (0, 1))
    report("The worker's start, and Pyodide's as shipped", f"{start:.0f} and {shipped:.0f} ms")
    report("    the ratio", f"{start / shipped:.2f}", "at most 0.4")
    moves = [time for run, _ in runs for time in run["moves"]]
    report("A move in the worker, there and back, p95", f"{p95(moves):.1f} ms", "under 8 ms")


def download():
    for name, suffix in (("Brotli", "br"), ("gzip, as over plain HTTP", "gz")):
        files = [
            f
            for p in ("pyodide-*/*", "core-*", "worker-*")
            for f in STATIC.glob(f"assets/{p}.{suffix}")
        ]
        size = sum(file.stat().st_size for file in files)
        report(f"Its download, with {name}", f"{size / 1e6:.2f} MB", "at most 5 MB")


def first_move(new_player):
    def visit(with_worker):
        player = new_player(worker=with_worker)
        slow = {"latency": 40, "downloadThroughput": 500_000, "uploadThroughput": 100_000}
        player.devtools.send("Network.enable")
        player.devtools.send("Network.emulateNetworkConditions", {"offline": False, **slow})
        took = timed(lambda: player.open("tripeaks", 1).play("3C"))[0]
        player.context.close()
        return took

    times = {True: [], False: []}
    for with_worker in (True, False, False, True) * 8:  # so that neither always goes first
        times[with_worker].append(visit(with_worker))
    ratio = median(times[True]) / median(times[False])
    report("Time to the first move at 4 Mbit/s, against no worker at all", f"{ratio:.2f}×", "1×")


def offline_start(new_player):
    player = new_player(worker=True, viewport=PHONE).open("tripeaks", 1).play("3C")
    player.ready_for_offline().context.set_offline(True)
    player.context.add_init_script(FIRST_CARDS)
    times = [player.open("tripeaks").page.evaluate("painted") for _ in range(8)]
    report("An offline start shows the waiting deal, median", f"{median(times):.0f} ms", "300 ms")


if __name__ == "__main__":
    download()
    with tempfile.TemporaryDirectory() as scratch:
        static = shutil.copytree(STATIC, Path(scratch, "static"))
        shutil.copytree(WEB / "node_modules/pyodide", static / "assets/pyodide")
        (static / "assets/shipped.js").write_text(AS_SHIPPED)
        unbuilt = shutil.ignore_patterns("static", "__pycache__")
        shutil.copytree(PACKAGE, Path(scratch, "source/ridgeline"), ignore=unbuilt)
        shutil.make_archive(static / "assets/core", "zip", Path(scratch, "source"))
        with players(static) as new_player:
            for measure in (worker, first_move, offline_start):
                measure(new_player)
