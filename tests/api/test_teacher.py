"""Hint and Undo in a game of Hearts or Spades against bots."""

import pytest

import ridgeline
from device import Device, think
from ridgeline.cards import the_card
from ridgeline.coach import bots
from ridgeline.coach.task import finish


def at_table(game, **link):
    device = Device(game)
    device.open(1, **link)
    return with_bots_done(device)


def with_bots_done(device):
    if device.view["botsTurn"]:
        device.let_bots_move()
    return device


def stored(device):
    return ridgeline.load(device.saves[device.game])


def play_on(device):
    position = stored(device).position
    move = finish(bots.move_for(position, 0, "middle")) if position.waiting() else "deal"
    assert "refused" not in device.play(move)
    with_bots_done(device)


def play_until(device, reached):
    while not reached(device.view["match"]):
        play_on(device)
    return device


def hint(device):
    return think("hint", save=device.saves[device.game])


@pytest.mark.parametrize(
    ("game", "link"), [("hearts", {}), ("hearts", {"passing": "none"}), ("spades", {})]
)
def test_undo_goes_back_through_a_whole_hand_one_own_move_at_a_time(game, link):
    device, tables = at_table(game, **link), []
    while device.view["match"]["phase"] != "scored":
        tables.append(device.view["match"])
        play_on(device)
    for table in reversed(tables):
        assert device.view["canUndo"]
        assert device.send("undo")["view"]["match"] == table
    assert not device.view["canUndo"]
    assert device.send("undo") == {"refused": "There is nothing to undo."}
    assert (stored(device).undos, device.view["atStake"]) == (len(tables), True)


def test_undo_while_the_bots_think_drops_their_answer():
    device = at_table("spades")
    before = device.view["match"]
    turn = device.send("move", move="3")["view"]["botsTurn"]
    assert hint(device) == {"say": "It is not your turn."}
    assert device.send("undo")["view"]["match"] == before
    device.send("move", move="4")
    assert device.send("botsMove", turn=turn, moves=["1", "1", "1"]) == {}


def test_a_hand_stands_once_the_next_is_dealt():
    device = play_until(at_table("hearts"), lambda match: match["phase"] == "scored")
    assert hint(device) == {"say": "This hand is over."}
    device.play("deal")
    assert not device.view["canUndo"]
    assert device.send("undo") == {"refused": "There is nothing to undo in this hand."}


def offered_a_blind_nil():
    device = at_table("spades", blind_nil="on")
    device.play("9")
    play_until(device, lambda match: match["phase"] == "scored")
    play_on(device)
    assert stored(device).legal_moves() == ["look", "blind"]
    return device


@pytest.mark.parametrize("moves", [["look"], ["look", "3", "undo"], ["blind", "undo"]])
def test_no_undo_offers_a_blind_nil_to_a_player_who_has_seen_the_cards(moves):
    device = offered_a_blind_nil()
    assert hint(device)["spoken"] == "Look at your cards."
    device.play(*moves)
    assert len(device.view["match"]["hand"]) == 13
    assert "seen your cards" in device.send("undo")["refused"]
    assert stored(device).legal_moves()[:2] == ["nil", "1"]
    assert 0 not in stored(device).position.blind


def test_a_hint_is_the_strong_bots_choice_with_its_reason():
    device = at_table("hearts")
    passed = hint(device)
    assert passed["move"] == ridgeline.hint(stored(device))
    assert all(the_card(card) in passed["spoken"] for card in passed["move"].split())
    device.play(passed["move"])
    assert hint(device)["move"] == ridgeline.hint(stored(device))
    bid = hint(at_table("spades", nil="0"))
    assert bid["spoken"] == f"Bid {bid['move']}."
    assert bid["say"].startswith("Count aces")


@pytest.mark.parametrize(
    ("steps", "note", "unaided"),
    [([], "no undo or hints", "1"), (["hinted", "hinted", "undo"], "1 undo and 1 hint", "0")],
)
def test_the_result_counts_undos_and_hints_and_is_final(steps, note, unaided):
    device = at_table("spades", target="200")
    play_on(device)
    for op in steps:
        device.send(op)
    play_until(device, lambda match: match["phase"] == "over")
    (result,) = device.results.values()
    assert (result["won"], result["undos"], result["hints"]) == (True, bool(steps), bool(steps))
    assert device.view["end"]["note"] == f"You used {note}."
    assert device.tally()["Wins without undo or hints"] == unaided
    assert device.send("undo") == {"refused": "The game is over."}


def test_in_a_script_undo_takes_back_one_move_of_any_seat():
    game = ridgeline.new_game("spades", 1)
    for bid in "3", "4", "5":
        game.play(bid)
    game.undo()
    assert game.position.bids == ridgeline.load(game.save()).position.bids == (3, 4, None, None)
