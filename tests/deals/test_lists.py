"""Spot checks of the lists of winnable deals."""

import random

import pytest

import ridgeline
from ridgeline.coach.golf.solver import solution
from ridgeline.coach.task import finish
from ridgeline.deals.lists import ridge, tripeaks

LISTS = {"tripeaks": tripeaks.DEALS, "ridge": ridge.DEALS}
each_game = pytest.mark.parametrize("name", LISTS)


def sample(name, mark):
    """With the first and the last, which would show a list that had slipped by one."""
    deals = [deal for deal, listed in enumerate(LISTS[name], 1) if listed == mark]
    return [deals[0], *random.Random(1).sample(deals, 8), deals[-1]]


@each_game
@pytest.mark.parametrize("mark", "emh")
def test_a_graded_deal_has_a_solution_that_replays(name, mark):
    for deal in sample(name, mark):
        game = ridgeline.new_game(name, deal)
        for move in finish(solution(game.position)).moves:
            game.play(move)
        assert game.status == "won", deal


@each_game
def test_a_deal_without_a_grade_has_no_solution(name):
    for deal in sample(name, "-"):
        assert finish(solution(ridgeline.new_game(name, deal).position)).winnable is False, deal


@each_game
def test_the_grades_cut_the_winnable_deals_into_thirds(name):
    assert set(LISTS[name]) == set("-emh")
    sizes = [LISTS[name].count(mark) for mark in "emh"]
    assert max(sizes) - min(sizes) <= 1
