"""The addresses, selectors and button names of release 0.1.0, written as its manual has them."""

from playwright.sync_api import expect

import ridgeline
from ridgeline.cards import shuffled


def test_a_solitaire_keeps_its_selectors_and_buttons(player):
    page = player.visit("/tripeaks?deal=1").page
    expect(page.locator("html")).to_have_attribute("data-engine", "server")
    page.locator('[data-card="3C"]').click()
    expect(page.locator("[data-score]")).to_have_attribute("data-score", "1")
    expect(page.locator("[data-status]")).to_have_attribute("data-status", "playing")
    expect(page.locator('[data-pile="waste"] [data-card="3C"]')).to_be_visible()
    page.get_by_role("button", name="Undo", exact=True).click()
    expect(page.locator("[data-score]")).to_have_attribute("data-score", "0")
    page.locator('[data-pile="stock"]').click()
    game = ridgeline.new_game("tripeaks", 1)
    game.play("draw")
    expect(page.locator(f'[data-pile="waste"] [data-card="{game.position.top}"]')).to_be_visible()
    for name in ("Hint", "New game"):
        expect(page.get_by_role("button", name=name, exact=True)).to_be_visible()


def test_each_address_opens_its_deal(player):
    player.page.clock.set_fixed_time("2026-02-10T12:00:00Z")
    player.visit("/").at_home()
    player.visit("/tripeaks?deal=7&timed=on&scoring=off").at_table()
    assert player.save("tripeaks")["options"].items() >= {"timed": True, "scoring": "off"}.items()
    player.visit(f"/ridge?cards={'+'.join(shuffled(7))}").at_table()
    player.shows(ridgeline.new_game("ridge", 7))
    player.visit("/ridge?daily=2026-01-31").says("Daily deal, 31 January")
    player.visit("/ridge?daily=today").says("Daily deal, 10 February")
    player.visit("/tripeaks").at_table().says("Deal 7")


def test_a_table_with_friends_keeps_its_selectors_and_its_address(player):
    page = player.visit("/spades").page
    page.get_by_role("button", name="Play with friends", exact=True).click()
    page.get_by_label("Nickname", exact=True).fill("Ann")
    page.keyboard.press("Enter")
    code = page.locator("[data-code]").get_attribute("data-code")
    player.says("Ann").visit(f"/join/{code}")
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.locator("[data-card]")).to_have_count(13)
