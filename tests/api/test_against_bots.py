"""Against bots: the player's move is stored first, and each bot answers at its own strength."""

import json

import pytest

import ridgeline
from device import Device, ask, think
from ridgeline.coach import bots
from room_clients import choice


def after_a_bid(device=None):
    device = device or Device("spades")
    device.open(1)
    device.send("move", move="3")
    return device


def notes(device):
    return [seat["note"] for seat in device.view["match"]["seats"]]


@pytest.fixture
def asked(monkeypatch):
    """The seat, strength and effort of each decision."""
    calls, move_for = [], bots.move_for

    def noted(position, seat, strength, effort):
        calls.append((seat, strength, effort))
        return move_for(position, seat, strength, effort)

    monkeypatch.setattr(bots, "move_for", noted)
    return calls


def test_a_move_is_stored_before_any_bot_thinks_and_a_reload_finds_the_bots_to_move(asked):
    device = after_a_bid()
    turn, save = device.view["botsTurn"], device.saves["spades"]
    assert (asked, ridgeline.load(save).moves_made) == ([], ["3"])
    assert device.open()["view"]["botsTurn"] == turn
    reply = device.send("botsMove", **think("botMoves", save=save))
    assert [frame["say"].split()[0] for frame in reply["frames"]] == ["Ash", "Birch", "Cedar"]
    assert (device.view["botsTurn"], ridgeline.load(reply["save"]).moves) == (None, 1)


def test_the_player_cannot_move_for_a_bot_nor_the_bots_for_the_player():
    device = after_a_bid()
    assert device.send("move", move="3") == {"refused": "It is not your turn."}
    too_many = {"turn": device.view["botsTurn"], "moves": ["3", "3", "3", "AH"]}
    assert device.send("botsMove", **too_many) == {"refused": "No bot has to move."}
    save = device.let_bots_move()["save"]
    assert think("botMoves", save=save)["error"]["message"] == "No bot has to move."


def test_an_answer_that_was_overtaken_changes_nothing():
    device = after_a_bid()
    answer = think("botMoves", save=device.saves["spades"], effort=0)
    device.send("botsMove", **answer)
    assert device.send("botsMove", **answer) == {}
    assert after_a_bid(Device("spades")).send("botsMove", **answer) == {}


def test_each_bot_has_the_strength_of_its_setting_and_the_strongest_is_the_default(asked):
    device = Device("spades")
    device.change("spades.bot-left", "beginner"), device.change("spades.bot-right", "middle")
    think("botMoves", save=after_a_bid(device).saves["spades"], effort=25)
    assert asked == [(1, "beginner", 0.25), (2, "strong", 0.25), (3, "middle", 0.25)]
    assert notes(device) == ["", "beginner bot", "strong bot", "average bot"]
    assert ridgeline.load(device.saves["spades"]).deal.bots == ("beginner", "strong", "middle")


def test_no_request_gets_more_than_full_effort_and_a_move_gets_none(asked):
    device = after_a_bid()
    think("botMoves", save=device.saves["spades"], effort=10**6)
    device.let_bots_move()
    assert [effort for *_, effort in asked] == [1, 1, 1, 0, 0, 0]


def test_a_changed_strength_reaches_the_game_in_progress_and_the_next():
    device = after_a_bid()
    device.change("spades.bot-across", "middle")
    save = device.send("options", key="spades.bot-across")["save"]
    assert (notes(device)[2], ridgeline.load(save).moves_made) == ("average bot", ["3"])
    device.send("new")
    assert notes(device)[2] == "average bot"


@pytest.mark.parametrize("bots", [["strong"], ["strong", "strong", "wise"], "strong", [[], 1, {}]])
def test_a_save_with_other_bots_is_refused(bots):
    save = {**json.loads(after_a_bid().saves["spades"]), "bots": bots}
    assert "bot" in ask("open", game="spades", save=json.dumps(save), **WORLD)["error"]["message"]


WORLD = {"id": "0" * 16, "seed": 1, "today": "2026-03-01"}


def test_a_bot_that_leads_before_the_players_first_move_puts_nothing_at_stake():
    device = Device("hearts")
    device.open(2, passing="none")
    save = device.let_bots_move()["save"]
    assert ridgeline.load(save).moves_made[0] == "2C"
    assert not device.view["atStake"]
    device.change("hearts.passing", "left"), device.send("options", key="hearts.passing")
    assert (device.view["match"]["phase"], device.results) == ("opening", {})


def test_spades_with_each_alone_from_a_link_is_played_out_and_tallied():
    device = Device("spades")
    device.open(1, partners="off", target="200")
    assert device.view["linkedOptions"] == {"partners": False, "target": 200}
    while not device.view["final"]:
        device.play(choice(device.view))
    position = ridgeline.load(device.saves["spades"]).position
    (result,) = device.results.values()
    assert len(device.view["match"]["sheet"]["heads"]) == 4
    assert (result["options"]["partners"], result["score"]) == (False, position.scores[0])
    assert result["won"] == (position.winners() == [0])
    assert device.tally()["Games"] == "1"
