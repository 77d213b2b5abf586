import pytest
from playwright.sync_api import sync_playwright

from player import BASELINE_WEBASSEMBLY, LAN_HOST, NO_WEBASSEMBLY, UNPAINTED, Player, launch_options


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    """One for each test process. Sharing it among them costs more, in relaying, than its start."""
    lan = f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1"
    launched = playwright.chromium.launch(**launch_options(lan, BASELINE_WEBASSEMBLY, quick=True))
    yield launched
    launched.close()


@pytest.fixture
def new_player(browser, server):
    """Makes players, each with a browser profile of their own. No page may log an error."""
    players = []

    def make(*, url=server.url, motion=False, worker=False, painted=False, script=None, **options):
        context = browser.new_context(
            **{
                "locale": "en-GB",
                "viewport": {"width": 1000, "height": 700},
                "reduced_motion": "no-preference" if motion else "reduce",
                "service_workers": "block",
                "device_scale_factor": 0.5,  # a quarter of the pixels to paint, on the CPU
                **options,
            }
        )
        if not worker:
            context.add_init_script(NO_WEBASSEMBLY)
        if not painted:
            context.add_init_script(UNPAINTED)
        if script:
            context.add_init_script(script)
        players.append(Player(context, url))
        return players[-1]

    yield make
    for player in players:
        player.context.close()
    assert [error for player in players for error in player.errors] == []


@pytest.fixture
def player(new_player):
    return new_player()
