"""The core in the browser: the same answers, a change mid-deal, and a worker that dies."""

import ast
import json
import random
from pathlib import Path

import build_web
import ridgeline
from device import Device, ask, think
from known_games import DATA, TRANSCRIPTS, WINNABLE, losing_moves, played, winning_moves
from ridgeline.server.config import STATIC
from servers import until

PACKAGE = Path(ridgeline.__file__).parent
THROUGH_BOTH = """async ([script, requests]) => {
  const worker = new Worker(script, { type: "module" });
  worker.postMessage({ base: "/", packed: false });
  const next = () => new Promise((resolve) => { worker.onmessage = ({ data }) => resolve(data); });
  await next();
  const replies = [];
  for (const body of requests) {
    worker.postMessage(body);
    const local = await next();
    replies.push([local, await (await fetch("/api/play", { method: "POST", body })).text()]);
  }
  return replies;
}"""
TASKS = """async ([script, requests]) => {
  const worker = new Worker(script, { type: "module" });
  worker.postMessage({ base: "/", packed: false });
  const answer = () => new Promise((resolve) => {
    worker.onmessage = ({ data }) => typeof data.step === "number" || resolve(data.step ?? "reply");
  });
  await answer();
  const answers = [];
  for (const [think, body] of requests.entries()) {
    worker.postMessage({ think, body });
    answers.push(JSON.parse(await answer()));
  }
  worker.postMessage({ think: -1, body: requests.at(-1) });
  worker.postMessage("{}");
  return [answers, await answer()];
}"""
MISSING_MODULES = """async ([folder, stdLibURL, info, names]) => {
  const { loadPyodide } = await import(`${folder}/pyodide.js`);
  const lockFileContents = { info, packages: {} };
  const pyodide = await loadPyodide({ indexURL: folder, stdLibURL, lockFileContents });
  return names.filter((name) => { try { pyodide.pyimport(name); } catch { return true; } });
}"""


def asset(pattern):
    return f"/assets/{next((STATIC / 'assets').glob(pattern)).name}"


def requests_of_whole_deals(monkeypatch):
    """Everything that a device asks as it plays some transcripts, with some bad input too."""
    requests = []

    def recording(op, **fields):
        requests.append(json.dumps({"op": op, **fields}))
        return ask(op, **fields)

    monkeypatch.setattr("device.ask", recording)
    device = Device()
    device.change("tripeaks.timed", True)
    for case in [*TRANSCRIPTS[:2], *random.Random(1).sample(TRANSCRIPTS[2:], 2)]:
        device.game = case["game"]
        device.open(cards=case["cards"])
        device.play(*case["moves"], seconds_each=1)
        for op in ("pause", "resume", "restart", "new"):
            device.send(op)
        device.tally()
    device.run("import", json.loads((DATA / "formats/export-1.json").read_text()))
    recording("open", game="ridge", save="{")
    recording(
        "open", game="ridge", id=device.id, link={"cards": "Ünknown ♥ \u2028 cards, 10♠ and so on"}
    )
    return [*requests, "", "[]"]


def test_both_carriers_give_identical_saves_and_views(new_player, monkeypatch):
    requests = requests_of_whole_deals(monkeypatch)
    page = new_player().visit("/").page
    replies = page.evaluate(THROUGH_BOTH, [asset("worker-*.js"), requests])
    assert len(replies) > 150
    for local, served in replies:
        assert local == {"reply": served}


def test_the_worker_runs_tasks_as_the_server_does_and_lets_a_move_in_meanwhile(new_player):
    requests = []
    for name, deal in WINNABLE.items():
        moves = winning_moves(name)
        requests += [("hint", played(name, deal, moves[:at])) for at in range(0, len(moves), 4)]
    lost = played("tripeaks", 2, losing_moves("tripeaks", 2))
    lost.open_review()
    for name in ("klondike", "freecell", "spider"):
        left = played(name, 1, [])
        left.open_review()
        requests += [("hint", played(name, 1, [])), ("review", left)]
    requests += [(op, lost) for op in ("review", "par", "graph", "advice", "winFrom")]
    step = {"known": [], "at": 2}
    bodies = [json.dumps({"op": op, "save": game.save(), **step}) for op, game in requests]
    answers, first = new_player().visit("/").page.evaluate(TASKS, [asset("worker-*.js"), bodies])
    assert answers == [think(op, save=game.save(), **step) for op, game in requests]
    assert first == "reply"


def test_the_cut_down_library_has_every_module_that_the_core_imports(new_player):
    names = set()
    for path in PACKAGE.rglob("*.py"):
        part = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        if part in ("cards", "errors", "games", "coach", "play") and path.name != "catalog.py":
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                if isinstance(node, ast.Import):
                    names.update(alias.name for alias in node.names)
                elif isinstance(node, ast.ImportFrom):
                    names.add(node.module)
    page = new_player(worker=True).visit("/licences.txt").page
    lock = json.loads((build_web.WEB / "node_modules/pyodide/pyodide-lock.json").read_text())
    given = [asset("pyodide-*"), asset("core-*.zip"), lock["info"], [*sorted(names), "difflib"]]
    assert {"json", "ridgeline.cards"} < names
    assert page.evaluate(MISSING_MODULES, given) == ["difflib"]


def test_a_first_visit_plays_at_once_and_changes_to_the_worker_mid_deal(new_player):
    player, held = new_player(worker=True), []
    player.context.route("**/worker-*.js", lambda route: held.append(route))  # noqa: PLW0108
    player.open("tripeaks", 1).play("3C").on_engine("server")
    until(lambda: player.page.evaluate("true") and held)
    held[0].continue_()
    player.on_engine("local").context.route("**/api/play", lambda route: route.abort())
    player.play("4C", "undo", "undo").shows(played("tripeaks", 1, ["3C", "4C", "undo", "undo"]))


def test_without_webassembly_the_page_stays_on_the_server_and_downloads_nothing(player):
    asked = []
    player.page.on("request", lambda request: asked.append(request.url))
    player.page.clock.install()
    player.open("tripeaks", 1).play("3C").page.clock.run_for(60_000)
    player.play("4C").on_engine("server").shows(played("tripeaks", 1, ["3C", "4C"]))
    assert not [url for url in asked if "worker" in url or not url.startswith(player.url)]


def test_a_worker_that_dies_is_restarted_and_no_move_is_lost(new_player):
    player = new_player(worker=True).open("tripeaks", 1).on_engine("local")
    player.context.route("**/api/play", lambda route: route.abort())
    moves = []
    for death, move in [("() => self.close()", "3C"), ("() => { throw new Error('gone') }", "4C")]:
        player.page.workers[-1].evaluate(f"() => {{ self.onmessage = {death} }}")
        player.target(move).click()
        player.target("draw").click()
        player.page.keyboard.press("u")
        moves += [move, "draw", "undo"]
        player.shows(played("tripeaks", 1, moves)).on_engine("local")
    player.errors[:] = [error for error in player.errors if "gone" not in error]


def test_the_worker_answers_what_a_busy_server_refuses(new_player):
    player = new_player(worker=True)
    busy = {"error": {"code": "too-often", "message": "Try again in a minute."}}
    player.context.route("**/api/play", lambda route: route.fulfill(status=429, json=busy))
    player.visit("/tripeaks?deal=1").on_engine("local").at_table().shows(played("tripeaks", 1, []))
