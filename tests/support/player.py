"""Drives the page in Chromium as a player would."""

import json
from pathlib import Path

from playwright.sync_api import Error, expect

from chromium import MISSING, find_chromium, find_headless_shell
from ridgeline.games import GAMES
from ridgeline.games.golf import Golf
from servers import PASSWORD, until

PATIENCE_SECONDS = 30
expect.set_options(timeout=PATIENCE_SECONDS * 1000)

PHONE = {"width": 390, "height": 844}
PHONE_SIDEWAYS = {"width": 844, "height": 390}
TABLET = {"width": 820, "height": 1180}
DESKTOP = {"width": 1440, "height": 900}
SIZES = {"phone": PHONE, "sideways": PHONE_SIDEWAYS, "tablet": TABLET, "desktop": DESKTOP}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# Without a graphics card, emulating one is slower than doing without.
QUIET += ["--disable-gpu"]
# Optimising Pyodide's code doubles the cost of its start, and no test runs long enough to gain.
BASELINE_WEBASSEMBLY = "--js-flags=--liftoff-only"
# Nobody looks at the pixels, and painting them without a graphics card is half the work.
UNPAINTED = """document.adoptedStyleSheets = [new CSSStyleSheet()];
document.adoptedStyleSheets[0].replaceSync("html, dialog, ::backdrop { opacity: 0 !important }");"""
# Most tests are about the page, and are quicker with the core on the server alone.
NO_WEBASSEMBLY = "delete window.WebAssembly;"
# Holds each of the bots' moves on the screen for longer than any test takes.
SLOW_PLAYBACK = """() => {
  const later = setTimeout;
  window.setTimeout = (then, wait) => later(then, wait > 400 ? 600_000 : wait);
}"""
# A name for the loopback address, which the browser then treats as any host on a LAN.
LAN_HOST = "table.test"

_STORE = """([name, key, value]) => new Promise((resolve, reject) => {
  const opening = indexedDB.open("ridgeline");
  opening.onerror = () => reject(opening.error);
  opening.onsuccess = () => {
    const tx = opening.result.transaction(name, "readwrite");
    const store = tx.objectStore(name);
    const request = value !== null ? store.put(value, key ?? undefined)
      : key !== null ? store.get(key) : store.getAll();
    tx.oncomplete = () => { opening.result.close(); resolve(request.result); };
  };
})"""

_STEPS = Path(__file__).with_name("in_page.js").read_text(encoding="utf-8")
_TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
_FOLLOW_LINK = """address => {
  history.pushState(null, "", address);
  dispatchEvent(new Event("popstate"));
}"""


def launch_options(*arguments, quick=False):
    assert find_chromium(), MISSING
    program = (quick and find_headless_shell()) or find_chromium()
    return {"executable_path": program, "args": [*QUIET, *arguments]}


def address_of(game, deal=None, **options):
    query = "&".join(f"{key}={value}" for key, value in {"deal": deal, **options}.items() if value)
    return f"/{game}?{query}" if query else f"/{game}"


def selector_of(move):
    return '[data-pile="stock"]' if move == "draw" else f'[data-card="{move}"]'


def screen_of(game):
    position, screen = game.position, {"score": str(game.score), "status": game.status}
    if not isinstance(position, Golf):
        piles = {
            pile["id"]: [card["card"] for card in pile["cards"] if "label" in card]
            for pile in position.table()["piles"]
        }
        return {**screen, "piles": piles}
    face_up = [position.cards[slot] for slot in sorted(position.left) if position.shows(slot)]
    piles = {"tableau": face_up, "stock": [], "waste": [position.top]}
    counts = {"stock": str(len(position.stock)), "streak": str(position.streak)}
    return {**screen, **counts, "piles": piles}


class Player:
    def __init__(self, context, url, page=None):
        self.context, self.url = context, url
        self.page = page or context.new_page()
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(error.message))
        self.page.on("console", self._on_console)

    def _on_console(self, message):
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            self.errors.append(message.text)

    def _step(self, name, given=None):
        """One of the steps of `in_page.js`, which goes on in the new page after a reload."""
        while True:
            try:
                return self.page.evaluate(_STEPS, [name, given, PATIENCE_SECONDS])
            except Error as error:
                if "context was destroyed" not in error.message:
                    raise

    def visit(self, address):
        """Loads the page afresh."""
        self.page.goto(self.url + address)
        return self

    def go(self, address):
        """As a link within the page does, which costs half of loading it."""
        if not self.page.evaluate("document.querySelector('#app > *') !== null"):
            return self.visit(address)
        self.page.evaluate(_FOLLOW_LINK, address)
        return self

    def open(self, game, deal=None, **options):
        """In a page that is loaded afresh."""
        return self.visit(address_of(game, deal, **options)).at_table()

    def switch_to(self, game, deal=None, **options):
        """In the page that is open."""
        return self.go(address_of(game, deal, **options)).at_table()

    def open_saved(self, game):
        """Stores a game as the waiting deal and opens it, which spares playing up to there."""
        name = game.deal.rules.id
        if self.page.url == "about:blank":
            self.visit("/")
        until(lambda: self.page.evaluate("document.querySelector('#app > *') !== null"))
        revision = (self.stored("deals", name) or {"revision": 0})["revision"]
        self.store("deals", name, {"revision": revision + 1, "save": game.save()})
        return self.switch_to(name)

    def at_table(self):
        self._step("atTable")
        return self

    def at_home(self):
        self._step("dialogsOpen", 0)
        return self.says("A quiet card table")

    def reload(self):
        self.page.reload()
        return self.at_table()

    def caught_up(self):
        self._step("idle")
        return self

    def on_engine(self, engine):
        expect(self.page.locator("html")).to_have_attribute("data-engine", engine, timeout=90_000)
        return self

    def ready_for_offline(self):
        self.on_engine("local")
        until(lambda: self.page.evaluate("navigator.serviceWorker.controller !== null"), 90)
        return self

    def still(self):
        """Wait until nothing moves."""
        until(lambda: self.page.evaluate("document.getAnimations().length") == 0)
        return self

    def resize(self, size):
        """Returns once the page has laid its cards out again."""
        self.page.set_viewport_size(size)
        self.page.evaluate(_TWO_FRAMES)
        return self

    def button(self, name):
        """In the top dialog, or on the page. Which of them is decided anew while a test waits."""
        scope = self.page.locator("body:not(:has(dialog[open])), dialog[open]").last
        return scope.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()
        return self

    def activate(self, *names):
        """Presses buttons without a pointer, on the way to a test's subject. "A|B" is either."""
        for name in names:
            self._step("activate", name)
        return self

    def key(self, key):
        """A card by its place in the deal, since Spider has each more than once."""
        return self.page.locator(f'.board [data-key="{key}"]')

    def strip(self, key):
        """A point on the part of a card that shows, however it is covered."""
        box = self.key(key).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + 3

    def target(self, move):
        if move == "undo":
            return self.button("Undo")
        return self.page.locator(selector_of(move))

    def play(self, *moves):
        for move in moves:
            if move == "undo":
                self.press("Undo")
            else:
                self.page.mouse.click(*self._step("centreOf", selector_of(move)))
            self.caught_up()
        return self

    def centre(self, move):
        box = self.target(move).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def screen(self):
        return self._step("screen")

    def shows(self, game):
        """The screen has exactly this game's face-up cards, score, status and stock."""
        wanted = screen_of(game)

        def shown():
            return {key: value for key, value in self.screen().items() if key in wanted}

        try:
            until(lambda: shown() == wanted, PATIENCE_SECONDS)
        except AssertionError:
            raise AssertionError(f"The screen shows\n{shown()}\nand not\n{wanted}") from None
        return self

    def cards(self, pile):
        cards = self.page.locator(f'[data-pile="{pile}"] [data-card]')
        return cards.evaluate_all("cards => cards.map(card => card.dataset.card)")

    def says(self, text):
        """Not in the text for search engines, which shows until the page's script has started."""
        shown = self.page.get_by_text(text).locator(":scope:not(#about *):visible")
        expect(shown.first).to_be_visible()
        return self

    def stored(self, store, key=None):
        return self.page.evaluate(_STORE, [store, key, None])

    def store(self, store, key, value):
        self.page.evaluate(_STORE, [store, key, value])

    def save(self, game):
        return json.loads(self.stored("deals", game)["save"])

    def settings(self):
        if self.page.evaluate("document.querySelector('.table') !== null"):
            self.activate("Menu")
        return self.activate("Settings")

    def open_calendar(self):
        """From the home screen, where the button's name holds today's date."""
        self.page.locator(".calendar-link").click()
        return self

    def open_dialogs(self):
        return self.page.evaluate("document.querySelectorAll('dialog[open]').length")

    def close_dialogs(self):
        while count := self.open_dialogs():
            self.page.keyboard.press("Escape")
            self._step("dialogsOpen", count - 1)
        return self

    def choose(self, *names):
        """Press switches and choices in Settings, each once it has been stored."""
        self.settings()
        for name in names:
            before = self.stored("profile")
            self.control(name).click()
            until(lambda before=before: self.stored("profile") != before)
        return self.close_dialogs()

    def control(self, name):
        """A switch by its name, or a choice as "Theme: Felt"."""
        group, _, choice = name.rpartition(": ")
        if group:
            return self.page.get_by_role("group", name=group).get_by_role("button", name=choice)
        return self.page.get_by_role("switch", name=name)

    def pick(self, *names):
        """Opens the options beside New game, and presses switches and choices there."""
        self.press("New game options")
        for name in names:
            self.control(name).click()
        return self

    def deal_with(self, *names):
        """For a table with no deal at stake."""
        self.pick(*names).press("New deal")._step("dialogsOpen", 0)
        return self.at_table().caught_up()

    def lose(self):
        """One more deal for the tally."""
        return self.switch_to("tripeaks").play("draw").activate("New game", "New deal").caught_up()

    def fill(self, **fields):
        """Fills a form in by its labels, and presses Enter."""
        for label, text in fields.items():
            field = self.page.locator("dialog[open]").last.get_by_label(label, exact=True)
            field.fill(text)
        field.press("Enter")
        return self

    def sign_in(self, name, new=False, answer=None, **more):
        """`answer` is for the question of whether to add what was played here."""
        self.settings().activate("Sign in to sync|Account")
        if new:
            self.activate("I am new")
        self.fill(**more, Name=name, Password=PASSWORD)
        if new:
            self.says("Your recovery code").activate("I have saved it")
        if answer:
            self.says("Add what was played here?").activate(answer)
        expect(self.button("Sync now")).to_be_visible()
        return self.close_dialogs().synced()

    def sign_out(self):
        before = self.settings().activate("Account").open_dialogs()
        self.activate("Sign out")._step("dialogsOpen", before + 1)
        return self.activate("Sign out").at_home()

    def synced(self):
        with self.settings().activate("Account").page.expect_response("**/api/sync"):
            self.activate("Sync now")
        expect(self.page.locator("[data-sync]").last).to_have_attribute("data-sync", "synced")
        return self.close_dialogs()

    def tally(self, game):
        """The figures that the Tally shows, by their names."""
        if self.page.evaluate("document.querySelector('[data-pile]') !== null"):
            self.activate("Menu")
        self.activate("Statistics", GAMES[game].name)
        sheet = self.page.locator(f'[data-tally="{game}"]')
        expect(sheet).to_be_visible()
        figures = dict(
            zip(
                sheet.locator("dt").all_inner_texts(),
                sheet.locator("dd").all_inner_texts(),
                strict=True,
            )
        )
        self.close_dialogs()
        return figures
