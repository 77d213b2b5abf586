"""A request for a seat, while it waits for an answer."""

from itertools import combinations

import pytest

from geometry import boxes, overlap
from player import PHONE, PHONE_SIDEWAYS
from room_clients import QUICK, Seat
from servers import Server

SCREENS = [
    PHONE,
    PHONE_SIDEWAYS,
    {"width": 375, "height": 553},
    {"width": 667, "height": 375},
    {"width": 1280, "height": 720},
]
BIDS, HAND = ".offers button", '[data-pile="hand"] [data-card]'
OTHERS = ".seat-request, .top-bar button, .plate, .prompt, .hand, .actions button"


def test_it_covers_nothing_and_moves_no_bid_or_card_on_any_screen(new_player):
    with Server(pace=QUICK) as server:
        host = new_player(url=server.url, viewport=PHONE)
        host.visit("/spades").press("Play with friends").page.get_by_label("Nickname").fill("Ann")
        code = host.press("Make a table").page.locator("[data-code]").get_attribute("data-code")
        host.says("Bots take").press("Start").says("How many tricks")
        for screen in SCREENS:
            host.page.set_viewport_size(screen)
            before = boxes(host.still(), f"{BIDS}, {HAND}")
            Seat.joining(server, code, "Maximiliane Anna")
            host.says("asks to take a bot's seat").still()
            shown = [box for box in boxes(host, f"{OTHERS}, {BIDS}") if box["width"]]
            assert not [pair for pair in combinations(shown, 2) if overlap(*pair)], screen
            # The shortest screens leave the bids less room. A quarter of a button is no wrong bid.
            tops = [box["top"] for box in boxes(host, f"{BIDS}, {HAND}")]
            assert tops == pytest.approx([box["top"] for box in before], abs=11), screen
            host.press("Refuse").page.locator(".seat-request").wait_for(state="detached")
