"""Takes the screenshots that the README, the web app manifest and link previews show."""

import os
from pathlib import Path

from playwright.sync_api import ViewportSize, sync_playwright

from build_web import WEB
from chromium import find_chromium
from ridgeline.games import GAMES
from ridgeline.server.config import HOST, Config
from ridgeline.server.http import listening
from ridgeline.server.http.pages import PICTURE_HEIGHT, PICTURE_WIDTH

PREVIEW: ViewportSize = {"width": PICTURE_WIDTH, "height": PICTURE_HEIGHT}
SHOTS: dict[str, tuple[ViewportSize, int, str, list[str]]] = {
    "screenshots/desktop": (
        {"width": 1440, "height": 900},
        1,
        "tripeaks?deal=1",
        ["3C", "4C", "5C"],
    ),
    "screenshots/phone": (
        {"width": 390, "height": 844},
        2,
        "ridge?deal=20",
        ["9C", "TC", "JC", "TH", "JD"],
    ),
    **{f"previews/{game}": (PREVIEW, 1, f"{game}?deal=1", []) for game in GAMES},
}


def main() -> None:
    listener = listening.listen(HOST, 0)
    home = listening.url(HOST, listener.getsockname()[1])
    with (
        listening.in_background(listener, Config(relay=Path(os.devnull))),
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=find_chromium())
        for name, (size, scale, address, cards) in SHOTS.items():
            page = browser.new_page(
                viewport=size,
                device_scale_factor=scale,
                color_scheme="dark",
                reduced_motion="reduce",
            )
            page.goto(home + address)
            page.locator("[data-card]").first.wait_for()
            page.evaluate("document.fonts.ready")
            for card in cards:
                page.locator(f'[data-card="{card}"]').click()
                page.locator(f'[data-pile="waste"] [data-card="{card}"]').wait_for()
            page.mouse.move(0, 0)
            quality = 70 if size is PREVIEW else 88
            page.screenshot(path=WEB / "public" / f"{name}.jpg", quality=quality)
            page.close()


if __name__ == "__main__":
    main()
