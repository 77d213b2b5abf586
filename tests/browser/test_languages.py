"""The page in the languages that ship."""

import pytest
from playwright.sync_api import expect

from geometry import CUT_TEXTS
from known_games import played
from servers import until
from tour import tour
from translated_player import TranslatedPlayer

KEY_DOWN = "event => document.body.dispatchEvent(new KeyboardEvent('keydown', event))"


def speaking(new_player, language, **options):
    return TranslatedPlayer(new_player(locale=language, **options), language)


def has_language(player, code):
    expect(player.page.locator("html")).to_have_attribute("lang", code)
    return player


def test_in_german_at_360_px_no_text_is_cut_on_any_screen(new_player):
    player = speaking(new_player, "de", viewport={"width": 360, "height": 640})
    player.visit("/").page.evaluate("document.fonts.ready")
    cut = {screen: player.page.evaluate(CUT_TEXTS) for screen in tour(player)}
    assert {screen: texts for screen, texts in cut.items() if texts} == {}


def test_the_check_for_cut_text_finds_some(new_player):
    player = new_player().visit("/").at_home()
    player.page.locator(".tile").first.evaluate("tile => tile.append('Klondike'.repeat(9))")
    assert player.page.evaluate(CUT_TEXTS)


def test_the_page_follows_the_browser_until_a_language_is_chosen(new_player):
    player = new_player(locale="es-MX").open("tripeaks", 1).play("3C")
    spanish = TranslatedPlayer(has_language(player, "es"), "es")
    spanish.activate("Menu", "Home", "Settings").says("Native speakers have not checked")
    with player.page.expect_event("load"):
        player.press("English")
    # The deal was stored with Spanish words.
    has_language(player, "en").says("Left-handed").close_dialogs().says("Deal 1 · 1 point").go(
        "/tripeaks"
    ).at_table()
    expect(player.target("3C")).to_have_attribute("aria-label", "3 of clubs, on the waste")
    player.shows(played("tripeaks", 1, ["3C"])).settings()
    with player.page.expect_event("load"):
        player.press("日本語")
    has_language(player, "ja").at_table()


def test_a_language_in_a_link_stays_through_the_pages_and_a_reload(player):
    player.visit("/?lang=pt-BR").page.locator("a.game").first.click()
    has_language(player.at_table().reload(), "pt-BR")
    has_language(player.visit("/"), "en")


def test_a_language_that_cannot_be_loaded_is_not_chosen(player):
    player.visit("/").settings().context.route("**/fr.mo", lambda route: route.abort())
    player.press("Français").says("Can't load that language")
    has_language(player.visit("/").at_home(), "en")


@pytest.mark.parametrize(("language", "column"), [("de", 7), ("pt-BR", 1), ("ja", 1)])
def test_the_week_starts_on_the_languages_own_day(new_player, language, column):
    player = speaking(new_player, language)
    player.page.clock.set_fixed_time("2026-03-05T12:00")  # this March starts on a Sunday
    first = player.visit("/").open_calendar().page.locator(".calendar button").first
    expect(first).to_have_css("grid-column-start", str(column))
    heading = player.page.locator(".calendar span").nth(column - 1)
    expect(heading).to_have_text(player.names("Su")[0])


def test_local_letters_are_a_setting_only_where_they_differ(new_player):
    def letter(player):
        queen = player.page.locator('[data-rank="Q"]').first
        return queen.evaluate("rank => getComputedStyle(rank, '::before').content")

    german = speaking(new_player, "de").open("ridge", 1)
    assert letter(german) == '"Q"'
    german.activate("Menu", "Settings").page.get_by_role("switch", name="A B D K").click()
    until(lambda: letter(german) == '"D"')
    english = new_player().visit("/").settings().says("Four-colour deck")
    expect(english.control("Local letters")).to_have_count(0)


def test_keys_work_by_what_is_printed_on_azerty_and_qwertz(player):
    def type_key(key, code, **held):
        event = {"key": key, "code": code, "bubbles": True, **held}
        player.page.evaluate(KEY_DOWN, event)

    player.open("tripeaks", 1)
    place = player.cards("tableau").index("3C") + 1
    type_key("&é\"'(-è_çà"[place - 1], f"Digit{place % 10}")  # AZERTY, without Shift
    player.shows(played("tripeaks", 1, ["3C"]))
    type_key("z", "KeyY", ctrlKey=True)  # QWERTZ
    player.shows(played("tripeaks", 1, ["3C", "undo"]))
    player.go("/solver").says("Tap the rank")
    for key, code in [("-", "Digit6"), ("q", "KeyA"), ("a", "KeyQ"), ("à", "Digit0")]:
        type_key(key, code)
    expect(player.page.locator(".entered.known")).to_have_text(["6", "Q", "A", "10"])
