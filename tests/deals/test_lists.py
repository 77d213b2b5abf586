"""Spot checks of the lists of winnable deals."""

import random
import subprocess
import sys

import pytest

from grade_deals import offered, variants
from ridgeline.coach.golf.solver import solution
from ridgeline.coach.task import finish
from ridgeline.deals.list_files import FOLDERS, read_list

VARIANTS = variants()
each_list = pytest.mark.parametrize("variant", [name for name in VARIANTS if name in FOLDERS])


def sample(variant, mark):
    """With the first and the last, which would show a list that had slipped by one."""
    rules, options = VARIANTS[variant]
    deals = [deal for deal, listed in enumerate(read_list(variant).marks, 1) if listed == mark]
    for deal in deals and [deals[0], *random.Random(1).choices(deals, k=2), deals[-1]]:
        yield rules.numbered(deal, **options)


@each_list
def test_a_graded_deal_has_a_solution_that_replays_and_no_other_has_one(variant):
    for mark in "emh":
        for opening in sample(variant, mark):
            assert opening.after_moves(finish(solution(opening)).moves).won
    assert all(finish(solution(opening)).winnable is False for opening in sample(variant, "-"))


@each_list
def test_the_grades_cut_the_winnable_deals_into_thirds(variant):
    marks = read_list(variant).marks
    sizes = [marks.count(mark) for mark in "emh"]
    assert (max(sizes) - min(sizes) <= 1, sum(sizes) + marks.count("-")) == (True, len(marks))
    assert variant.startswith("ridge") or sum(sizes) >= 0.7 * len(marks)


@pytest.mark.parametrize(
    ("shares", "grades"),
    [
        ((0.9, 0.5, 0.1), {"easy": "e", "medium": "m", "hard": "h"}),
        ((0.3, 0.02, 0), {"easy": "e", "hard": "mh"}),
        ((1, 0.98, 0.7), {"easy": "em", "hard": "h"}),
        ((0.03, 0, 0), {}),
    ],
)
def test_thirds_that_are_won_alike_are_offered_as_one_grade(shares, grades):
    assert offered(*shares) == grades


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
