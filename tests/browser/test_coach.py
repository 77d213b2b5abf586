"""Hints, the daily deal and typed-in deals, in the page."""

import re

from playwright.sync_api import expect

import ridgeline
from device import think
from known_games import DATA, played
from player import Player
from servers import until


def waiting(player, name):
    return ridgeline.load(player.stored("deals", name)["save"])


def test_a_hint_lights_a_move_gives_its_reason_and_is_counted(player):
    game, lit = played("tripeaks", 1, []), player.page.locator(".pointed")
    player.open("tripeaks", 1).press("Hint").says(think("hint", save=game.save())["say"])
    expect(lit).to_have_attribute("data-card", ridgeline.hint(game))
    player.page.keyboard.press("h")
    expect(lit).to_be_focused()
    player.page.keyboard.press("Enter")
    expect(lit).to_have_count(0)
    player.shows(played("tripeaks", 1, [ridgeline.hint(game)])).press("New game", "New deal")
    assert until(lambda: player.stored("results"))[0]["hints"] == 1


def test_a_move_goes_ahead_of_a_hint_and_stops_it(player):
    held = []
    player.open("tripeaks", 1).page.route("**/api/think", lambda route: held.append(route))  # noqa: PLW0108
    player.press("Hint")
    with player.page.expect_event("requestfailed"):
        player.play("draw")
    assert waiting(player.shows(played("tripeaks", 1, ["draw"])), "tripeaks").hints == 0


def test_the_daily_deal_follows_the_local_date_and_is_shared_without_spoilers(new_player):
    player = new_player(
        timezone_id="Pacific/Auckland", permissions=["clipboard-read", "clipboard-write"]
    )
    player.page.clock.set_fixed_time("2026-03-04T20:00:00Z")
    player.visit("/").open_calendar().press("Ridge", "Play today's deal").at_table().says("5 March")
    player.play(*ridgeline.solve(waiting(player, "ridge/daily")).moves).press("Share").says(
        "Copied"
    )
    shared = player.page.evaluate("navigator.clipboard.readText()")
    assert shared.startswith("Ridgeline Ridge, 2026-03-05\nWon")
    assert shared.endswith("/ridge?daily=2026-03-05")
    expect(
        player.press("Menu", "Daily deals").button("5 March, Hard, won, 3 stars")
    ).to_be_visible()
    player.press("Previous month", "9 February, Easy").at_table().says("Daily deal, 9 February")


def test_a_chosen_difficulty_gives_a_winnable_deal(player):
    player.open("tripeaks", 1).deal_with("Difficulty: Hard").says("· hard")
    assert ridgeline.solve(waiting(player, "tripeaks")).winnable


def test_a_typed_deal_is_shown_solved_and_played_without_costing_the_waiting_one(player):
    def enter(name):
        text = (DATA / "typed" / f"{name}.txt").read_text(encoding="utf-8")
        player.page.get_by_role("textbox").fill(text)
        return player

    player.open("tripeaks", 1).play("3C").press("Menu", "Enter a deal")
    expect(enter("refused-card-twice").page.locator(".failed")).to_contain_text("missing")
    expect(enter("tripeaks-drawn-as-peaks").page.locator(".preview .face")).to_have_count(52)
    player.press("Solve").says("This deal can be won.").says("Move 1: ").says("Typed-in deal")
    player.press("Close review", "Resume").shows(played("tripeaks", 1, ["3C"]))
    player.press("Menu", "Enter a deal").says("Understood as").press("Play", "Replace it")
    player.shows(played("tripeaks", 7, []))


def test_a_daily_deal_that_was_played_before_is_shared_as_a_second_try(player):
    player.open("tripeaks", daily="today").play("draw").press("Menu", "Restart", "Restart")
    player.caught_up().play("draw").press("Menu", "Review", "Review it")
    share = player.says("Your moves").stored("deals", "tripeaks/daily")["view"]["end"]["share"]
    assert share.endswith("a second try")


def test_a_review_gives_way_to_another_tabs_deal(player):
    player.open_saved(played("tripeaks", 2, ["draw"] * 23))
    player.press("Menu", "Review", "Review it").says("Play from here")
    Player(player.context, player.url).open("tripeaks", 1).play("3C")
    expect(player.shows(played("tripeaks", 1, ["3C"])).page.locator(".review")).to_have_count(0)


def test_a_deal_is_opened_by_its_number_or_by_another_games_link(player):
    player.open("freecell", 1).press("Menu", "Enter a deal")
    player.page.get_by_role("textbox").fill("Game #617")
    player.says("Understood as").press("Play").at_table().shows(played("freecell", 617, []))
    player.press("Menu", "Enter a deal")
    player.page.get_by_role("textbox").fill(f"{player.url}/spider?deal=5&suits=2")
    player.says("Understood as").press("Play").says("Two suits")
    player.shows(played("spider", 5, [], suits=2))


def test_the_menu_acts_on_the_entered_deal_while_its_solution_is_shown(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"])
    player.open("tripeaks", 1).play("3C").press("Menu", "Enter a deal")
    player.page.get_by_role("textbox").fill("7")
    player.says("Understood as").press("Solve").says("can be won").says("Move 1: ")
    player.press("Menu", "Copy link").says("Link copied")
    assert player.page.evaluate("navigator.clipboard.readText()").endswith("/tripeaks?deal=7")
    player.press("Menu", "Restart").says("Open deal 7?").press("Replace it")
    player.shows(played("tripeaks", 7, []))
    assert waiting(player, "tripeaks").deal.revealed


def test_the_review_of_an_unplayed_daily_asks_first_and_marks_a_later_win(player):
    player.open("ridge", daily="today").press("Menu", "Review").says("counts as a loss")
    player.press("Review it").says("This deal can be won.")
    player.open("ridge", 1).open("ridge", daily="today")
    player.play(*ridgeline.solve(waiting(player, "ridge/daily")).moves).says("it sets no records")
    expect(player.page.locator(".records")).to_have_count(0)
    share = player.stored("deals", "ridge/daily")["view"]["end"]["share"]
    assert "after seeing the solution" in share


def test_an_open_calendar_moves_on_at_midnight(new_player):
    player = new_player(timezone_id="UTC")
    player.page.clock.set_fixed_time("2026-03-31T23:59:00Z")
    today = player.visit("/").open_calendar().page.locator('[aria-current="date"]')
    expect(today).to_have_attribute("aria-label", re.compile("^31 March"))
    player.page.clock.set_fixed_time("2026-04-01T00:00:01Z")
    expect(today).to_have_attribute("aria-label", re.compile("^1 April"))
    player.press("Play today's deal").at_table().says("Daily deal, 1 April")


def test_timed_klondikes_score_falls_between_moves(player):
    moves = ridgeline.solve(ridgeline.new_game("klondike", 3)).moves[:8]
    game = played("klondike", 3, moves, timed=True)
    player.page.clock.install()
    player.open_saved(game).page.clock.run_for(10_000)
    assert int(player.page.locator("[data-score]").get_attribute("data-score")) < game.score
