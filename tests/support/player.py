"""Drives the page in Chromium as a player would."""

import json
import re

from playwright.sync_api import expect

from chromium import MISSING, find_chromium, find_headless_shell
from ridgeline.games import GAMES
from ridgeline.games.golf import Golf
from servers import PASSWORD, until

expect.set_options(timeout=20_000)

PHONE = {"width": 390, "height": 844}
PHONE_SIDEWAYS = {"width": 844, "height": 390}
TABLET = {"width": 820, "height": 1180}
DESKTOP = {"width": 1440, "height": 900}
SIZES = {"phone": PHONE, "sideways": PHONE_SIDEWAYS, "tablet": TABLET, "desktop": DESKTOP}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# Without a graphics card, emulating one is slower than doing without.
QUIET += ["--disable-gpu"]
# Nobody looks at the pixels, and painting them without a graphics card is half the work.
UNPAINTED = """document.adoptedStyleSheets = [new CSSStyleSheet()];
document.adoptedStyleSheets[0].replaceSync("html, dialog, ::backdrop { opacity: 0 !important }");"""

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


_PILES = """() => Object.fromEntries([...document.querySelectorAll("[data-pile]")].map((pile) => [
  pile.dataset.pile, [...pile.querySelectorAll("[data-card]")].map((card) => card.dataset.card),
]))"""


def launch_options(*arguments, quick=False):
    assert find_chromium(), MISSING
    program = (quick and find_headless_shell()) or find_chromium()
    return {"executable_path": program, "args": [*QUIET, *arguments]}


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

    def visit(self, address):
        self.page.goto(self.url + address)
        return self

    def open(self, game, deal=None, **options):
        query = "&".join(
            f"{key}={value}" for key, value in {"deal": deal, **options}.items() if value
        )
        self.visit(f"/{game}?{query}" if query else f"/{game}")
        return self.at_table()

    def at_table(self):
        expect(self.page.locator("[data-status]")).to_be_visible()
        return self.caught_up()

    def at_home(self):
        expect(self.page.locator("dialog[open]")).to_have_count(0)
        return self.says("A quiet card table")

    def reload(self):
        self.page.reload()
        return self.at_table()

    def caught_up(self):
        self.page.locator('[data-busy="false"]').wait_for(state="attached")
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

    def button(self, name):
        dialogs = self.page.locator("dialog[open]")
        scope = dialogs.last if dialogs.count() else self.page
        return scope.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()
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
        return self.page.locator(
            '[data-pile="stock"]' if move == "draw" else f'[data-card="{move}"]'
        )

    def play(self, *moves):
        for move in moves:
            self.target(move).click()
            self.caught_up()
        return self

    def centre(self, move):
        box = self.target(move).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def shows(self, game):
        """The screen has exactly this game's face-up cards, score, status and stock."""
        self.caught_up()
        expect(self.page.locator("[data-score]")).to_have_attribute("data-score", str(game.score))
        expect(self.page.locator("[data-status]")).to_have_attribute("data-status", game.status)
        position = game.position
        if not isinstance(position, Golf):
            shown = {
                pile["id"]: [card["card"] for card in pile["cards"] if "label" in card]
                for pile in position.table()["piles"]
            }
            assert self.page.evaluate(_PILES) == shown
            return self
        expect(self.page.locator("[data-stock]")).to_have_text(str(len(position.stock)))
        expect(self.page.locator("[data-streak]")).to_have_text(str(position.streak))
        assert self.cards("waste") == [position.top]
        up = [position.cards[slot] for slot in sorted(position.left) if position.shows(slot)]
        assert self.cards("tableau") == up
        return self

    def cards(self, pile):
        cards = self.page.locator(f'[data-pile="{pile}"] [data-card]')
        return cards.evaluate_all("cards => cards.map(card => card.dataset.card)")

    def says(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()
        return self

    def stored(self, store, key=None):
        return self.page.evaluate(_STORE, [store, key, None])

    def store(self, store, key, value):
        self.page.evaluate(_STORE, [store, key, value])

    def save(self, game):
        return json.loads(self.stored("deals", game)["save"])

    def settings(self):
        if self.page.locator(".table").count():
            self.press("Menu")
        return self.press("Settings")

    def close_dialogs(self):
        while count := self.page.locator("dialog[open]").count():
            self.page.keyboard.press("Escape")
            expect(self.page.locator("dialog[open]")).to_have_count(count - 1)
        return self

    def choose(self, *names):
        """Press switches and choices in Settings, each once it has been stored."""
        self.settings()
        for name in names:
            group, _, choice = name.rpartition(": ")
            before = self.stored("profile")
            if group:
                self.page.get_by_role("group", name=group).get_by_role(
                    "button", name=choice
                ).click()
            else:
                self.page.get_by_role("switch", name=name).click()
            until(lambda before=before: self.stored("profile") != before)
        return self.close_dialogs()

    def lose(self):
        """One more deal for the tally."""
        return self.open("tripeaks").play("draw").press("New game", "Deal again").caught_up()

    def fill(self, **fields):
        """Fills a form in by its labels, and presses Enter."""
        for label, text in fields.items():
            field = self.page.locator("dialog[open]").last.get_by_label(label, exact=True)
            field.fill(text)
        field.press("Enter")
        return self

    def sign_in(self, name, new=False, answer=None, **more):
        """`answer` is for the question of whether to add what was played here."""
        self.settings().page.get_by_role(
            "button", name=re.compile("^(Sign in to sync|Account)$")
        ).click()
        if new:
            self.press("I am new")
        self.fill(**more, Name=name, Password=PASSWORD)
        if new:
            self.says("Your recovery code").press("I have saved it")
        if answer:
            self.says("Add what was played here?").press(answer)
        expect(self.button("Sync now")).to_be_visible()
        return self.close_dialogs().synced()

    def sign_out(self):
        return self.settings().press("Account", "Sign out", "Sign out").at_home()

    def synced(self):
        with self.settings().press("Account").page.expect_response("**/api/sync"):
            self.press("Sync now")
        expect(self.page.locator("[data-sync]").last).to_have_attribute("data-sync", "synced")
        return self.close_dialogs()

    def tally(self, game):
        """The figures that the Tally shows, by their names."""
        if self.page.locator("[data-pile]").count():
            self.press("Menu")
        self.press("Tally", GAMES[game].name)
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
