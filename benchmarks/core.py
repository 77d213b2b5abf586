"""A move through `handle()`, and the home screen and the tally of 50,000 results in the browser."""

import json
import random
from datetime import date, timedelta
from statistics import median

from benchmarks.browser import players
from benchmarks.common import report, timed
from known_games import DATA, played, winning_moves
from player import PHONE
from ridgeline.api.dispatch import handle_text
from ridgeline.deals.winnable import FIRST_DAY

OPEN_TALLY = """async () => {
  const start = performance.now();
  [...document.querySelectorAll("button")].find((b) => b.textContent === "Tally").click();
  while (!document.querySelector("[data-tally]")) await new Promise(requestAnimationFrame);
  await new Promise((done) => setTimeout(done));
  return performance.now() - start;
}"""

# From the start of the navigation to the frame after the one that has today's figures.
WATCH_HOME = """window.todayShown = (async () => {
  const ready = () => document.querySelector("[data-day-streak]");
  while (!ready()) await new Promise(requestAnimationFrame);
  await new Promise((done) => setTimeout(done));
  return performance.now();
})();"""


def move_times(detours):
    """Each move of a win, JSON to JSON, after this many draws that were undone."""
    save, times = played("tripeaks", 2, ["draw", "undo"] * detours).save(), []
    for move in winning_moves("tripeaks"):
        took, reply = timed(handle_text, json.dumps({"op": "move", "save": save, "move": move}))
        save = json.loads(reply)["save"]
        times.append(took)
    return times


def moves():
    usual, long = [], []
    for _ in range(40):
        usual += move_times(0)
        long += move_times(230)
    report("A move through handle(), median", f"{median(usual):.2f} ms", "under 2 ms")
    report("With a log ten times as long", f"{median(long) / median(usual):.2f}×", "at most 2×")


def long_history():
    """An export of 50,000 results, among them every daily so far and most of the journey."""
    file, chance = json.loads((DATA / "formats/export-1.json").read_text()), random.Random(1)
    days = range((date.today() - FIRST_DAY).days + 1)
    tripeaks = next(result for result in file["results"] if result["game"] == "tripeaks")
    results = [{**tripeaks, "daily": str(FIRST_DAY + timedelta(n)), "stars": 1} for n in days]
    results += [{**tripeaks, "daily": None, "level": n, "stars": 2} for n in range(1, 100)]
    results += chance.choices(file["results"], k=50_000 - len(results))
    file["results"] = [
        {**result, "id": f"{n:024x}", "sequence": n + 9, "order": n + 1}
        for n, result in enumerate(results)
    ]
    return file


def home(player, what):
    times = [player.visit("/").page.evaluate("todayShown") for _ in range(10)]
    report(f"{what}, median of 10", f"{median(times):.0f} ms", "under 200 ms")
    report(f"{what}, the slowest", f"{max(times):.0f} ms")


def with_long_history():
    file = long_history()
    with players() as new_player:
        player = new_player(worker=True, viewport=PHONE).open("tripeaks", 1).ready_for_offline()
        player.visit("/").settings()
        upload = {"name": "a.json", "mimeType": "text/json", "buffer": json.dumps(file).encode()}

        def bring():
            player.page.locator("input[type=file]").set_input_files(upload)
            player.page.get_by_text("Imported 50,000").wait_for(timeout=300_000)

        report("Importing 50,000 results", f"{timed(bring)[0] / 1000:.1f} s")
        times = []
        for _ in range(10):
            player.visit("/").says("Tally")
            times.append(player.page.evaluate(OPEN_TALLY))
        report("Opening their tally, the first time", f"{times[0]:.0f} ms", "under 200 ms")
        report("Opening their tally, median of 10", f"{median(times):.0f} ms", "under 200 ms")
        player.context.add_init_script(WATCH_HOME)
        home(player, "Loading their home screen, until today shows")
        player.context.set_offline(True)
        home(player, "The same offline")


if __name__ == "__main__":
    moves()
    with_long_history()
