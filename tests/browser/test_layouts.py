"""Choosing a layout, and playing on those that have free cards in their upper rows."""

import pytest
from playwright.sync_api import expect

import ridgeline
from inputs import FOCUSED, PAD, Keyboard, Pad
from known_games import played
from player import PHONE


def test_choices_are_stored_only_by_dealing_and_new_game_repeats_them(player):
    rules = player.page.locator(".rules-in-force")
    before = player.open("tripeaks", 1).play("3C").stored("profile")
    player.pick("Layout: Cave", "Scoring: Arcade").press("New deal").says("Leave this deal?")
    expect(player.press("Cancel").control("Timed")).to_be_disabled()
    player.close_dialogs().shows(played("tripeaks", 1, ["3C"]))
    assert player.stored("profile") == before

    player.pick("Layout: Arch").press("New deal").says("Leave this deal?").press("New deal")
    expect(rules).to_have_text("Arch")
    first = player.save("tripeaks")["id"]
    second = player.press("New game").caught_up().save("tripeaks")
    assert (second["id"] != first, second["options"]["layout"]) == (True, "arch")
    player.play("draw").go("/").says("Arch · Deal")


def test_offline_a_layout_is_chosen_and_won_by_finger(new_player):
    player = new_player(worker=True, service_workers="allow", viewport=PHONE, has_touch=True)
    player.open("tripeaks", 1).ready_for_offline().context.set_offline(True)
    player.deal_with("Layout: Cave", "Difficulty: Easy").says("· easy")
    game = ridgeline.new_game("tripeaks", player.save("tripeaks")["deal"], layout="cave")
    for move in ridgeline.solve(game).moves:
        player.page.touchscreen.tap(*player.centre(move))
        player.caught_up()
    player.says("You won!")


@pytest.mark.parametrize("kind", [Keyboard, Pad])
def test_right_goes_through_every_free_card_in_the_order_of_the_number_keys(new_player, kind):
    player = new_player(script=PAD).open("tripeaks", 1, layout="atoll")
    position = played("tripeaks", 1, [], layout="atoll").position
    free = [position.cards[slot] for slot in position.digits()]
    hand = kind(player).plug() if kind is Pad else kind(player)
    player.target(free[0]).focus()
    for card in free[1:]:
        hand.push("Right")
        assert player.page.evaluate(FOCUSED) == card
    hand.push("RB") if kind is Pad else player.page.keyboard.press("o")
    expect(player.button("New deal")).to_be_focused()


def test_a_free_card_in_an_upper_row_is_played_by_its_number_and_by_mouse(player):
    def upper_plays(deal):
        position = played("tripeaks", deal, [], layout="atoll").position
        upper = [slot for slot in position.free_slots() if position.golf_rules.slots[slot].y == 1]
        return [
            (deal, position.cards[slot], position.digits().index(slot) + 1)
            for slot in upper
            if position.fits(position.cards[slot])
        ]

    deal, card, digit = next(play for deal in range(1, 99) for play in upper_plays(deal))
    player.open("tripeaks", deal, layout="atoll").page.keyboard.press(str(digit))
    player.shows(played("tripeaks", deal, [card], layout="atoll")).play("undo", card)
    player.shows(played("tripeaks", deal, [card, "undo", card], layout="atoll"))
