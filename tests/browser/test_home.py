"""The home screen: today's deals, and all that is waiting."""

from playwright.sync_api import expect

import ridgeline
from player import PHONE

MARCH = "2026-03-01"
FITS = "document.documentElement.scrollHeight <= innerHeight"


def test_home_shows_today_and_all_that_waits_without_the_core_and_moves_on_at_midnight(new_player):
    player = new_player(timezone_id="UTC", viewport=PHONE)
    page = player.page
    page.clock.set_fixed_time(f"{MARCH}T23:59:00Z")
    player.open("ridge", daily="2026-02-10").play("draw").go("/")
    page.get_by_role("link", name="Golf solitaire").click()
    assert player.at_table().play("draw").save("ridge")["daily"] is None

    player.go("/").press("Today's TriPeaks").at_table().says("Daily deal, 1 March")
    game = ridgeline.load(player.stored("deals", "tripeaks/daily")["save"])
    moves = ridgeline.solve(game).moves
    while not game.stars:
        game.play(moves[0])
        player.play(moves.pop(0))
    player.go("/").says("1-day streak").press("Today's TriPeaks, tried, 1 star, in progress")
    player.at_table().play(*moves).says("You won!")
    now = page.evaluate("Date.now()")
    for code, used in (("ABCDEF", now), ("GHJKLM", 0)):
        player.store("seats", None, {"code": code, "token": "t", "game": "hearts", "used": used})

    page.route("**/api/**", lambda route: route.abort())
    player.visit("/").says("1-day streak").says("Journey, level 1")
    expect(page.locator(".today .won")).to_have_attribute("data-daily", "tripeaks")
    waiting = page.get_by_role("navigation", name="Also waiting").get_by_role("link")
    expect(waiting).to_contain_text(["Table ABCDEF", "Daily deal, 10 February"])
    expect(waiting).to_have_count(2)
    expect(page.locator(".game")).to_contain_text(["Play", "Continue"])
    assert page.evaluate(FITS)

    page.clock.set_fixed_time("2026-03-02T00:00:01Z")
    player.says("2 Mar").says("1-day streak")
    expect(page.locator(".today .won")).to_have_count(0)
    page.clock.set_fixed_time("2026-03-03T00:00:01Z")
    expect(page.locator("[data-day-streak]")).to_have_count(0)


def test_a_finished_daily_leads_to_the_next_one_that_is_untried(new_player):
    player = new_player(timezone_id="UTC")
    player.page.clock.set_fixed_time(f"{MARCH}T12:00:00Z")

    def finish():
        player.at_table().caught_up().play("draw")
        return player.press("Menu", "Review", "Review it", "Close review")

    player.open("ridge", daily="today")
    finish().press("Today's TriPeaks").page.get_by_role("heading", name="TriPeaks").wait_for()
    finish().press("Today's Klondike").says("Draw one").says("Daily deal, 1 March")
