"""Hearts and Spades on small screens and with large words."""

from functools import cache
from itertools import combinations

import pytest
from playwright.sync_api import expect

import ridgeline
from geometry import boxes, overlap
from player import PHONE, PHONE_SIDEWAYS
from ridgeline.coach import bots
from ridgeline.coach.task import finish

SCREENS = {
    f"{width}x{height}": {"width": width, "height": height}
    for width, height in [(375, 553), (360, 560), (360, 640), (360, 701), (667, 375), (1024, 600)]
} | {"phone": PHONE, "sideways": PHONE_SIDEWAYS}
OVERFLOWING = """elements => elements
  .filter((e) => e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 1)
  .map((e) => e.textContent)"""
CONTROLS = ".plate, .corner-note, .prompt, .hand, .trick-table .actions button, .offers button"


def assert_nothing_overlaps(player):
    controls, trick = boxes(player, CONTROLS), boxes(player, '[data-pile="trick"] [data-card]')
    assert not any(overlap(a, b) for a, b in combinations(controls, 2))
    assert not any(overlap(card, box) for card in trick for box in controls)
    assert player.page.locator(".prompt, .plate, .corner-note").evaluate_all(OVERFLOWING) == []


@cache
def spades_after(hands, **options):
    """A game just as that hand is scored. Bots play every seat."""
    game = ridgeline.new_game("spades", 4, **options)
    while len(game.position.sheet) < hands:
        waiting = game.position.waiting()
        game.play(finish(bots.move_for(game.position, waiting[0], "middle")) if waiting else "deal")
    return game


@pytest.mark.parametrize(("screen", "font"), [("375x553", 16), *((name, 32) for name in SCREENS)])
def test_the_bids_and_the_trick_have_room_and_nothing_overlaps(new_player, screen, font):
    player = new_player(viewport=SCREENS[screen])
    devtools = player.context.new_cdp_session(player.page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
    player.open("spades", 5).says("How many").page.evaluate("document.fonts.ready")
    followed = player.page.evaluate("parseFloat(getComputedStyle(document.body).fontSize)")
    assert (followed > 16) == (font > 16)
    bids = boxes(player, ".offers button")
    assert len(bids) == 14
    assert len({bid["top"] for bid in bids}) <= 3
    assert min(bid["width"] for bid in bids) >= 40
    assert_nothing_overlaps(player)

    player.switch_to("hearts", 1).says("Choose three").page.keyboard.type("123 ")
    player.says("Your turn").caught_up().still()
    assert min(card["width"] for card in boxes(player, '[data-pile="trick"] [data-card]')) >= 60
    assert_nothing_overlaps(player)


@pytest.mark.parametrize("screen", ["375x553", "360x701", "667x375"])
def test_a_hands_score_lines_and_a_long_games_total_are_in_sight(new_player, screen):
    player = new_player(viewport=SCREENS[screen]).open_saved(spades_after(9))
    player.says("Tricks taken").page.evaluate("document.fonts.ready")
    assert player.page.locator(".panel, .panel th, .panel td").evaluate_all(OVERFLOWING) == []
    sheet = player.press("Next hand").caught_up().press("Scores").page.locator("dialog[open]")
    for words in ("You and Birch", "Hand 9", "Total", "Bags"):
        expect(sheet.get_by_text(words)).to_be_in_viewport(ratio=0.9)


def test_four_sides_fit_the_score_sheet_of_a_small_phone(new_player):
    player = new_player(viewport=SCREENS["360x560"]).open_saved(spades_after(2, partners=False))
    player.says("Tricks taken").page.evaluate("document.fonts.ready")
    expect(player.page.locator(".panel thead bdi")).to_have_text(["You", "Ash", "Birch", "Cedar"])
    assert player.page.locator(".panel, .panel th, .panel td").evaluate_all(OVERFLOWING) == []


def test_many_house_rules_take_one_line_and_open_with_their_meanings(new_player):
    rules = {"target": 200, "bags": 5, "least_bid": 4, "nil": 50, "exchange": True}
    player = new_player(viewport=SCREENS["360x640"])
    player.open_saved(ridgeline.new_game("spades", 5, blind_nil=True, **rules)).says("How many")
    for screen in ("360x640", "sideways"):
        (line,) = boxes(player.resize(SCREENS[screen]), ".rules-line")
        assert line["height"] < 30
        assert not any(overlap(line, box) for box in boxes(player, CONTROLS))
        assert_nothing_overlaps(player)
    player.page.get_by_role("button", name="6 house rules").click()
    player.says("a nil bidder gives the partner two cards")


@pytest.mark.parametrize("screen", ["360x640", "phone"])
def test_a_long_reason_keeps_clear_of_the_screens_edges_and_the_hand(new_player, screen):
    player = new_player(viewport=SCREENS[screen]).open("spades", 9).press("Hint")
    expect(player.page.locator(".reason")).to_be_visible()
    (reason,) = boxes(player, ".reason")
    assert min(reason["left"], SCREENS[screen]["width"] - reason["right"]) >= 12
    assert not any(overlap(reason, box) for box in boxes(player, ".hand, .offers button"))
