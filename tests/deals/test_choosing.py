"""Winnable, graded and daily deals."""

import hashlib
import json
from datetime import date, timedelta
from urllib.parse import parse_qsl

import pytest

import ridgeline
from device import Device, ask, new_id, think
from known_games import losing_moves
from ridgeline.deals import winnable
from ridgeline.games import GAMES
from ridgeline.games.options import spelled

MARCH = "2026-03-01"


def number(device):
    return json.loads(device.saves[device.game])["deal"]


def play_daily(device, day, win=True):
    device.send("open", link={"daily": day}, replace=True)
    solution = ridgeline.solve(ridgeline.load(device.saves[device.game]))
    device.play(*(solution.moves if win else losing_moves(device.game, number(device))))


@pytest.mark.parametrize("grade", winnable.offered_grades("ridge"))
def test_the_deals_setting_gives_winnable_deals_and_none_twice(grade):
    device, seen = Device("ridge"), []
    device.change("ridge.deals", grade)
    for _ in range(300):
        device.send("new")
        seen.append(number(device))
    assert (len(set(seen)), device.view["title"]) == (300, f"Deal {seen[-1]} · {grade}")
    assert all(ridgeline.solve(ridgeline.new_game("ridge", n)).winnable for n in seen[:8])


def test_ridges_medium_is_part_of_its_hard_grade():
    device = Device("ridge")
    device.change("ridge.deals", "medium")
    assert winnable.offered_grades("ridge") == ["winnable", "easy", "hard"]
    assert device.send("new")["view"]["title"].endswith("hard")
    graded = winnable.proved("ridge", "easy") + winnable.proved("ridge", "hard")
    assert sorted(graded) == winnable.proved("ridge")


@pytest.mark.parametrize(
    ("name", "key", "value"), [("tripeaks", "layout", "volcano"), ("ridge", "queen_on_king", False)]
)
def test_graded_deals_follow_the_layout_and_rules_and_the_daily_does_not(name, key, value):
    device = Device(name)
    device.change(f"{name}.{key}", value), device.change(f"{name}.deals", "winnable")
    for _ in range(10):
        game = ridgeline.load(device.send("new")["save"])
        assert (game.deal.options[key], ridgeline.solve(game).winnable) == (value, True)
    usual = Device(name).open(daily=MARCH)["view"]
    for link in ({}, {key: spelled(value)}):
        assert device.open(daily=MARCH, **link)["view"]["piles"] == usual["piles"]


FROZEN = {
    "tripeaks": "74cbf57d59386094",
    "ridge": "45e4f0fc82b02523",
    "klondike_1": "e3fc8377e763f43f",
    "klondike_1_vegas": "9b4f1034a14bde06",
    "klondike_3": "b246ac6f43ece0c7",
    "klondike_3_vegas": "0644243b325fc7c3",
    "freecell": "73e1a301d2add894",
    "spider_1": "9edf59cbaafde3eb",
    "spider_2": "23253819bcec21e2",
    "spider_4": "2cedcc258042c9f0",
}


@pytest.mark.parametrize("variant", FROZEN)
def test_every_date_keeps_its_deal_and_none_comes_again_before_the_list_is_used_up(variant):
    numbers = [winnable.daily(variant, winnable.FIRST_DAY + timedelta(n)) for n in range(40 * 366)]
    assert sorted(numbers[: len(winnable.proved(variant))]) == winnable.proved(variant)
    assert hashlib.sha256(str(numbers).encode()).hexdigest()[:16] == FROZEN[variant]


@pytest.mark.parametrize(
    ("name", "options"), [("klondike", {"draw": 3, "scoring": "vegas"}), ("spider", {"suits": 2})]
)
def test_winnable_and_daily_deals_are_so_under_the_options_in_force(name, options):
    device = Device(name)
    device.change(f"{name}.deals", "winnable")
    for key, value in options.items():
        device.change(f"{name}.{key}", value)
    for op, link in (("new", None), ("open", {"daily": "today"})):
        device.send(op, link=link)
        game = ridgeline.load(device.saves[name])
        assert options.items() <= game.deal.options.items()
        assert game.deal.number in winnable.proved(GAMES[name].variant(game.deal.options))


def test_a_review_says_unknown_where_the_solver_cannot_tell(monkeypatch):
    monkeypatch.setattr("ridgeline.coach.review._EFFORT", 0.0001)
    game = ridgeline.new_game("freecell", 11982)
    game.open_review()
    assert "could not rule one out" in think("review", save=game.save())["findings"][0]


def test_the_daily_deal_is_the_same_for_everyone_whatever_their_settings():
    one, other = Device(), Device()
    other.change("tripeaks.deals", "hard")
    other.today = "2027-06-01"
    one.send("open", link={"daily": "today"}), other.send("open", link={"daily": "2026-03-01"})
    assert number(one) == number(other) == winnable.daily("tripeaks", date(2026, 3, 1))
    assert one.view["link"] == "/tripeaks?daily=2026-03-01"


@pytest.mark.parametrize(
    ("day", "message"),
    [("2026-03-03", "still to come"), ("2025-12-31", "began on"), ("2026-02-30", "a date")],
)
def test_a_day_without_a_deal_is_refused(day, message):
    reply = ask("open", seed=1, game="ridge", link={"daily": day}, id="0" * 16, today=MARCH)
    assert message in reply["error"]["message"]


def test_the_shared_result_says_how_it_went_and_nothing_of_the_cards():
    device = Device("ridge")
    play_daily(device, "today")
    score = device.view["score"]
    assert device.view["end"]["share"] == (
        f"Ridgeline Ridge, 2026-03-01\nWon · 3 stars · {score} points · 0:00 · no undo or hints"
    )


def test_changing_one_option_keeps_those_that_a_link_brought():
    device = Device("hearts")
    device.open(5, target="50"), device.change("hearts.jack", True)
    link = device.send("options", key="hearts.jack")["view"]["link"]
    assert link == "/hearts?deal=5&target=50&jack=on"


def test_an_entered_save_is_dealt_under_its_own_options():
    device = Device("tripeaks")
    device.change("tripeaks.timed", True)
    link = ask(
        "read", today=MARCH, game="tripeaks", id=new_id(), text=device.open(5, timed="off")["save"]
    )["link"]
    assert "timed" not in device.open(**dict(parse_qsl(link.partition("?")[2])))["view"]["link"]


def test_a_deal_that_was_reviewed_untouched_is_a_repeat_when_it_is_opened_again():
    device = Device("tripeaks")
    first = json.loads(device.open(daily="today")["save"])
    device.send("reviewed")
    assert (first["repeat"], json.loads(device.open(daily="today")["save"])["repeat"]) == (
        False,
        True,
    )
