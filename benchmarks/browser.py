"""Players in Chromium. Apart, since these imports would count toward a solver's memory."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from player import Player, launch_options
from ridgeline.server.config import STATIC
from servers import Server


@contextmanager
def players(static=STATIC):
    """Yields a function that makes a player with a fresh profile, and the CPU slowed if asked."""
    with Server(static) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())

        def make(*, slowdown=1, worker=False, **options):
            workers = "allow" if worker else "block"
            context = browser.new_context(color_scheme="dark", service_workers=workers, **options)
            if not worker:
                context.add_init_script("delete window.WebAssembly")
            player = Player(context, server.url)
            player.devtools = context.new_cdp_session(player.page)
            player.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            return player

        yield make
