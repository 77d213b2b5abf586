"""Random input of every kind, with reloads, resizes and network cuts in between."""

import json
import random
import re
import sys
from collections import Counter
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import Error, expect, sync_playwright

import ridgeline
from device import ask
from inputs import PAD, PAD_BUTTONS
from known_games import losing_moves, played
from player import PATIENCE_SECONDS, SIZES, UNPAINTED, Player, launch_options, screen_of
from ridgeline.api.game_view import view
from ridgeline.deals.levels import level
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
    cards: points(".card, .level, .solver button, .languages *"),
    controls: points("button:not(.card), a:not([target])"),
    covered: scope !== document.body,
  };
}"""
ENTERED = """[...document.querySelectorAll(".entered-tableau .index")]
  .map((face) => face.textContent !== "")"""
NO_OTHER_WINDOWS = """addEventListener("click", (event) => {
  if (event.target.closest?.("[target], [download], [type=file]")) event.preventDefault();
}, true);
Element.prototype.requestFullscreen = async () => {};"""


# How Playwright reports that the page has reloaded itself, as a choice of language makes it do.
RELOADED = re.compile("context was destroyed|interrupted by another|ERR_ABORTED|Not attached to")


class Start(NamedTuple):
    address: str
    # The monkey has strayed once its address lacks `near`, or its page lacks `shows`.
    near: str
    shows: str = ".table"
    buttons: tuple[str, ...] = ()


LOST = played("ridge", 1, losing_moves("ridge"))
STARTS = {
    **{game: Start(f"/{game}", f"/{game}") for game in GAMES},
    "home": Start("/", "/", ".home"),
    "settings": Start("/", "/", ".languages", ("Settings",)),
    "map": Start("/journey", "/journey", ".map"),
    "level": Start("/journey/1", "/journey/"),
    "daily": Start("/tripeaks?daily=today", "daily"),
    "course": Start("/ridge", "course", buttons=("Menu", "Nine holes|Continue nine holes")),
    "challenge": Start(LOST.challenge("Ann"), "challenge"),
    "review": Start("/ridge", "/ridge", ".reviewing", ("Menu", "Review", "Review it")),
    "solver": Start("/solver", "/solver", ".solver"),
    "layout": Start("/tripeaks?deal=7&layout=atoll", "/tripeaks"),
    "house-rules": Start("/hearts?deal=1&target=50&jack=on&queen_breaks=on", "/hearts"),
}


def despite_reloads(work):
    while True:
        try:
            return work()
        except Error as error:
            if not RELOADED.search(error.message):
                raise


def key_at(url):
    """Of the waiting deal that an address resumes."""
    address = urlsplit(url)
    name, _, number = address.path[1:].partition("/")
    if name == "journey":
        return f"{level(number).rules.id}/level"
    return "/".join([name, *parse_qs(address.query).get("resume", [])])


class Monkey:
    """Its player needs `SCRIPT`. Without a service worker it reloads only while online."""

    SCRIPT = PAD + NO_OTHER_WINDOWS + UNPAINTED

    def __init__(self, player, name, seed=1):
        self.player, self.page, self.start = player, player.page, STARTS[name]
        self.chance = random.Random(f"{name} {seed}")
        self.done, self.offline = Counter(), False

    def run(self, inputs, between_checks=250, between_disturbances=50):
        self.open_start()
        for count in range(BURST, inputs + 1, BURST):
            despite_reloads(self.burst)
            self.done["inputs"] = count
            if count % between_disturbances == 0:
                despite_reloads(self.disturb)
            if count % between_checks == 0 or count == inputs:
                despite_reloads(self.check)
        return self

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    def open_start(self):
        player, start = self.player, self.start
        self.set_offline(self.offline and self.installed())
        if start.buttons and self.page.locator("html").get_attribute("lang") != "en":
            player.visit("/?lang=en").page.wait_for_selector(".home")
        if start.shows == ".reviewing":
            player.open_saved(played("ridge", 1, LOST.moves_made[:-3]))
        else:
            player.go(start.address)
        ready = ".board .card, .panel, dialog[open], .home, .map, .entered"
        expect(self.page.locator(ready).first).to_be_attached(timeout=90_000)
        player.activate(*start.buttons)
        if start.buttons:
            until(lambda: not self.has_strayed(), PATIENCE_SECONDS)
        self.page.evaluate("document.querySelector('.table:not([data-status]) .primary')?.click()")

    def has_strayed(self):
        # Playwright learns of a new address only during a call to the page.
        return not self.has(self.start.shows) or self.start.near not in self.page.url

    def burst(self):
        if self.chance.random() < 0.4 and self.has_strayed():
            self.open_start()
        aims = self.page.evaluate(AIMS)
        if aims["covered"] and self.chance.random() < 0.6:
            self.page.keyboard.press("Escape")
        kinds = {self.key: 40, self.tap: 40, self.drag: 8, self.double_click: 4, self.pad: 8}
        for kind in self.chance.choices([*kinds], [*kinds.values()], k=BURST):
            kind(aims)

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
        if not self.page.url.startswith(player.url):  # it reloaded itself while offline
            self.open_start()
        try:
            until(lambda: not self.difference(), 90)
        except AssertionError:
            raise AssertionError(self.difference()) from None
        self.done["checks"] += 1
        results = [Result.read(result) for result in player.stored("results")]
        assert len({result.sequence for result in results}) == len(results)
        assert player.stored("aside") == []
        assert [error for error in player.errors if "WebSocket connection" not in error] == []
        self.done["results"] = len(results)

    def difference(self):
        """Reads both sides anew each time, since bots and queued input may still be moving."""
        if self.has("dialog[open]"):  # a link's question holds back the address
            self.page.keyboard.press("Escape")
            return "A dialog stays open."
        if self.has('[data-busy="true"]') or not self.has("#app > *"):
            return "The page stays busy."
        if self.has(".entered"):
            shown, stored = self.entry_shown_and_stored()
        elif self.has("[data-status]:not(.reviewing)"):
            shown, stored = self.deal_shown_and_stored()
        else:
            return None
        self.done["comparisons"] += shown == stored
        return None if shown == stored else f"The screen shows\n{shown}\nand not\n{stored}"

    def entry_shown_and_stored(self):
        entry = (self.player.stored("profile", "profile") or {}).get("solver")
        cards = ask("solver", **({"entry": entry} if entry else {}))["view"]["tableau"]
        return self.page.evaluate(ENTERED), [bool(card["face"]) for card in cards]

    def deal_shown_and_stored(self):
        waiting = self.player.stored("deals", key_at(self.page.url)) or {}
        if "save" not in waiting:
            return "a deal", "an empty table"
        game = ridgeline.load(waiting["save"])
        if isinstance(game.position, Tricks):
            return self.player.cards("hand"), [held["card"] for held in view(game)["match"]["hand"]]
        if game.paused:
            return self.page.locator("[data-card]").count(), 0
        shown = self.player.screen() | {
            "cards": self.page.locator(".board .card").count(),
            "stray card in hand": self.has(".held") and not self.has(".place"),
        }
        stored = screen_of(game) | {"cards": len(game.deal.cards), "stray card in hand": False}
        return {key: shown.get(key) for key in stored}, stored


def main(inputs, *names):
    with Server() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(quick=True))
        for name in names or STARTS:
            context = browser.new_context(viewport=SIZES["phone"], device_scale_factor=0.5)
            context.add_init_script(Monkey.SCRIPT)
            player = Player(context, server.url).visit("/").ready_for_offline()
            monkey = Monkey(player, name, random.randrange(10**6))
            try:
                monkey.run(int(inputs))
            except Exception:
                player.page.evaluate("document.adoptedStyleSheets = []")
                player.page.screenshot(path=f"monkey-{name}.png")
                raise
            finally:
                print(name, json.dumps(monkey.done), flush=True)
            context.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
