"""Whole deals, by clicking."""

import pytest
from playwright.sync_api import expect

from known_games import PERFECT, WINNABLE, losing_moves, played, winning_moves
from servers import until

HIDE = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.mark.parametrize("name", WINNABLE)
def test_a_deal_is_won_by_clicking_through_a_reload(player, name):
    deal, moves = WINNABLE[name], winning_moves(name)
    player.open(name, deal).play(*moves[:10]).reload().shows(played(name, deal, moves[:10]))
    game = played(name, deal, moves)
    player.play(*moves[10:]).shows(game).says("You won!").says("First win")
    lines = player.page.locator(".end > .rows dd").all_inner_texts()
    assert sum(int(points.replace("−", "-")) for points in lines) == game.score
    tally = player.reload().says("You won!").tally(name)
    assert (tally["Deals"], tally["Wins"], tally["Best score"]) == ("1", "1", str(game.score))


def test_getting_stuck_in_tripeaks_leaves_undo_and_the_next_deal_counts_the_loss(player):
    moves = losing_moves("tripeaks")
    player.open_saved(played("tripeaks", 1, moves[:-2])).play(*moves[-2:])
    player.says("No moves left").shows(played("tripeaks", 1, moves))
    player.reload().play("undo").shows(played("tripeaks", 1, [*moves, "undo"]))
    assert player.tally("tripeaks")["Deals"] == "0"
    tally = player.play(moves[-1]).press("Give up for a new deal").caught_up().tally("tripeaks")
    assert (tally["Deals"], tally["Wins"]) == ("1", "0")


def test_ridge_starts_with_play_and_an_ended_deal_is_final(player):
    player.visit("/ridge").says("Ready to play?").press("Play").at_table()
    assert len(player.cards("tableau")) == 35
    moves = losing_moves("ridge")
    player.open_saved(played("ridge", 1, moves[:-1])).play(moves[-1]).says("No moves left")
    player.page.keyboard.press("u")
    player.says("This deal is over.").shows(played("ridge", 1, moves))
    assert player.tally("ridge")["Deals"] == "1"
    player.press("New deal")
    expect(player.page.locator("[data-stock]")).to_have_text("16")


def test_home_offers_continue_and_switching_games_counts_nothing(player):
    player.open("tripeaks", 1).play("3C").press("Menu", "Home")
    links = player.page.get_by_role("link")
    expect(links).to_contain_text(["Continue", "Play"])
    links.filter(has_text="Ridge").click()
    player.at_table().play("draw").page.go_back()
    links.filter(has_text="TriPeaks").click()
    player.at_table().shows(played("tripeaks", 1, ["3C"]))
    assert player.tally("tripeaks")["Deals"] == player.tally("ridge")["Deals"] == "0"


def test_new_game_and_restart_ask_before_costing_a_loss(player):
    player.open("tripeaks", 1).play("3C").press("New game").says("count as a loss")
    player.press("Keep playing").shows(played("tripeaks", 1, ["3C"]))
    player.press("Menu", "Restart").says("count as a loss").press("Restart")
    player.shows(played("tripeaks", 1, [])).press("New game")
    expect(player.page.locator(".title p")).not_to_have_text("Deal 1")
    assert player.tally("tripeaks")["Deals"] == "1"


def test_a_copied_link_deals_the_same_cards_and_options(new_player):
    sender = new_player(permissions=["clipboard-read", "clipboard-write"])
    sender.open("tripeaks", 1).deal_with("Timed").switch_to("tripeaks", 7)
    sender.press("Menu", "Copy link").says("Link copied.")
    link = sender.page.evaluate("navigator.clipboard.readText()")
    friend = new_player().visit(link.removeprefix(sender.url)).at_table()
    assert friend.shows(played("tripeaks", 7, [])).save("tripeaks")["options"]["timed"]


def test_a_link_asks_before_replacing_another_deal_in_progress(player):
    mine = played("tripeaks", 1, ["3C"])
    player.open("tripeaks", 1).play("3C").open("tripeaks", 1).shows(mine)
    expect(player.page.locator("dialog")).to_have_count(0)
    player.open("tripeaks", 2).press("Keep playing").shows(mine)
    player.switch_to("tripeaks", 2).press("Replace it").shows(played("tripeaks", 2, []))
    player.play("draw").switch_to("tripeaks", 1).press("Replace it")
    player.shows(played("tripeaks", 1, []))
    player.play("draw").press("New game", "New deal")
    until(lambda: len(player.stored("results")) == 3)
    results = sorted(player.stored("results"), key=lambda result: result["sequence"])
    assert [(r["deal"], r["repeat"]) for r in results] == [(1, False), (2, False), (1, True)]


def test_a_bad_address_gets_a_message_and_changes_nothing(player):
    before = player.open("tripeaks", 1).play("3C").stored("deals")
    for address, message in [
        ("/tripeaks?deal=0", "There is no deal “0”"),
        ("/tripeaks?deal=abc", "There is no deal “abc”"),
        ("/tripeaks?deal=<b>1</b>", "There is no deal “<b>1</b>”"),
        ("/poker", "There is no game “poker”"),
    ]:
        assert player.visit(address).says(message).stored("deals") == before


def test_pause_hides_the_cards_and_refuses_moves(player):
    player.open("tripeaks", 1).play("3C").press("Pause").says("Paused").reload()
    expect(player.page.locator("[data-card], .board .face")).to_have_count(0)
    player.page.keyboard.press("d")
    player.press("Resume").shows(played("tripeaks", 1, ["3C"]))


def test_the_clock_counts_only_time_in_sight_and_in_play(player):
    clock, shown = player.page.clock, player.page.locator("[data-clock]")
    clock.install(time=0)
    player.open("tripeaks", 1)
    clock.pause_at(3600)
    player.play("3C")
    clock.run_for(4200)
    expect(shown).to_have_text("0:04")
    player.page.evaluate(HIDE, True)
    clock.run_for(60_000)
    player.page.evaluate(HIDE, False)
    clock.run_for(1000)
    player.press("Pause").says("Paused")
    clock.run_for(60_000)
    player.press("Resume").caught_up()
    clock.run_for(4000)
    expect(shown).to_have_text("0:09")
    until(lambda: player.stored("clocks", "tripeaks")["clock"] >= 9000)
    expect(player.reload().page.locator("[data-clock]")).to_have_text("0:09")


def test_the_clock_takes_up_the_time_that_another_tab_counted(player):
    deal = player.open("tripeaks", 1).play("3C").save("tripeaks")["id"]
    player.page.evaluate(HIDE, True)
    player.store("clocks", "tripeaks", {"id": deal, "clock": 600_000})
    player.page.evaluate(HIDE, False)
    expect(player.page.locator("[data-clock]")).to_contain_text("10:")


def test_a_timed_win_shows_its_bonus(player):
    cards, moves = PERFECT["tripeaks"]["cards"], PERFECT["tripeaks"]["moves"]
    player.open_saved(played("tripeaks", cards, moves[:-2], timed=True)).play(*moves[-2:])
    bonus = 300 - player.says("Time bonus").save("tripeaks")["clock"] // 1000
    expect(player.page.locator("[data-score]")).to_have_text(str(466 + bonus))


def test_one_setting_hides_score_and_clock_and_scoring_off_hides_the_score(player):
    score, clock = player.page.locator("[data-score]"), player.page.locator("[data-clock]")
    player.open("tripeaks", 1).choose("Hide score and clock").reload()
    expect(score).to_be_hidden()
    expect(clock).to_be_hidden()
    player.choose("Hide score and clock").deal_with("Scoring: Off")
    expect(clock).to_be_visible()
    expect(score).to_be_hidden()


def test_a_face_down_card_is_not_in_the_document(player):
    game = played("tripeaks", 1, ["3C", "4C", "undo", "draw", "undo"])
    player.open("tripeaks", 1).play("3C", "4C", "undo", "draw", "undo").shows(game)
    faces = player.page.locator(".board .face").count()
    assert faces == len(game.position.free_slots()) + len(game.position.waste)
