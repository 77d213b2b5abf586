"""What the two games say. test_released_kinds.py runs this on the package that holds them."""

import ridgeline
from device import Device, think
from ridgeline.api.game_view import view


def test_fairway_keeps_its_own_words_braces_and_all():
    shown = view(ridgeline.new_game("fairway", 1, pay=2))
    labels = [card["label"] for card in shown["piles"][0]["cards"]]
    assert (labels[0], labels[-1]) == (
        "Face down, column 1, card 1",
        "9 of diamonds, the {spare} card",
    )
    assert shown["rules"] == "Pay {each}: Double"


def test_fairway_cheers_and_keeps_best_scores_in_its_own_words():
    device = Device("fairway")
    device.change("fairway.pay", 2)
    device.open(1)
    moves = ridgeline.solve(ridgeline.new_game("fairway", 1)).moves
    cheers = [device.send("move", move=move)["report"]["cheer"] for move in moves]
    assert cheers == [None if move == "draw" else "Good shot!" for move in moves]
    assert device.tally()["Best score, double pay"] == "38"


def test_fairway_gets_a_par_and_hints_from_the_golf_coach():
    game = ridgeline.new_game("fairway", 1)
    assert ridgeline.best_score(game) == 19
    while move := ridgeline.hint(game):
        game.play(move)
    assert game.status != "playing"


def test_countdown_speaks_its_moves_and_its_coachs_hint():
    device = Device("countdown")
    device.open(1)
    reply = device.send("move", move="JD")
    assert (
        reply["report"]["say"]
        == "Took the jack of diamonds. Uncovered: the 2 of diamonds. Score 1."
    )
    hint = think("hint", save=reply["save"])
    assert hint["say"] == "It is on {top}."
    assert hint["spoken"] == "Try choosing “take the 2 of diamonds”."
