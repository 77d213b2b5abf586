"""The solver's page in Chromium."""

from playwright.sync_api import expect

import ridgeline

CARDS = ridgeline.new_game("tripeaks", 7).deal.cards


def card(player, place):
    return player.page.locator(f'.entered-tableau [data-place="{place}"]')


def test_cards_are_tapped_or_typed_in_and_a_reload_keeps_the_try(player):
    page = player.visit("/").at_home().press("Solver").says("Tap the rank").page
    for name in CARDS[18:21]:
        page.locator(".pad").get_by_label(name[0].replace("T", "10"), exact=True).click()
    page.keyboard.type("3")
    page.keyboard.press("Backspace")
    page.keyboard.type("".join(name[0] for name in CARDS[21:]).replace("T", "10"))
    player.press("Solve").says("18 cards are still unknown.")
    turned = int(page.locator(".entered[aria-pressed=true]").get_attribute("data-place"))
    page.keyboard.type(CARDS[turned][0])
    player.says("17 cards are still unknown.")
    played = page.locator(".entered.played").count()
    page.reload()
    player.says("17 cards are still unknown.")
    assert page.locator(".entered.played").count() == played > 0
    player.press("Restart the deal")
    expect(page.locator(".entered.played")).to_have_count(0)
    expect(card(player, turned)).to_contain_class("known")


def test_cards_still_on_their_way_show_when_the_solver_is_opened_again(player):
    page, held = player.visit("/solver").says("Tap the rank").page, []
    page.route("**/api/play", lambda route, _request: held.append(route), times=1)
    with page.expect_request("**/api/play"):
        page.keyboard.type("k23")
    player.activate("Home").at_home().activate("Solver")
    expect(page.locator(".solver")).to_be_visible()
    held[0].continue_()
    expect(page.locator(".entered.known")).to_have_count(3)


def test_cards_that_enter_a_deal_cannot_play_go_on_to_the_solver(player):
    player.open("tripeaks", 1).activate("Menu", "Enter a deal")
    player.page.get_by_role("textbox").fill(" ".join(["??", *CARDS[1:]]))
    player.press("Open the solver").says("The cards").press("Solve").says("A win is certain.")
    expect(card(player, 0)).to_contain_class("deduced")
    player.press("Another deal").press("Undo").says("A win is certain.")


def paste(player, cards):
    player.press("Type or paste").page.get_by_role("textbox").fill(" ".join(cards))
    return player.press("Solve")


def test_enter_solves_what_was_typed(player):
    page = player.visit("/solver").says("Tap the rank").page
    page.keyboard.type("".join(name[0] for name in CARDS[18:]))
    page.keyboard.press("Enter")
    player.says("18 cards are still unknown.")


def test_the_moves_stand_when_the_card_that_turned_up_shows_an_earlier_mistake(player):
    page = paste(player.visit("/solver"), [*"?" * 18, *CARDS[18:]]).says("what turned up").page
    turned = int(page.locator(".entered[aria-pressed=true]").get_attribute("data-place"))
    moves = page.locator(".advised li").count()
    page.keyboard.type("k")  # all four kings have been named
    player.says("four times")
    card(player, 19).click()
    page.keyboard.type("2")
    expect(card(player, 19)).to_contain_text("2")
    expect(card(player, turned)).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".entered.played")).to_have_count(moves)


def test_a_reload_returns_to_the_step_and_typed_text_does_not_outlast_the_screen(player):
    page = (
        paste(player.visit("/solver"), CARDS).says("in order").press("Next move", "Next move").page
    )
    expect(page).to_have_url(f"{player.url}/solver?step=2")
    page.reload()
    expect(page.locator("[data-made]")).to_have_count(2)
    player.press("Type or paste").page.get_by_role("textbox").fill("for no one else")
    player.close_dialogs().press("Home", "Solver", "Type or paste")
    expect(page.get_by_role("textbox")).to_have_value("")


def test_the_solver_opens_and_advises_offline(new_player):
    player = new_player(worker=True, service_workers="allow")
    player.visit("/").at_home().press("Solver").ready_for_offline().context.set_offline(True)
    page = paste(player.visit("/solver"), [*"?" * 18, *CARDS[18:]]).says("what turned up").page
    turned = int(page.locator(".entered[aria-pressed=true]").get_attribute("data-place"))
    page.keyboard.type(CARDS[turned][0])
    player.says("17 cards are still unknown.")
