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
  [...document.querySelectorAll("button")].find((b) => b.textContent === "Statistics").click();
  while (!document.querySelector("[data-tally]")) await new Promise(requestAnimationFrame);
  await new Promise((done) => setTimeout(done));
  return performance.now() - start;
}"""

TODAY_SHOWN = """async () => {
  while (!document.querySelector("[data-day-streak]")) await new Promise(requestAnimationFrame);
  await new Promise((done) => setTimeout(done));
  return performance.now();
}"""
OPEN_HOME = f"""async () => {{
  const start = performance.now();
  [...document.querySelectorAll("button")].find((b) => b.textContent === "Home").click();
  return (await ({TODAY_SHOWN})()) - start;
}}"""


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


def thread_time(player):
    """The CPU time of the page's main thread so far, in milliseconds."""
    metrics = player.devtools.send("Performance.getMetrics")["metrics"]
    return next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime") * 1000


def home_from_a_table(player):
    player.devtools.send("Performance.enable")
    times, work = [], []
    for _ in range(5):
        player.switch_to("tripeaks").activate("Menu").still()
        before = thread_time(player)
        times.append(player.page.evaluate(OPEN_HOME))
        work.append(thread_time(player) - before)
    report("Opening their home screen, until today shows", f"{median(times):.0f} ms", "200 ms")
    report("The main thread's CPU time for that", f"{median(work):.0f} ms")


def home_at_an_offline_start(player, profile):
    """Only the profile is copied, since the home screen reads no result."""
    player.open("tripeaks", 1).ready_for_offline().store("profile", "profile", profile)
    player.context.add_init_script(f"window.todayShown = ({TODAY_SHOWN})()")
    player.context.set_offline(True)
    times = [player.visit("/").page.evaluate("todayShown") for _ in range(5)]
    report("An offline start, until today shows", f"{median(times):.0f} ms")


def with_long_history():
    file = long_history()
    with players() as new_player:
        player = new_player().open("tripeaks", 1).visit("/").settings()
        upload = {"name": "a.json", "mimeType": "text/json", "buffer": json.dumps(file).encode()}

        def bring():
            player.page.locator("input[type=file]").set_input_files(upload)
            player.page.get_by_text("Imported 50,000").wait_for(timeout=300_000)

        report("Importing 50,000 results", f"{timed(bring)[0] / 1000:.1f} s")
        times = []
        for _ in range(10):
            player.visit("/").says("Statistics")
            times.append(player.page.evaluate(OPEN_TALLY))
        report("Opening their tally, the first time", f"{times[0]:.0f} ms", "under 200 ms")
        report("Opening their tally, median of 10", f"{median(times):.0f} ms", "under 200 ms")
        home_from_a_table(player.resize(PHONE))
        profile = player.stored("profile", "profile")
        home_at_an_offline_start(new_player(worker=True, viewport=PHONE), profile)


if __name__ == "__main__":
    moves()
    with_long_history()
