"""Hint, Undo and the help at a table of Hearts or Spades against bots."""

from playwright.sync_api import expect

import ridgeline
from player import SLOW_PLAYBACK
from servers import until


def stored(player, game):
    return ridgeline.load(player.stored("deals", game)["save"])


def test_keys_alone_follow_a_hint_and_take_it_back(player):
    page = player.open("hearts", 1).page
    hand, passed = player.cards("hand"), ridgeline.hint(stored(player, "hearts")).split()
    page.keyboard.press("h")
    expect(page.locator(".reason")).to_be_visible()
    expect(page.locator(".card.pointed.chosen")).to_have_count(3)
    expect(player.button("Pass left")).to_be_focused()
    page.keyboard.press("Enter")
    expect(player.target(passed[0])).to_have_count(0)
    expect(page.locator(".reason, .card.pointed")).to_have_count(0)
    player.reload().page.keyboard.press("u")
    player.says("Choose three")
    assert player.cards("hand") == hand
    game = stored(player, "hearts")
    assert (game.undos, game.hints) == (1, 1)


def test_hint_and_undo_do_not_wait_for_the_bots_cards_to_be_shown(new_player):
    player = new_player(motion=True)
    page = player.open("spades", 1).page
    page.evaluate(SLOW_PLAYBACK)
    player.press("3", "Hint")
    lit = page.locator(".card.pointed")
    expect(lit).to_have_count(1)
    expect(lit).to_have_attribute("data-card", card := ridgeline.hint(stored(player, "spades")))
    page.keyboard.press("Tab")
    lit.press("Enter")
    player.press("Undo")
    expect(page.locator(f'[data-pile="hand"] [data-card="{card}"]')).to_be_visible()
    player.press("Undo").says("How many tricks")


def test_the_help_tells_the_rules_of_the_table_and_else_those_of_the_settings(player):
    def in_force(heading):
        return player.page.locator(f'h3:text-is("{heading}") + ul')

    player.open("spades", 1, nil="0", blind_nil="on").activate("Menu", "Help")
    expect(in_force("House rules at this table")).to_contain_text("Nil is not allowed")
    expect(in_force("House rules at this table")).to_contain_text("There is no blind nil")
    player.close_dialogs().go("/").at_home().activate("Help", "Spades")
    expect(in_force("Your house rules")).to_contain_text("wins or loses 100")


def test_a_hint_leaves_the_offer_to_play_the_rest_and_undo_stops_it(new_player):
    every_spade = " ".join(rank + suit for rank in "23456789TJQKA" for suit in "SHDC")
    player = new_player(motion=True).open_saved(ridgeline.new_game("spades", every_spade))
    player.press("13").says("You take all").press("Hint")
    expect(player.page.locator(".card.pointed")).to_have_count(1)
    player.press("Play the rest").says("Playing the rest")
    expect(player.button("Hint")).to_be_disabled()
    expect(player.target("AS")).to_have_count(0)
    player.press("Undo").says("You take all")
    expect(player.button("Hint")).to_be_enabled()


def test_changing_a_hinted_pass_takes_the_hint_away(player):
    page = player.open("hearts", 7).press("Hint").page
    page.locator(".card.pointed").last.click()
    player.says("Choose three")
    expect(page.locator(".card.pointed")).to_have_count(0)
    expect(page.locator(".card.chosen")).to_have_count(2)
    expect(player.press("Hint").page.locator(".card.pointed.chosen")).to_have_count(3)


def test_a_slow_hint_shows_that_it_is_coming(player):
    held = []

    def hold(route):
        held.append(route)

    player.open("hearts", 7).caught_up().context.route("**/api/think", hold)
    bar = player.press("Hint").page.locator(".actions .waiting")
    until(lambda: bar.count() and held)
    held[0].continue_()
    expect(player.page.locator(".reason")).to_be_visible()
    expect(bar).to_have_count(0)
