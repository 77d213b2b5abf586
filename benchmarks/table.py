"""How the table feels on a phone: Chromium at 390×844, with the CPU slowed four times."""

import json
import sys
from itertools import pairwise
from statistics import median

from benchmarks.browser import players
from benchmarks.common import p95, report, timed
from benchmarks.main_thread import tasks_by_move, traced
from build_web import TRANSLATIONS
from known_games import PERFECT, played
from player import PHONE
from ridgeline.api.dispatch import handle_text
from servers import until

SLOW_PHONE = {"slowdown": 4, "viewport": PHONE, "has_touch": True, "is_mobile": True}
FRAME_MS = 1000 / 60
TASK_MS = 16
STREAKS = 3
# Notes, in the first frame after each touch ends, whether the touched card is on its way.
FIRST_FRAME = """() => {
  window.answers = [];
  addEventListener("pointerup", (event) => {
    const card = document.querySelector(`[data-card="${window.next}"]`);
    requestAnimationFrame(() => answers.push({
      moving: card.getAnimations().length > 0, after: performance.now() - event.timeStamp,
    }));
  }, true);
}"""
FRAMES = """() => {
  window.frames_ = [];
  const note = (now) => { frames_.push(now); requestAnimationFrame(note); };
  requestAnimationFrame(note);
}"""
# Taps from inside the page, so that no test machinery runs between the frames.
STREAK = """async (cards) => {
  for (const card of cards) {
    let button;
    while (!(button = document.querySelector(`.free[data-card="${card}"]`))) {
      await new Promise(requestAnimationFrame);
    }
    console.timeStamp("move");
    button.click();
    await new Promise((done) => setTimeout(done, 300));
  }
}"""
KEYS = """async (keys) => {
  for (const key of keys) {
    dispatchEvent(new KeyboardEvent("keydown", { key }));
    await new Promise((done) => setTimeout(done, 400));
  }
}"""
DEALS = """async (count) => {
  const idle = async () => {
    do await new Promise(requestAnimationFrame);
    while (document.querySelector('[data-busy="true"]'));
  };
  for (let deal = 0; deal < count; deal++) {
    for (const key of "d1d2dn") {
      dispatchEvent(new KeyboardEvent("keydown", { key }));
      await idle();
    }
    document.querySelector("dialog .primary").click();
    await idle();
  }
}"""
CARDS, MOVES = PERFECT["tripeaks"]["cards"], PERFECT["tripeaks"]["moves"]


def latency(player, milliseconds):
    player.devtools.send("Network.enable")
    speeds = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    player.devtools.send("Network.emulateNetworkConditions", {"latency": milliseconds, **speeds})


def first_frame(player):
    player.open("tripeaks", cards=CARDS).page.evaluate(FIRST_FRAME)
    latency(player, 150)
    for move in MOVES[:20]:
        player.still().page.evaluate("card => window.next = card", move)
        player.page.touchscreen.tap(*player.centre(move))
        player.caught_up()
    answers = player.page.evaluate("answers")
    moving = f"{sum(answer['moving'] for answer in answers)} of {len(answers)}"
    report("Taps whose card moves in the next frame, with 150 ms of delay", moving, "all")
    report("From the touch to that frame, median", f"{median(a['after'] for a in answers):.0f} ms")


def during(player, name, work):
    player.page.evaluate("frames_.length = 0")
    work()
    times = player.page.evaluate("frames_")
    # Frames come on the display's beat, so a late one takes two beats or more.
    beats = [round((after - before) / FRAME_MS) for before, after in pairwise(times)]
    on_time = sum(count <= 1 for count in beats) / len(beats)
    report(f"Frames within the budget during {name}", f"{on_time:.1%} of {len(beats)}", "95%")
    report("    beats of the display that got a frame", f"{len(beats) / sum(beats):.1%}")


def frames(player):
    def wait(milliseconds):
        player.page.evaluate("ms => new Promise((done) => setTimeout(done, ms))", milliseconds)

    def deals():
        for _ in range(6):
            player.page.evaluate("dispatchEvent(new KeyboardEvent('keydown', { key: 'n' }))")
            wait(1200)

    player.open("tripeaks", 1).still().page.evaluate(FRAMES)
    during(player, "six deals", deals)
    player.open("tripeaks", cards=CARDS).still().page.evaluate(FRAMES)
    during(player, "a streak", lambda: player.page.evaluate(STREAK, MOVES[:-1]))
    during(player, "the bounce", lambda: (player.page.evaluate(STREAK, MOVES[-1:]), wait(4000)))


def play_streak(player):
    """Returns the trace. Browsers keep a page silent until it is touched, so one move is a tap."""
    player.open("tripeaks", cards=CARDS).still()
    player.page.touchscreen.tap(*player.centre(MOVES[0]))
    player.caught_up().still()
    events = traced(player, lambda: player.page.evaluate(STREAK, MOVES[1:-1]))
    player.play(MOVES[-1])
    return events


def report_tasks(how, moves):
    """`moves` has each move's tasks, in ms. Most are trivial, and would flatter a percentile."""
    tasks = [task for move in moves for task in move]
    target = f"{TASK_MS} ms"
    print(f"The main thread during a streak, {how}")
    for name, times in (
        ("all tasks", tasks),
        ("tasks of 1 ms or more", [task for task in tasks if task >= 1]),
        ("the longest task of each move", [max(move) for move in moves]),
    ):
        report(f"    {name}, p95", f"{p95(times):.1f} ms of {len(times)}", target)
    report(f"    tasks over {target}", f"{sum(task > TASK_MS for task in tasks)}")
    report("    all tasks of a move together, median", f"{median(map(sum, moves)):.0f} ms")


def main_thread(player):
    def moves():
        return [move for _ in range(STREAKS) for move in tasks_by_move(play_streak(player))]

    slowdown = SLOW_PHONE["slowdown"]
    report_tasks("slowed, by the clock", [[task.wall_ms for task in move] for move in moves()])
    # Chromium slows a thread by keeping it busy, so its CPU time is taken at full speed.
    player.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    scaled = [[task.cpu_ms * slowdown for task in move] for move in moves()]
    report_tasks(f"as CPU time at full speed × {slowdown}", scaled)


def long_spider(player):
    """Four suits, 500 moves in: a run goes to and fro, with an undo as its way back."""
    game = played("spider", 1, ["draw"] * 3, suits=4)
    move = next(move for move in game.legal_moves() if move != "draw")
    for step in [move, "undo"] * 250:
        game.undo() if step == "undo" else game.play(step)
    times, save = [], game.save()
    for request in [{"op": "move", "move": move}, {"op": "undo"}] * 100:
        took, reply = timed(handle_text, json.dumps({**request, "save": save}))
        save = json.loads(reply)["save"]
        times.append(took)
    report("Four-suit Spider: a move through handle(), median", f"{median(times):.2f} ms", "2 ms")
    player.open_saved(game).still().page.evaluate(FRAMES)
    keys = [move[1 : move.index("-")][-1], "u"] * 12
    during(player, "its moves", lambda: player.page.evaluate(KEYS, keys))


def first_load(player, language):
    sizes = []
    player.devtools.send("Network.enable")
    player.devtools.on(
        "Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"])
    )
    player.open("tripeaks", 1, lang=language).play("3C").context.close()
    size = f"{sum(sizes) / 1000:.0f} KB"
    report(f"On the wire, up to and with the first move: {language}", size, "150 KB")


def first_loads(new_player):
    for language in ("en", *sorted(file.stem for file in TRANSLATIONS.glob("*.po"))):
        first_load(new_player(**SLOW_PHONE), language)


def metrics(player):
    player.devtools.send("Performance.enable")
    return {
        m["name"]: m["value"] for m in player.devtools.send("Performance.getMetrics")["metrics"]
    }


def idle(player):
    for name in ("before the first move", "with the clock running"):
        player.still().page.wait_for_timeout(6000)
        before = metrics(player)
        player.page.wait_for_timeout(10_000)
        after = metrics(player)
        script, layouts = (after[key] - before[key] for key in ("ScriptDuration", "LayoutCount"))
        report(f"Ten idle seconds {name}", f"{script * 1000:.1f} ms JS, {layouts:.0f} layouts")
        player.play("draw")


def memory(player):
    def held():
        player.still().devtools.send("HeapProfiler.collectGarbage")
        now = metrics(player)
        return f"{now['JSHeapUsedSize'] / 1e6:.2f} MB, {now['Nodes']:.0f} nodes"

    for done, more in ((50, 50), (150, 100), (250, 100)):
        player.page.evaluate(DEALS, more)
        report(f"Memory after {done} deals", held(), "flat")
    until(lambda: len(player.stored("results")) == 250)


if __name__ == "__main__":
    with players() as new_player:
        if sys.argv[1:] == ["tasks"]:
            main_thread(new_player(**SLOW_PHONE))
            sys.exit()
        first_loads(new_player)
        if sys.argv[1:] == ["load"]:
            sys.exit()
        for measure in (first_frame, frames, main_thread, long_spider):
            player = new_player(**SLOW_PHONE)
            measure(player)
            player.context.close()
        idle(new_player(**SLOW_PHONE).open("tripeaks", 1))
        memory(new_player(viewport=PHONE).open("tripeaks", 1))
