"""The solver and par, against deals solved by exhaustive search and against the rules."""

import json
import random
from dataclasses import dataclass
from functools import cache

import pytest

import ridgeline
from known_games import DATA, played, search
from ridgeline.cards import shuffled
from ridgeline.coach.answers import Par, Solution
from ridgeline.coach.golf.par import par
from ridgeline.coach.golf.solver import solution
from ridgeline.coach.golf.space import space_of
from ridgeline.coach.task import finish
from ridgeline.games import layouts, tripeaks
from ridgeline.games.golf import column_slots
from ridgeline.games.ridge import Ridge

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


@pytest.mark.parametrize("case", cases({"tripeaks": 20, "ridge": 20}))
def test_par_is_the_best_score_and_its_moves_make_it(case):
    best = finish(par(ridgeline.new_game(case["game"], case["deal"]).position))
    end = played(case["game"], case["deal"], best.moves)
    assert best.score == case["best_score"]
    assert best.score in (end.score, None)
    assert (end.status == "won") is case["winnable"]


RULE_SETS = [
    *(("tripeaks", {"layout": layout}) for layout in ridgeline.layouts()),
    *(("ridge", options) for options in ({}, {"wrap": True}, {"queen_on_king": False})),
]


@pytest.mark.parametrize(("name", "options"), RULE_SETS, ids=str)
def test_in_mid_deal_the_verdict_agrees_with_a_plain_search(name, options):
    chance, verdicts, deal = random.Random(1), [], 0
    while len(verdicts) < 6 or len(set(verdicts)) < 2:
        deal += 1
        position = ridgeline.new_game(name, deal, **options).position
        if not (win := finish(solution(position)).moves):
            continue
        # Most of a win, which keeps the plain search short, and then moves that may spoil it.
        position = position.after_moves(win[:-18])
        for _ in range(chance.randrange(16)):
            if moves := position.legal_moves():
                position = position.after(chance.choice(moves))
        found = finish(solution(position))
        assert found.winnable is (search(position, set()) is not None)
        assert position.after_moves(found.moves).won is found.winnable
        verdicts.append(found.winnable)


@pytest.fixture
def drawn(monkeypatch):
    """Deals TriPeaks into a drawing that is not among the layouts."""

    def deal(drawing, number, scoring="streak"):
        monkeypatch.setattr(tripeaks, "layout_slots", lambda name: layouts.drawn_slots(name, ""))
        options = {"layout": drawing, "face_up": False, "scoring": scoring, "timed": False}
        return tripeaks.TriPeaks.dealt(shuffled(number), options)

    return deal


def plain_best_score(opening):
    """Tries every move of the rules themselves. None if no win exists."""
    best, positions = None, [opening]
    while positions:
        richest = {}
        for after in (p.after(move) for p in positions for move in p.legal_moves()):
            key = (after.left, after.draws, after.top[0], after.streak)
            if key not in richest or after.points > richest[key].points:
                richest[key] = after
        positions = richest.values()
        best = max([p.points for p in positions if p.won] + [best or 0]) or None
    return best


@pytest.mark.parametrize("scoring", ["streak", "arcade"])
@pytest.mark.parametrize("drawing", ["  #\n # #\n# # #\n # #", " #   #   #\n# # # #   #\n # #"])
def test_par_agrees_with_a_plain_search_under_either_scoring(drawn, drawing, scoring):
    for number in range(1, 6):
        opening = drawn(drawing, number, scoring)
        assert finish(par(opening)).score == plain_best_score(opening)


@pytest.mark.parametrize("layout", ridgeline.layouts())
def test_every_layout_has_a_par_that_no_shortest_win_beats(layout):
    openings = (ridgeline.new_game("tripeaks", n, layout=layout).position for n in range(1, 20))
    opening = next(opening for opening in openings if finish(solution(opening)).winnable)
    best = finish(par(opening))
    assert opening.after_moves(best.moves).won
    assert best.score >= opening.after_moves(finish(solution(opening)).moves).points


@pytest.mark.parametrize("seed", range(8))
def test_every_position_of_any_drawing_has_an_index_of_its_own(drawn, seed):
    chance = random.Random(seed)
    rows = ["".join(chance.choice(["# ", "# ", " ", "  "]) for _ in range(4)) + "#" for _ in "abcd"]
    rules = drawn("\n".join(rows), 1).golf_rules
    space = space_of(rules)

    @cache
    def reachable(left):
        free = [slot for slot in left if left.isdisjoint(rules.slots[slot].under)]
        return frozenset({left}.union(*(reachable(left - {slot}) for slot in free)))

    positions = reachable(frozenset(range(len(rules.slots))))
    assert space.every == sum(1 << space.index(left) for left in positions)
    assert space.every.bit_count() == len(positions)
    for left in positions:
        assert space.filled(space.index(left)) == sum(1 << slot for slot in left)


def test_three_peaks_are_numbered_without_gaps():
    space = space_of(ridgeline.new_game("tripeaks", 1).position.golf_rules)
    assert space.size == space.every.bit_count() == 22_932


@dataclass(frozen=True)
class BlackHole(Ridge):
    slots = column_slots(17, 3)


def test_past_the_limit_on_positions_the_solver_says_unknown(drawn):
    for opening in (BlackHole.numbered(1), drawn("\n".join(["# " * 13] * 3), 1)):
        assert (finish(solution(opening)), finish(par(opening))) == (
            Solution(None, []),
            Par(None, []),
        )
