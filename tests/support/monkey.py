"""Random input of every kind, with reloads, resizes and network cuts in between."""

import json
import random
import sys
from collections import Counter
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

import ridgeline
from inputs import PAD, PAD_BUTTONS
from player import SIZES, UNPAINTED, Player, launch_options
from ridgeline.api.game_view import view
from ridgeline.games import GAMES
from ridgeline.games.tricks import Tricks
from ridgeline.profile.results import Result
from servers import Server, until

KEYS = [*"1234567890" * 2, *"dddduuhhpn?", *["Space", "Enter"] * 5, "Escape", "Tab", "Control+z"]
KEYS += ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"] * 3
# The monkey aims once and then acts this often, so much of what it aims at has moved on.
BURST = 5
# Near the top of each thing that can be pressed, where even a covered card shows.
AIMS = """() => {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const points = (selector) => [...scope.querySelectorAll(selector)]
    .map((element) => element.getBoundingClientRect())
    .filter(({ width, top }) => width && top >= 0 && top < innerHeight - 8)
    .map(({ x, y, width }) => [x + width / 2, y + 5]);
  return {
    useful: points(".legal, .pointed, [data-legal], .pile-button, .offers *, .primary"),
    cards: points(".card"),
    controls: points("button:not(.card), a:not([target])"),
    covered: scope !== document.body,
  };
}"""
NO_OTHER_WINDOWS = """addEventListener("click", (event) => {
  if (event.target.closest?.("[target], [download], [type=file]")) event.preventDefault();
}, true);
Element.prototype.requestFullscreen = async () => {};"""


class Monkey:
    """Its player needs `SCRIPT`. Without a service worker it reloads only while online."""

    SCRIPT = PAD + NO_OTHER_WINDOWS + UNPAINTED

    def __init__(self, player, game, seed=1):
        self.player, self.page, self.game = player, player.page, game
        self.chance = random.Random(f"{game} {seed}")
        self.done, self.offline = Counter(), False

    def run(self, inputs, between_checks=250, between_disturbances=50):
        self.open_game()
        for count in range(BURST, inputs + 1, BURST):
            self.burst()
            if count % between_disturbances == 0:
                self.disturb()
            if count % between_checks == 0 or count == inputs:
                self.check()
        return self

    def open_game(self):
        self.player.visit(f"/{self.game}")
        expect(self.page.locator(".board .card, .panel").first).to_be_attached(timeout=90_000)
        if self.page.locator(".table:not([data-status])").count():
            self.page.locator(".panel .primary").click()

    def burst(self):
        if urlsplit(self.page.url).path != f"/{self.game}" and self.chance.random() < 0.5:
            self.set_offline(self.offline and self.installed())
            self.open_game()
        aims = self.page.evaluate(AIMS)
        if aims["covered"] and self.chance.random() < 0.6:
            self.page.keyboard.press("Escape")
        kinds = {self.key: 40, self.tap: 40, self.drag: 8, self.double_click: 4, self.pad: 8}
        for kind in self.chance.choices([*kinds], [*kinds.values()], k=BURST):
            kind(aims)
            self.done["inputs"] += 1

    def point(self, aims):
        (kind,) = self.chance.choices(["useful", "cards", "controls", None], [55, 30, 8, 7])
        if aims.get(kind):
            return self.chance.choice(aims[kind])
        return [self.chance.uniform(0, length) for length in self.page.viewport_size.values()]

    def key(self, _):
        self.page.keyboard.press(self.chance.choice(KEYS))

    def tap(self, aims):
        self.page.mouse.click(*self.point(aims))

    def double_click(self, aims):
        self.page.mouse.dblclick(*self.point(aims))

    def drag(self, aims):
        """Now and then a key is pressed with the card in the air."""
        mouse = self.page.mouse
        mouse.move(*self.point(aims))
        mouse.down()
        mouse.move(*self.point(aims))
        if self.chance.random() < 0.2:
            self.key(aims)
        mouse.up()

    def pad(self, _):
        button = self.chance.choice([*PAD_BUTTONS.values(), *[PAD_BUTTONS["A"]] * 3])
        self.page.evaluate("index => { controller.plug(true); controller.tap(index); }", button)

    def installed(self):
        return self.page.evaluate("Boolean(navigator.serviceWorker?.controller)")

    def set_offline(self, offline):
        self.offline = offline
        self.player.context.set_offline(offline)

    def disturb(self):
        (kind,) = self.chance.choices(["resizes", "network changes", "reloads"], [3, 2, 1])
        self.done[kind] += 1
        # Most of the run does without motion, which costs several times as much to paint.
        moving = self.chance.random() < 0.25
        self.page.emulate_media(reduced_motion="no-preference" if moving else "reduce")
        if kind == "resizes":
            odd = {"width": self.chance.randint(320, 1500), "height": self.chance.randint(320, 950)}
            self.page.set_viewport_size(self.chance.choice([*SIZES.values(), odd]))
        elif kind == "network changes":
            self.set_offline(not self.offline)
        else:
            self.set_offline(self.offline and self.installed())
            self.page.reload()

    def check(self):
        """Without a reload: the screen is the save's, and the tally is sound."""
        player = self.player
        self.page.evaluate("controller.plug(false)")
        self.set_offline(False)
        if urlsplit(self.page.url).path != f"/{self.game}":
            self.open_game()
        expect(self.page.locator(".table")).to_be_visible()
        expect(self.page.locator('[data-busy="true"]')).to_have_count(0, timeout=90_000)
        replaying = self.page.locator(".replay").count()
        if not replaying and self.page.locator("[data-status]").count():
            self.compare(ridgeline.load(player.stored("deals", self.game)["save"]))
        results = [Result.read(result) for result in player.stored("results")]
        assert len({result.sequence for result in results}) == len(results)
        assert player.stored("aside") == []
        assert [error for error in player.errors if "WebSocket connection" not in error] == []
        self.done["results"] = len(results)

    def compare(self, game):
        self.done["saves written"] = self.player.stored("deals", self.game)["revision"]
        self.done["checks"] += 1
        if isinstance(game.position, Tricks):
            hand = [held["card"] for held in view(game)["match"]["hand"]]
            until(lambda: self.player.cards("hand") == hand)
        elif game.paused:
            expect(self.page.locator("[data-card]")).to_have_count(0)
        else:
            self.player.shows(game)
            expect(self.page.locator(".board .card")).to_have_count(len(game.deal.cards))
            if not self.page.locator(".place").count():
                expect(self.page.locator(".held")).to_have_count(0)


def main(inputs, *games):
    with Server() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(quick=True))
        for game in games or GAMES:
            context = browser.new_context(viewport=SIZES["phone"], device_scale_factor=0.5)
            context.add_init_script(Monkey.SCRIPT)
            player = Player(context, server.url).visit("/").ready_for_offline()
            monkey = Monkey(player, game, random.randrange(10**6))
            try:
                monkey.run(int(inputs))
            except Exception:
                player.page.evaluate("document.adoptedStyleSheets = []")
                player.page.screenshot(path=f"monkey-{game}.png")
                raise
            finally:
                print(game, json.dumps(monkey.done), flush=True)
            context.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
