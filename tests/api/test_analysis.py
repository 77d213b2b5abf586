"""Hints, reviews and practice as the page asks for them, and the coach in scripts."""

import json
import random

import pytest

import ridgeline
from device import Device, ask, think
from known_games import WINNABLE, losing_moves, played, winning_moves
from ridgeline.cards import name_of


def reviewed(name, deal, moves):
    game = played(name, deal, moves)
    game.open_review()
    return think("review", save=game.save())


def random_moves(name, deal):
    chance, game = random.Random(deal), ridgeline.new_game(name, deal)
    while legal := game.legal_moves():
        game.play(chance.choice(legal[:-1] or legal))
    return game.moves_made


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


@pytest.mark.parametrize("name", WINNABLE)
def test_the_review_names_the_very_move_that_lost_and_what_the_fair_hint_would_do(name):
    endings = set()
    for deal in range(1, 25):
        moves = random_moves(name, deal)
        review = reviewed(name, deal, moves)
        if review["mistake"] is None:
            lost = played(name, deal, moves).status != "won"
            assert ridgeline.solve(played(name, deal, [])).winnable is not lost
            continue
        before, thrown = moves[: review["mistake"]], moves[review["mistake"]]
        assert ridgeline.solve(played(name, deal, [*before, thrown])).winnable is False
        rescue = review["sequences"][1]["moves"]
        assert (rescue[: len(before)], played(name, deal, rescue).status) == (before, "won")
        hinted = ridgeline.hint(played(name, deal, before))
        unlucky = not ridgeline.solve(played(name, deal, [*before, hinted])).winnable
        assert ("bad luck" in review["details"][-1]) == unlucky
        assert ("otherwise" in review["details"][-1]) == (hinted != thrown)
        endings.add(unlucky)
    assert endings == {True, False}


def test_giving_up_a_live_deal_is_no_mistake():
    review = reviewed("tripeaks", 2, winning_moves("tripeaks")[:5])
    assert review["mistake"] is None
    assert "still there to win when you stopped" in review["details"][0]


def test_par_stands_beside_the_score_and_its_moves_make_it():
    game = played("tripeaks", 1, win_of_deal_1(), timed=True)
    par = think("par", save=game.save())
    best = played("tripeaks", 1, par["sequences"][0]["moves"])
    assert dict(par["facts"]) == {
        "Your score": str(game.score - 300),
        "Best possible": str(best.score),
    }


def test_each_step_of_a_replay_shows_that_position_and_points_to_the_next_move():
    moves, save = winning_moves("tripeaks"), played("tripeaks", 2, []).save()
    for at, move in enumerate(moves):
        step, game = ask("replay", save=save, moves=moves, at=at), played("tripeaks", 2, moves[:at])
        assert (step["view"]["piles"], step["view"]["score"]) == (
            game.position.table()["piles"],
            game.score,
        )
        assert step["point"][0] == (
            {"pile": "stock"} if move == "draw" else {"card": game.deal.cards.index(move)}
        )
    assert "error" in ask("replay", save=save, moves=["KS"], at=0)
    said = [ask("replay", save=save, moves=[move], at=0)["say"] for move in ("draw", moves[0])]
    assert said == ["Next: draw.", f"Next: play the {name_of(moves[0])}."]


def test_practice_stays_outside_the_tally():
    device, moves = Device("ridge"), winning_moves("ridge")
    device.open(WINNABLE["ridge"]), device.play(*losing_moves("ridge", WINNABLE["ridge"]))
    before = device.tally()
    device.send("practise", moves=moves[:9]), device.play(*moves[9:])
    assert (device.view["status"], device.view["title"]) == ("won", "Deal 35 · practice")
    device.send("restart"), device.play("draw"), device.send("new")
    assert device.tally() == before


@pytest.mark.parametrize(("name", "hides"), [("ridge", True), ("freecell", False)])
def test_a_review_speaks_of_hidden_cards_only_where_there_are_any(name, hides):
    assert ("hidden" in reviewed(name, 1, [])["note"]) == hides
