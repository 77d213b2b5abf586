"""The solver and par, against deals solved by exhaustive search and against the rules."""

import json
import random

import pytest

import ridgeline
from known_games import DATA, played, search
from ridgeline.coach.golf.par import par
from ridgeline.coach.golf.solver import solution
from ridgeline.coach.task import finish

SOLVED = [json.loads(line) for line in (DATA / "solved.jsonl").read_text().splitlines()]


def cases(last):
    """The first deals of each game, and TriPeaks' rare lost ones. The benchmark checks them all."""
    return [
        pytest.param(case, id=f"{case['game']}-{case['deal']}")
        for case in SOLVED
        if case["deal"] <= last[case["game"]] or not (case["winnable"] or case["game"] == "ridge")
    ]


@pytest.mark.parametrize("case", cases({"tripeaks": 40, "ridge": 40}))
def test_the_verdict_is_exact_and_its_moves_win_with_the_fewest_draws(case):
    found = finish(solution(ridgeline.new_game(case["game"], case["deal"]).position))
    assert found.winnable is case["winnable"]
    if found.winnable:
        assert played(case["game"], case["deal"], found.moves).status == "won"
        assert found.moves.count("draw") == case["fewest_draws"]
    else:
        assert found.moves == []


@pytest.mark.parametrize("case", cases({"tripeaks": 5, "ridge": 20}))
def test_par_is_the_best_score_and_its_moves_make_it(case):
    best = finish(par(ridgeline.new_game(case["game"], case["deal"]).position))
    end = played(case["game"], case["deal"], best.moves)
    assert best.score == case["best_score"]
    assert best.score in (end.score, None)
    assert (end.status == "won") is case["winnable"]


@pytest.mark.parametrize("name", ["tripeaks", "ridge"])
def test_in_mid_deal_the_verdict_agrees_with_a_plain_search(name):
    chance, verdicts = random.Random(1), []
    for case in [case for case in SOLVED if case["game"] == name and case["winnable"]][:20]:
        game = ridgeline.new_game(name, case["deal"])
        # Most of a win, which keeps the plain search short, and then moves that may spoil it.
        for move in finish(solution(game.position)).moves[:-22]:
            game.play(move)
        for _ in range(chance.randrange(8)):
            if moves := game.legal_moves():
                game.play(chance.choice(moves))
        found = finish(solution(game.position))
        assert found.winnable is (search(game.position, set()) is not None)
        for move in found.moves:
            game.play(move)
        assert (game.status == "won") is found.winnable
        verdicts.append(found.winnable)
    assert set(verdicts) == {True, False}
