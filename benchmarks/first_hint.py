"""The first hint on each layout in the browser's worker, which starts anew for each.

Name some layouts to measure only those.
"""

import json
import sys
from statistics import median

import ridgeline
from benchmarks.browser import players
from benchmarks.common import report
from ridgeline.games.layouts import layouts
from ridgeline.server.config import STATIC

RUN = """async ([script, move, hint]) => {
  const worker = new Worker(script, { type: "module" });
  worker.postMessage({ base: "/", packed: false });
  const next = () => new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.failed ? reject(new Error(data.failed)) : resolve(data));
  });
  await next();
  worker.postMessage(move);
  await next();
  const since = performance.now();
  worker.postMessage({ start: 1, body: hint });
  let message = await next();
  while (typeof message.step === "number") message = await next();
  worker.terminate();
  return [performance.now() - since, message.step];
}"""


def first_hint(page, layout, face_up):
    """After one move, in the first deal that then offers a choice of cards."""
    for deal in range(1, 100):
        game = ridgeline.new_game("tripeaks", deal, layout=layout, face_up=face_up)
        move = {"op": "move", "save": game.save(), "move": "draw"}
        game.play("draw")
        if len(game.legal_moves()) > 2:
            break
    script = f"/assets/{next(STATIC.glob('assets/worker-*.js')).name}"
    hint = {"op": "hint", "save": game.save()}
    took, reply = page.evaluate(RUN, [script, json.dumps(move), json.dumps(hint)])
    assert "point" in json.loads(reply), reply
    return took


if __name__ == "__main__":
    with players() as new_player:
        page = new_player().visit("/licences.txt").page
        for face_up, name in (False, "closed"), (True, "face up"):
            times = [first_hint(page, layout, face_up) for layout in sys.argv[1:] or layouts()]
            spread = f"{median(times):.0f}, {max(times):.0f} ms"
            report(f"The first hint on a layout, {name}: median, worst", spread, "300 ms")
