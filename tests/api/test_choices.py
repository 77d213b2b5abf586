"""What the sheet beside New game offers, and that New game then deals it."""

import pytest

from device import Device, ask
from ridgeline.games.layouts import layout_slots, layouts


def choices(device, picked=None, **fields):
    reply = ask("choices", game=device.game, settings=device.settings, picked=picked, **fields)
    return {choice["key"].partition(".")[2]: choice for choice in reply["choices"]}, reply


def test_every_layout_is_offered_with_the_outline_of_its_drawing():
    layout = choices(Device())[0]["layout"]
    assert layout["offered"] == layouts()
    for name, outline in zip(layouts(), layout["outlines"], strict=True):
        drawn = [(slot.x, slot.y, not slot.under) for slot in layout_slots(name)]
        assert [*map(tuple, outline)] == drawn


def test_once_the_changes_are_stored_new_game_deals_what_was_picked():
    device = Device()
    picked = {"tripeaks.layout": "cave", "tripeaks.deals": "easy", "tripeaks.timed": False}
    changes = dict(choices(device, picked)[1]["changes"])
    assert changes == {"tripeaks.layout": "cave", "tripeaks.deals": "easy"}
    for key, value in changes.items():
        device.change(key, value)
    for _ in range(2):
        view = device.send("new")["view"]
        assert (view["rules"], view["title"].split()[-1]) == ("Cave", "easy")


def test_a_grade_that_the_rules_lack_is_shown_as_the_one_that_is_dealt():
    device = Device("ridge")
    device.change("ridge.deals", "medium")
    shown, reply = choices(device)
    assert shown["deals"]["offered"] == ["random", "winnable", "easy", "hard"]
    assert device.send("new")["view"]["title"].endswith(shown["deals"]["value"])
    assert not reply["changes"]


@pytest.mark.parametrize(
    ("game", "key", "value", "other"),
    [
        ("tripeaks", "timed", True, {"tripeaks.scoring": "arcade"}),
        ("tripeaks", "timed", True, {"tripeaks.scoring": "off"}),
        ("klondike", "timed", True, {"klondike.scoring": "vegas"}),
        ("ridge", "queen_on_king", False, {"ridge.wrap": True}),
    ],
)
def test_an_option_that_does_nothing_is_idle_and_keeps_its_setting(game, key, value, other):
    device = Device(game)
    device.change(f"{game}.{key}", value)
    alone, (shown, reply) = choices(device)[0][key], choices(device, other)
    assert (alone["idle"], alone["value"]) == (False, value)
    assert (shown[key]["idle"], shown[key]["value"]) == (True, not value)
    assert dict(reply["changes"]) == other


def test_the_choices_start_from_the_rules_of_a_link():
    device = Device()
    shown, reply = choices(device, save=device.open(7, layout="arch")["save"])
    assert shown["layout"]["value"] == "arch"
    assert dict(reply["changes"]) == {"tripeaks.layout": "arch"}


@pytest.mark.parametrize("picked", [{"ridge.wrap": True}, {"tripeaks.layout": "moon"}, ["cave"]])
def test_what_is_no_choice_of_the_game_is_refused(picked):
    assert ask("choices", game="tripeaks", picked=picked)["error"]["code"] == "bad-input"
