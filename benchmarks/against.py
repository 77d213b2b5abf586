"""This checkout against another, turn by turn in one run: `against FOLDER`. Build both first."""

import os
import re
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.common import report
from benchmarks.offline import FIRST_CARDS, RUN
from build_web import ROOT
from player import PHONE, Player, launch_options

ROUNDS = 15
# Plays the first legal move 60 times, for each game named, and prints the median milliseconds.
MOVES = """
import json, statistics, sys, time, ridgeline
try:
    from ridgeline.api.dispatch import handle_text
except ImportError:
    from ridgeline.play.handle import handle_text
for name in sys.stdin:
    times = []
    for _ in range(5):
        game = ridgeline.new_game(name.strip(), 2)
        save = game.save()
        while game.legal_moves() and game.moves < 60:
            game.play(move := game.legal_moves()[0])
            request = json.dumps({"op": "move", "save": save, "move": move})
            start = time.thread_time()
            reply = handle_text(request)
            times.append(time.thread_time() - start)
            save = json.loads(reply)["save"]
            game = ridgeline.load(save)
    print(statistics.median(times) * 1000, flush=True)
"""
# For each line of input, a function, a game and a count: prints the mean milliseconds of a deal.
SOLVING = """
import sys, time, ridgeline
for line in sys.stdin:
    function, name, count = line.split()
    games = [ridgeline.new_game(name, deal) for deal in range(1, int(count) + 1)]
    start = time.thread_time()
    for game in games:
        getattr(ridgeline, function)(game)
    print((time.thread_time() - start) * 1000 / len(games), flush=True)
"""
ON_THE_WIRE = """[...performance.getEntriesByType("navigation"),
  ...performance.getEntriesByType("resource")].reduce((sum, e) => sum + e.transferSize, 0)"""


def start(stack, checkout, *arguments):
    process = subprocess.Popen(
        [sys.executable, *arguments],
        env={**os.environ, "PYTHONPATH": str(checkout / "src")},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
    stack.enter_context(process)
    stack.callback(process.terminate)
    return process


def compare(what, unit, measure, target="at most 1.1×", rounds=ROUNDS):
    """`measure` takes 0 for this checkout and 1 for the other. Neither always goes first."""
    figures = ([], [])
    for side in (0, 1, 1, 0) * (rounds // 2 + 1):
        figures[side].append(measure(side))
    ours, theirs = (median(each[1:]) for each in figures)
    report(what, f"{ours:.3g} and {theirs:.3g} {unit}: {ours / theirs:.2f}×", target)


def moves(stack, checkouts):
    processes = [start(stack, checkout, "-c", MOVES) for checkout in checkouts]
    for game in ("tripeaks", "ridge", "klondike", "spider"):

        def measure(side, game=game):
            print(game, file=processes[side].stdin, flush=True)
            return float(processes[side].stdout.readline())

        compare(f"A move through handle() in {game}", "ms", measure)


def solving(stack, checkouts):
    processes = [start(stack, checkout, "-c", SOLVING) for checkout in checkouts]
    for work in ("solve tripeaks 50", "solve ridge 50", "best_score tripeaks 5"):

        def measure(side, work=work):
            print(work, file=processes[side].stdin, flush=True)
            return float(processes[side].stdout.readline())

        compare(f"{work} deals, mean", "ms", measure, target="", rounds=3)


def page(stack, checkouts):
    browser = stack.enter_context(sync_playwright()).chromium.launch(**launch_options())
    urls = []
    for checkout in checkouts:
        database = Path(stack.enter_context(TemporaryDirectory()), "database")
        flags = ["--port", "0", "--database", str(database)]
        server = start(stack, checkout, "-m", "ridgeline", "serve", *flags)
        urls.append(re.search(r"http://[\d.:]+", server.stdout.readline())[0])

    def first_load(side, figure):
        with browser.new_context(viewport=PHONE, service_workers="block") as context:
            context.add_init_script(f"delete window.WebAssembly; {FIRST_CARDS}")
            player = Player(context, urls[side]).open("tripeaks", 1)
            player.page.wait_for_function("() => window.painted")
            return player.page.evaluate(figure)

    compare("The first load, on the wire", "KB", lambda side: first_load(side, ON_THE_WIRE) / 1000)
    compare("The first load, until the cards show", "ms", lambda side: first_load(side, "painted"))
    pages = [Player(browser.new_context(), url).visit("/licences.txt").page for url in urls]

    def worker_start(side):
        script = next(checkouts[side].glob("src/ridgeline/server/static/assets/worker-*.js"))
        return pages[side].evaluate(RUN, [f"/assets/{script.name}", []])["start"] / 1000

    compare("The worker's start", "s", worker_start)


if __name__ == "__main__":
    for measure in (moves, solving, page):
        with ExitStack() as things:
            measure(things, (ROOT, Path(sys.argv[1]).resolve()))
