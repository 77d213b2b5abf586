"""Double clicks, drumming and stray keys cost the player nothing."""

import secrets

import pytest
from playwright.sync_api import expect

from inputs import PAD, Pad
from known_games import PERFECT, losing_moves, played
from player import PHONE_SIDEWAYS
from servers import PASSWORD


def double_click(player, x, y):
    """Its halves are stamped 100 ms apart, however long the page takes to answer the first."""
    session = player.context.new_cdp_session(player.page)
    start = player.page.evaluate("Date.now()") / 1000
    for count in (1, 2):
        for kind in ("mousePressed", "mouseReleased"):
            click = {"button": "left", "clickCount": count, "timestamp": start + count / 10}
            session.send("Input.dispatchMouseEvent", {"type": kind, "x": x, "y": y, **click})
        player.caught_up()
    return player


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_double_click_on_a_card_leaves_the_one_beneath_alone(player):
    cards, (first, *_) = PERFECT["ridge"]["cards"], PERFECT["ridge"]["moves"]
    box = player.open("ridge", cards=cards).target(first).bounding_box()
    double_click(player, box["x"] + 20, box["y"] + 8).shows(played("ridge", cards, [first]))
    expect(player.page.locator(".toast")).to_have_count(0)


def test_a_double_click_opens_the_menu_and_resumes(player):
    player.open("tripeaks", 1).play("3C")
    double_click(player, *middle(player.button("Menu")))
    expect(player.button("Home")).to_be_visible()
    player.close_dialogs().press("Pause").says("The cards are hidden")
    double_click(player, *middle(player.button("Resume"))).shows(played("tripeaks", 1, ["3C"]))


def test_drumming_on_the_stock_does_not_dismiss_the_end_of_the_round(new_player):
    player = new_player(viewport=PHONE_SIDEWAYS)
    player.open_saved(played("ridge", 1, losing_moves("ridge"))).says("No moves left")
    player.page.evaluate("""() => {
      const play = document.querySelector(".panel .primary");
      for (const on of [document.querySelector(".board"), play, play]) {
        on.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, button: 1 }));
        on.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
      }
    }""")
    assert player.caught_up().save("ridge")["deal"] == 1


def test_keys_pressed_at_a_bad_link_leave_the_waiting_deal_alone(player):
    player.open("tripeaks", 1).play("3C")
    player.visit("/tripeaks?deal=0").says("There is no deal").page.keyboard.type("dn")
    player.press("Open TriPeaks").at_table().shows(played("tripeaks", 1, ["3C"]))
    assert player.stored("results") == []


def test_space_presses_the_button_that_the_keyboard_is_on(player):
    player.open("tripeaks", 1).play("3C", "4C", "undo").page.keyboard.press("Space")
    player.shows(played("tripeaks", 1, ["3C", "4C", "undo", "draw"]))
    player.page.keyboard.press("p")
    expect(player.button("Resume")).to_be_focused()
    player.page.keyboard.press("Space")
    player.shows(played("tripeaks", 1, ["3C", "4C", "undo", "draw"]))


def test_new_game_pressed_twice_asks_once(player):
    player.open("tripeaks", 1).page.evaluate(
        "[...'dnn'].forEach((key) => dispatchEvent(new KeyboardEvent('keydown', { key })))"
    )
    expect(player.says("Leave this deal?").page.locator("dialog")).to_have_count(1)


def test_the_warning_of_an_unknown_game_stays_on_the_home_screen(player):
    player.visit("/poker").says("There is no game").page.get_by_role("link").first.click()
    expect(player.at_table().page.get_by_role("alert")).to_have_count(0)


def test_the_browsers_back_closes_a_dialog_before_it_leaves_the_game(player):
    player.visit("/").page.get_by_role("link", name="Klondike").click()
    player.at_table().settings().page.evaluate("history.back()")
    expect(player.page.locator("dialog[open]")).to_have_count(1)
    player.close_dialogs().at_table().page.evaluate("history.back()")
    player.says("A quiet card table")


def test_a_game_in_progress_is_said_to_keep_its_rules(player):
    player.visit("/spades?deal=5").says("How many tricks").press("4").caught_up()
    player.press("Menu", "House rules").says("The game in progress keeps its rules")


def test_the_recovery_code_closes_only_through_its_own_button(new_player):
    player = new_player(script=PAD).visit("/")
    page, code = player.page, player.page.locator("dialog[open] .recovery-code")
    page.get_by_role("link", name="Klondike").click()
    player.at_table().settings().press("Sign in to sync", "I am new")
    player.fill(Name=secrets.token_hex(4), Password=PASSWORD).says("Your recovery code")
    expect(player.button("Close")).to_have_count(0)
    page.mouse.click(5, 5)
    for _ in range(4):
        page.keyboard.press("Escape")
    pad = Pad(player).plug()
    for name in ("B", "Start"):
        pad.push(name)
    code.evaluate("code => code.closest('dialog').close()")  # as Android's second Back does
    expect(code).to_be_visible()
    expect(page.locator("dialog[open]")).to_have_count(4)
    page.evaluate("history.pushState(null, '', '/'), dispatchEvent(new Event('popstate'))")
    expect(page.locator("dialog")).to_have_count(1)
    page.evaluate("history.back()")
    with page.expect_event("dialog") as question:
        page.once("dialog", lambda dialog: dialog.dismiss())
        page.evaluate("location.reload()")
    assert question.value.type == "beforeunload"
    expect(code).to_be_visible()
    expect(player.press("I have saved it").page.locator("dialog")).to_have_count(0)


@pytest.mark.parametrize(
    ("button", "keys"),
    [
        ("Menu", ["Escape"]),
        ("New game", ["Escape"]),
        ("Menu", ["Escape", "Escape", "ArrowDown", "Escape"]),
    ],
)
def test_space_draws_after_a_clicked_buttons_dialog_is_closed_by_key(player, button, keys):
    expect(
        player.open("tripeaks", 1).play("3C").press(button).page.get_by_role("dialog")
    ).to_be_visible()
    for key in [*keys, "Space"]:
        player.page.keyboard.press(key)
    player.shows(played("tripeaks", 1, ["3C", "draw"]))


def test_space_draws_once_the_mouse_has_taken_over_from_the_keys(player):
    player.open("tripeaks", 1).page.keyboard.press("Tab")
    expect(player.button("Menu")).to_be_focused()
    player.play("3C").page.keyboard.press("Space")
    player.shows(played("tripeaks", 1, ["3C", "draw"]))
