"""Hints, best scores and practice as the page asks for them, and the coach in scripts."""

import json

import ridgeline
from device import Device, think
from known_games import WINNABLE, losing_moves, played, winning_moves


def win_of_deal_1():
    """Its par is among the quickest to find."""
    return ridgeline.solve(ridgeline.new_game("tripeaks", 1)).moves


def test_scripts_solve_from_where_the_game_stands_and_change_nothing():
    game = played("tripeaks", 1, win_of_deal_1()[:20])
    save, solution = game.save(), ridgeline.solve(game)
    assert ridgeline.hint(game) in game.legal_moves()
    assert ridgeline.best_score(game) == ridgeline.best_score(
        played("tripeaks", 1, ["draw", "undo"])
    )
    assert (solution.winnable, game.save()) == (True, save)
    for move in solution.moves:
        game.play(move)
    assert (game.status, ridgeline.hint(game), ridgeline.solve(game).moves) == ("won", None, [])


def test_a_game_without_a_score_has_no_par():
    assert ridgeline.best_score(ridgeline.new_game("tripeaks", 1, scoring="off")) is None


def test_a_hint_is_counted_once_a_position_and_reaches_the_result():
    device = Device()
    device.open(2)
    device.send("hinted"), device.send("hinted")
    device.play("draw"), device.send("hinted"), device.send("new")
    assert [result["hints"] for result in device.results.values()] == [2]
    assert device.tally()["Best without undo or hints"] == "–"


def test_restarting_after_a_hint_makes_a_repeat():
    device = Device()
    device.open(2), device.send("hinted"), device.send("restart")
    assert json.loads(device.saves["tripeaks"])["repeat"]


def test_opening_the_review_ends_the_deal_and_counts_it_once():
    device = Device()
    device.open(2), device.play("draw")
    assert "error" in think("review", save=device.saves["tripeaks"])
    assert "error" in think("par", save=device.saves["tripeaks"])
    device.send("reviewed"), device.send("reviewed")
    assert device.play("undo") == device.play("draw") == {"refused": "This deal is over."}
    assert ridgeline.load(device.saves["tripeaks"]).legal_moves() == []
    device.send("new")
    assert (device.tally()["Deals"], device.tally()["Wins"]) == ("1", "0")


def test_par_stands_beside_the_score_and_its_moves_make_it():
    game = played("tripeaks", 1, win_of_deal_1(), timed=True)
    par = think("par", save=game.save())
    best = played("tripeaks", 1, par["sequence"]["moves"])
    assert dict(par["facts"]) == {
        "Your score": str(game.score - 300),
        "Best possible": str(best.score),
    }


def test_practice_stays_outside_the_tally():
    device, moves = Device("ridge"), winning_moves("ridge")
    device.open(WINNABLE["ridge"]), device.play(*losing_moves("ridge", WINNABLE["ridge"]))
    before = device.tally()
    device.send("practise", moves=moves[:9]), device.play(*moves[9:])
    assert (device.view["status"], device.view["title"]) == ("won", "Deal 35 · practice")
    device.send("restart"), device.play("draw"), device.send("new")
    assert device.tally() == before
