"""The levels of the journey, and the goals of the daily deals."""

import json
from dataclasses import replace
from datetime import timedelta
from zlib import crc32

import pytest

import ridgeline
from journey_plan import RANGES
from ridgeline.data import DATA
from ridgeline.deals import winnable
from ridgeline.deals.daily_goals import GAMES_WITH_GOALS, daily_goals
from ridgeline.deals.levels import LAST_LEVEL, LEVELS_A_RANGE, levels
from ridgeline.play.origin import Origin
from ridgeline.profile.results import outcome_of


def solved(game):
    for move in ridgeline.solve(game).moves:
        game.play(move)
    return game


@pytest.mark.parametrize("number", range(1, LAST_LEVEL + 1))
def test_one_win_earns_a_levels_three_stars(number):
    game = ridgeline.new_level(number)
    assert (game.stars, len(set(game.deal.goals))) == (0, 3)
    again = ridgeline.load(solved(game).save())
    assert (again.stars, again.status) == (3, "won")


@pytest.mark.parametrize(
    ("file", "checksum"),
    [
        ("levels.json", 3004547130),
        ("deals/daily_goals/tripeaks.json", 2754037447),
        ("deals/daily_goals/ridge.json", 1392229521),
    ],
)
def test_released_levels_and_goals_never_change(file, checksum):
    assert crc32(json.dumps(json.loads((DATA / file).read_bytes())).encode()) == checksum


def test_each_range_mixes_the_games_and_brings_in_its_layouts():
    known = set()
    for passed, planned in enumerate(RANGES):
        own = levels()[passed * LEVELS_A_RANGE :][:LEVELS_A_RANGE]
        layouts = {level.options["layout"] for level in own if "layout" in level.options}
        assert {level.rules.id for level in own} == {"tripeaks", "ridge"}
        assert layouts - known == set(planned.new_layouts)
        known |= layouts


@pytest.mark.parametrize("number", [0, 121, -1, "x", "", "1.5", 1.0, True, None, "9" * 5000, "²"])
def test_an_unknown_level_is_refused_with_the_known_ones(number):
    with pytest.raises(ridgeline.BadInput, match="The journey has levels 1 to 120"):
        ridgeline.new_level(number)


def test_a_deal_without_goals_has_no_stars():
    assert solved(ridgeline.new_game("tripeaks", 2)).stars == 0
    assert ridgeline.new_game("hearts", 2).stars == 0


def test_undo_and_hints_cost_no_star():
    game = ridgeline.new_level(70)
    for move in ridgeline.solve(game).moves[:-1]:
        game.count_hint(), game.play(move), game.undo(), game.play(move)
    assert solved(game).stars == 3


def test_a_result_holds_its_level_and_stars():
    outcome = outcome_of(solved(ridgeline.new_level(17)))
    assert (outcome["level"], outcome["stars"]) == (17, 3)


def test_a_save_cannot_claim_another_level():
    save = {**json.loads(ridgeline.new_level(1).save()), "level": 120}
    with pytest.raises(ridgeline.BadInput, match="not that of level 120"):
        ridgeline.load(json.dumps(save))


@pytest.mark.parametrize("name", GAMES_WITH_GOALS)
def test_every_daily_has_three_goals_that_one_win_meets(name):
    assert all(len(daily_goals(name, number)) == 3 for number in winnable.proved(name))
    for day in (winnable.FIRST_DAY + timedelta(97 * n) for n in range(12)):
        game = ridgeline.new_game(name, winnable.daily(name, day))
        game.deal = replace(game.deal, origin=Origin("daily", str(day)))
        assert solved(game).stars == 3
