"""A daily, practice and an ordinary deal each wait in a place of their own."""

import json

from playwright.sync_api import expect

from known_games import losing_moves, played
from player import Player
from servers import until

DAY, DAY_BEFORE = "2026-02-10", "2026-02-09"
DAILY = "Daily deal, 10 February"


def steps(player, key):
    return len(player.save(key)["log"])


def with_both(player):
    """Deal 1 after one move, and then the daily after two."""
    player.open("tripeaks", 1).play("3C")
    return player.open("tripeaks", daily=DAY).says(DAILY).play("draw", "draw")


def test_a_daily_and_the_deal_in_progress_both_wait_and_a_reload_stays_with_either(player):
    with_both(player).reload().says(DAILY)
    player.press("Menu", "Home").page.get_by_role("link", name="Deal 1").click()
    player.at_table().reload().shows(played("tripeaks", 1, ["3C"]))
    player.open("tripeaks", daily=DAY).says(DAILY).play("draw")
    player.open("tripeaks").says("Deal 1")
    assert (steps(player, "tripeaks/daily"), player.stored("results")) == (3, [])


def test_new_game_at_a_daily_asks_before_it_costs_the_other_deal(player):
    with_both(player).press("New game").says("Deal 1 is still in progress").press("Keep playing")
    player.reload().shows(played("tripeaks", 1, ["3C"]))
    player.open("tripeaks", daily=DAY).press("New game", "New deal").caught_up()
    assert [result["deal"] for result in player.stored("results")] == [1]
    player.press("Menu", "Home").page.get_by_role("link", name=DAILY).click()
    player.at_table().says(DAILY)
    assert steps(player, "tripeaks/daily") == 2


def test_another_days_daily_costs_only_the_daily_in_progress(player):
    with_both(player).visit(f"/tripeaks?daily={DAY_BEFORE}").says("10 February is in progress")
    player.press("Replace it").says("Daily deal, 9 February")
    assert [result["daily"] for result in player.stored("results")] == [DAY]
    assert steps(player, "tripeaks") == 1


def test_taking_the_loss_of_a_daily_counts_it_and_deals_an_ordinary_one(player):
    player.open("tripeaks", daily=DAY)
    stored = player.stored("deals", "tripeaks/daily")
    save = json.loads(stored["save"])
    save["log"] = [[move, 0] for move in losing_moves("tripeaks", save["deal"])]
    player.store("deals", "tripeaks/daily", {**stored, "save": json.dumps(save), "build": "old"})
    player.reload().press("Give up for a new deal")
    expect(player.page).to_have_url(f"{player.url}/tripeaks")
    assert [result["daily"] for result in player.stored("results")] == [DAY]
    assert "save" not in player.stored("deals", "tripeaks/daily")


def test_two_tabs_play_the_daily_and_the_other_deal_side_by_side(player):
    other = Player(with_both(player).context, player.url).open("tripeaks").play("draw")
    player.play("draw").says(DAILY)
    other.play("draw").shows(played("tripeaks", 1, ["3C", "draw", "draw"]))
    assert steps(player, "tripeaks/daily") == 3


def test_options_chosen_at_a_daily_ask_about_the_other_deal_and_leave_the_daily_waiting(player):
    with_both(player).pick("Timed").says("will wait").press("New deal").says(
        "Leave your other deal?"
    )
    player.press("New deal")
    until(lambda: player.save("tripeaks")["options"]["timed"])
    assert not player.save("tripeaks/daily")["options"]["timed"]
    assert [result["deal"] for result in player.stored("results")] == [1]


def test_a_daily_that_the_first_release_left_under_the_games_id_goes_on_and_then_waits(player):
    player.open("tripeaks", daily=DAY).play("draw").visit("/")
    stored = player.stored("deals", "tripeaks/daily")
    view = {name: value for name, value in stored["view"].items() if name not in ("key", "daily")}
    player.store("deals", "tripeaks", {**stored, "view": view, "build": "old"})
    player.store("deals", "tripeaks/daily", {"revision": 0})
    player.open("tripeaks").says(DAILY).play("draw").open("tripeaks", 1).says("Deal 1")
    assert (steps(player, "tripeaks/daily"), player.stored("results")) == (2, [])


def test_a_damaged_daily_is_set_aside_without_touching_the_other_deal(player):
    with_both(player).visit("/").store("deals", "tripeaks/daily", {"revision": 9, "save": "{"})
    player.open("tripeaks", daily=DAY).says("set aside").says(DAILY)
    assert ([one["data"] for one in player.stored("aside")], steps(player, "tripeaks")) == (
        ["{"],
        1,
    )
