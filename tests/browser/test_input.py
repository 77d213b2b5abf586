"""Every way of playing wins a deal, and reaches every control."""

import re

import pytest
from playwright.sync_api import expect

from inputs import FOCUSED, PAD, Keyboard, Pad
from known_games import PERFECT, WINNABLE, played, winning_moves
from player import PHONE
from ridgeline.cards import name_of
from servers import until


def near_the_end(player, name, moves_left=8):
    """Opens a deal some moves before its win, and returns the game and those moves."""
    moves = winning_moves(name)
    game = played(name, WINNABLE[name], moves[:-moves_left])
    player.open_saved(game)
    return game, moves[-moves_left:]


def test_a_deal_is_won_by_finger(new_player):
    player = new_player(viewport=PHONE, has_touch=True, is_mobile=True, motion=True)
    _, moves = near_the_end(player, "tripeaks")
    player.still()
    for move in moves:
        player.page.touchscreen.tap(*player.centre(move))
        player.caught_up()
    player.shows(played("tripeaks", 2, winning_moves("tripeaks")))


def drag(player, move, x, y):
    player.page.mouse.move(*player.centre(move))
    player.page.mouse.down()
    player.page.mouse.move(x, y, steps=3)
    player.page.mouse.up()
    return player.caught_up()


def test_a_deal_is_won_by_dragging_to_anywhere_near_the_waste(player):
    cards, moves = PERFECT["ridge"]["cards"], PERFECT["ridge"]["moves"]
    player.open_saved(played("ridge", cards, moves[:-8]))
    waste = player.page.locator('[data-pile="waste"]').bounding_box()
    for move in moves[-8:]:
        drag(player, move, waste["x"] + waste["width"] / 2, waste["y"] - 15)
    player.shows(played("ridge", cards, moves))


def test_a_card_dropped_elsewhere_or_refused_springs_back(new_player):
    player = new_player(motion=True).open("tripeaks", 1).still()
    for card, goal in [("3C", (20, 120)), ("9D", player.centre("4H"))]:
        home = player.centre(card)
        assert drag(player, card, *goal).still().centre(card) == home
    player.says("Only a 3 or a 5 goes on a 4.").shows(played("tripeaks", 1, []))


def test_a_deal_is_won_by_arrows_and_enter(player):
    keyboard, (_, moves) = Keyboard(player), near_the_end(player, "tripeaks", 16)
    for move in moves:
        keyboard.play(move)
    expect(player.says("You won!").button("New deal")).to_be_focused()
    keyboard.push("A")
    expect(player.page.locator("[data-stock]")).to_have_text("23")


@pytest.mark.parametrize("name", WINNABLE)
def test_a_deal_is_won_by_digits_typed_without_waiting(player, name):
    game, keys = played(name, WINNABLE[name], []), ""
    for move in winning_moves(name):
        position = game.position
        across = sorted(position.free_slots(), key=lambda slot: position.golf_rules.slots[slot].x)
        if move == "draw":
            keys += "d "[len(keys) % 2]
        else:
            slot = game.deal.cards.index(move)
            keys += "1234567890"[slot % 7 if name == "ridge" else across.index(slot)]
        game.play(move)
    player.open(name, WINNABLE[name]).page.keyboard.type(keys)
    player.shows(game)


def test_the_letter_keys(player):
    press = player.open("tripeaks", 1).page.keyboard.press
    for key in ["d", "D", "Space", "u", "Control+z"]:
        press(key)
    player.shows(played("tripeaks", 1, ["draw"]))
    press("p")
    player.says("The cards are hidden")
    press("p")
    press("n")
    player.says("Leave this deal?").close_dialogs()
    press("?")
    player.says("List the keys").close_dialogs()
    press("f")
    until(lambda: player.page.evaluate("document.fullscreenElement !== null"))
    player.choose("Letter and number keys")
    press("d")
    player.shows(played("tripeaks", 1, ["draw"]))


def test_a_deal_is_won_by_controller_from_the_home_screen_through_an_unplugging(new_player):
    player = new_player(script=PAD)
    _, (first, *moves) = near_the_end(player, "ridge", 12)
    player.play(first).visit("/")
    pad, prompt = (
        Pad(player.says("Continue")).plug(),
        player.page.locator(".actions .pad-prompt").first,
    )
    for name in ["Down", "Right", "A"]:
        pad.push(name)
    player.at_table()
    for name in ["X", "B"]:
        pad.push(name)
    expect(prompt).to_be_visible()
    for index, move in enumerate(moves):
        if index == 4:
            pad.plug(False)
            expect(prompt).to_be_hidden()
            pad.plug()
        pad.play(move)
    player.says("You won!")


def test_the_stick_repeats_and_start_opens_the_menu_and_b_goes_back(new_player):
    player = new_player(script=PAD).open("tripeaks", 1)
    pad = Pad(player).plug()
    player.page.evaluate("controller.stick(1, 0.2)")
    until(lambda: player.page.evaluate(FOCUSED) == "AS")  # four cards along
    player.page.evaluate("controller.stick(0, 0)")
    for name in ["Start", "Right", "Right", "A"]:
        pad.push(name)
    player.says("Left-handed")
    switch = player.control("Left-handed")
    for _row in range(6):  # past the languages, which fill more or fewer rows
        if not switch.evaluate("it => it === document.activeElement"):
            pad.push("Down")
    pad.push("A")
    expect(player.page.locator("html")).to_have_attribute("data-left-handed", "")
    for name in ["B", "B"]:
        pad.push(name)
    expect(player.page.locator("dialog")).to_have_count(0)


def test_a_deal_is_won_by_what_a_screen_reader_is_told(player):
    (game, moves), log = near_the_end(player, "tripeaks", 16), player.page.get_by_role("log")
    for move in moves:
        name = "Draw from the stock" if move == "draw" else name_of(move)
        # Assistive software activates the element itself, with no pointer.
        player.page.get_by_role("button", name=re.compile(f"^{name}, ")).dispatch_event("click")
        before, score = set(game.position.free_slots()), game.score
        game.play(move)
        expect(log.locator("p").last).to_contain_text(f"the {name_of(game.position.top)}.")
        said = log.locator("p").last.text_content()
        for slot in set(game.position.free_slots()) - before:
            assert name_of(game.deal.cards[slot]) in said
        assert (f"Score {game.score}." in said) == (game.score != score)
    assert said.endswith("You won!")
