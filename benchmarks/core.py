"""A move through `handle()`, and the tally of 50,000 results in the browser."""

import json
import random
from statistics import median

from benchmarks.browser import players
from benchmarks.common import report, timed
from known_games import DATA, played, winning_moves
from ridgeline.api.dispatch import handle_text

OPEN_TALLY = """async () => {
  const start = performance.now();
  [...document.querySelectorAll("button")].find((b) => b.textContent === "Tally").click();
  while (!document.querySelector("[data-tally]")) await new Promise(requestAnimationFrame);
  await new Promise((done) => setTimeout(done));
  return performance.now() - start;
}"""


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


def tally():
    file, chance = json.loads((DATA / "formats/export-1.json").read_text()), random.Random(1)
    file["results"] = [
        {**chance.choice(file["results"]), "id": f"{n:024x}", "sequence": n + 9, "order": n + 1}
        for n in range(50_000)
    ]
    with players() as new_player:
        player = new_player().visit("/").settings()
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


if __name__ == "__main__":
    moves()
    tally()
