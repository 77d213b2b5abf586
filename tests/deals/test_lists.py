"""Spot checks of the lists of winnable deals."""

import random
import subprocess
import sys

import pytest

import ridgeline
from ridgeline.coach.golf.solver import solution
from ridgeline.coach.task import finish
from ridgeline.deals.list_files import read_list

LISTS = {name: read_list(name).marks for name in ("tripeaks", "ridge")}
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


def test_a_data_file_is_read_only_when_it_is_wanted():
    script = """
import os, sys
def opened(event, arguments):
    if event == "open" and str(arguments[0]).endswith((".json", ".mo")):
        print(os.path.basename(arguments[0]))
sys.addaudithook(opened)
import ridgeline.api.dispatch
from ridgeline.deals.winnable import proved
print("imported")
proved("spider_2"), proved("spider_2")
"""
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.split() == ["imported", "spider_2.json"]
