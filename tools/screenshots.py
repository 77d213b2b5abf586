"""Takes the screenshots that the README, the web app manifest and link previews show."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page, ViewportSize, expect, sync_playwright

import ridgeline
from build_web import ROOT, WEB
from chromium import find_chromium
from ridgeline.games import GAMES
from ridgeline.server.config import HOST, Config
from ridgeline.server.http import listening
from ridgeline.server.http.pages import PICTURE_HEIGHT, PICTURE_WIDTH

PUBLIC, DOCS = WEB / "public", ROOT / "docs/pictures"
DESKTOP: ViewportSize = {"width": 1440, "height": 900}
PHONE: ViewportSize = {"width": 390, "height": 844}
PREVIEW: ViewportSize = {"width": PICTURE_WIDTH, "height": PICTURE_HEIGHT}
REVIEWED_DEAL = 2


class Shot(NamedTuple):
    file: Path
    size: ViewportSize
    address: str
    prepare: Callable[[Page], None]


def playing(*moves: str) -> Callable[[Page], None]:
    def play(page: Page) -> None:
        page.locator("[data-card]").first.wait_for()
        top = page.locator('[data-pile="waste"] [data-card]')
        for move in moves:
            before = top.get_attribute("data-card") or ""
            page.click('[data-pile="stock"]' if move == "draw" else f'[data-card="{move}"]')
            expect(top).not_to_have_attribute("data-card", before)

    return play


def show_map(page: Page) -> None:
    page.get_by_text("The Green Hills").first.wait_for()


def show_review(page: Page) -> None:
    playing(*ridgeline.solve(ridgeline.new_game("tripeaks", REVIEWED_DEAL)).moves)(page)
    page.get_by_role("button", name="Review", exact=True).click()
    page.get_by_text("You won, ").first.wait_for()
    expect(page.get_by_role("progressbar")).to_have_count(0, timeout=30_000)


def show_trick(page: Page) -> None:
    page.get_by_text("Choose three").first.wait_for()
    page.keyboard.type("123 ")
    page.get_by_text("Your turn").first.wait_for()


SHOTS = [
    Shot(PUBLIC / "screenshots/desktop.jpg", DESKTOP, "tripeaks?deal=1", playing("3C", "4C", "5C")),
    Shot(
        PUBLIC / "screenshots/phone.jpg",
        PHONE,
        "ridge?deal=20",
        playing("9C", "TC", "JC", "TH", "JD"),
    ),
    *(
        Shot(PUBLIC / f"previews/{game}.jpg", PREVIEW, f"{game}?deal=1", playing())
        for game in GAMES
    ),
    Shot(DOCS / "journey.jpg", PHONE, "journey", show_map),
    Shot(DOCS / "review.jpg", PHONE, f"tripeaks?deal={REVIEWED_DEAL}", show_review),
    Shot(DOCS / "hearts.jpg", PHONE, "hearts?deal=1", show_trick),
]


def main() -> None:
    listener = listening.listen(HOST, 0)
    home = listening.url(HOST, listener.getsockname()[1])
    with (
        listening.in_background(listener, Config(relay=Path(os.devnull))),
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=find_chromium())
        for shot in SHOTS:
            page = browser.new_page(
                viewport=shot.size,
                device_scale_factor=2 if shot.size is PHONE else 1,
                color_scheme="dark",
                reduced_motion="reduce",
            )
            page.goto(home + shot.address)
            shot.prepare(page)
            page.evaluate("document.fonts.ready")
            page.mouse.move(0, 0)
            page.screenshot(path=shot.file, quality=70 if shot.size is PREVIEW else 85)
            page.close()


if __name__ == "__main__":
    main()
