"""What the table says about a solitaire: its rules, its score and its clock."""

import json

import pytest

import ridgeline
from device import Device
from known_games import losing_moves, played, winning_moves

VEGAS = {"draw": "3", "scoring": "vegas"}


@pytest.mark.parametrize(
    ("game", "options", "words"),
    [
        ("klondike", {}, "Draw one"),
        ("klondike", {"draw": "3", "timed": "on"}, "Draw three · Timed"),
        ("klondike", {"scoring": "vegas", "timed": "on"}, "Draw one · Vegas · Pass 1 of 1"),
        ("spider", {"suits": "2"}, "Two suits"),
        ("tripeaks", {}, ""),
        ("tripeaks", {"timed": "on"}, "Timed"),
        ("tripeaks", {"timed": "on", "scoring": "off"}, "No score"),
        ("spades", {"blind_nil": "on"}, "Blind nil"),
    ],
)
def test_the_table_names_the_rules_in_force(game, options, words):
    assert Device(game).open(1, **options)["view"]["rules"] == words


def test_the_table_counts_the_passes_in_vegas():
    device = Device("klondike")
    device.open(1, **VEGAS)
    assert device.play(*["draw"] * 9)["view"]["rules"].endswith("Pass 2 of 3")
    assert device.play("undo")["view"]["rules"].endswith("Pass 1 of 3")


def test_dealing_again_keeps_a_links_rules_until_the_player_asks_for_their_own():
    device = Device("klondike")
    device.change("klondike.deals", "winnable"), device.open(1, **VEGAS)
    for _ in range(2):
        view = device.send("new")["view"]
        assert (view["rules"], view["linkedRules"]) == ("Draw three · Vegas · Pass 1 of 3", True)
    view = device.send("new", bySettings=True)["view"]
    assert (view["rules"], view["linkedRules"]) == ("Draw one", False)


def test_a_setting_changed_since_the_link_reaches_the_next_deal():
    device = Device("klondike")
    device.open(1, **VEGAS), device.play("draw")
    device.change("klondike.scoring", "off")
    assert device.send("new")["view"]["rules"] == "Draw three · No score"
    device = Device("hearts")
    device.open(1, target="50")
    for target in (50, 100):
        device.change("hearts.target", target), device.send("options", key="hearts.target")
    assert "target" not in device.send("new")["view"]["link"]


def test_the_scores_ahead_are_those_that_timed_klondike_will_have():
    device = Device("klondike")
    device.open(3, timed="on")
    device.play(*ridgeline.solve(ridgeline.new_game("klondike", 3)).moves[:8], seconds_each=2)
    view, game = device.view, ridgeline.load(device.saves["klondike"])
    assert view["scoreAhead"][-1][1] == 0 < view["score"]
    for second in range(view["clock"] // 1000, view["scoreAhead"][-1][0] + 30):
        game.set_clock(second * 1000)
        reached = [score for start, score in view["scoreAhead"] if start <= second]
        assert [view["score"], *reached][-1] == game.score


def test_spiders_end_card_charges_for_as_many_moves_as_it_shows():
    device = Device("spider")
    device.open(1), device.play("draw", "undo")
    for move in ridgeline.solve(ridgeline.new_game("spider", 1)).moves:
        if not device.view["final"]:
            device.play(move)
    assert '"+' in device.saves["spider"], "the deal should have finished itself"
    lines, facts = dict(device.view["end"]["lines"]), dict(device.view["end"]["facts"])
    assert (lines["Moves"], lines["Undos and undone moves"]) == (-int(facts["Moves"]), -2)


def test_the_clock_stops_while_no_moves_are_left():
    device = Device()
    device.open(1)
    stuck = device.play(*losing_moves("tripeaks"), seconds_each=1)["view"]
    undone = device.play("undo", seconds_each=600)["view"]
    assert (stuck["running"], undone["running"], undone["clock"]) == (False, True, stuck["clock"])


def test_an_older_save_keeps_the_time_that_it_spent_with_no_moves_left():
    save = json.loads(played("tripeaks", 1, losing_moves("tripeaks")).save())
    older = {**save, "log": [*save["log"], ["undo", 9000]], "clock": 9000}
    assert json.loads(ridgeline.load(json.dumps(older)).save()) == older


def test_a_move_is_spoken_with_its_cheer_the_cards_that_it_uncovers_and_the_score():
    device = Device()
    device.open(2)
    reports = [device.play(move)["report"] for move in winning_moves("tripeaks")]
    cheered = [report for report in reports if report["cheer"]]
    assert len(cheered) == 3
    assert all(report["cheer"] in report["say"] for report in cheered)
    assert sum(report["say"].partition("Uncovered:")[2].count(" of ") for report in reports) == 18
    assert reports[-1]["say"].endswith(f"Score {device.view['score']}. You won!")
