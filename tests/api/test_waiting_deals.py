"""Each kind of origin has its own waiting deal, and the core says which a request concerns."""

import json

import pytest

import ridgeline
from device import Device, ask, new_id
from ridgeline.play.origin import CHOSEN, PRACTICE, RANDOM, Origin

ORDINARY, DAILY, PRACTISING = "tripeaks", "tripeaks/daily", "tripeaks/practice"
TODAY = {"daily": "today"}


def at(key, op, save=None, **fields):
    world = {"game": "tripeaks", "id": new_id(), "seed": 7, "today": "2026-03-01"}
    return ask(op, waitingKey=key, save=save, **world, **fields)


def in_progress(key, link):
    return at(key, "move", at(key, "open", link=link)["save"], move="draw")["save"]


@pytest.fixture
def ordinary():
    return in_progress(ORDINARY, {"deal": "1"})


@pytest.fixture
def daily():
    return in_progress(DAILY, TODAY)


@pytest.fixture
def practice(daily):
    return at(DAILY, "practise", daily, moves=["draw"])["save"]


def graded():
    device = Device()
    device.change("tripeaks.deals", "easy")
    return at(ORDINARY, "new", settings=device.settings)["save"]


def test_a_save_keeps_its_origin(ordinary, daily, practice):
    saves = [ordinary, at(ORDINARY, "new")["save"], graded(), daily, practice]
    deals = [ridgeline.load(save).deal for save in saves]
    assert [(deal.origin, deal.key) for deal in deals] == [
        (CHOSEN, ORDINARY),
        (RANDOM, ORDINARY),
        (Origin("graded", "easy"), ORDINARY),
        (Origin("daily", "2026-03-01"), DAILY),
        (PRACTICE, PRACTISING),
    ]
    assert [ridgeline.load(save).save() for save in saves] == saves
    assert {json.loads(save)["version"] for save in saves} == {1}


def test_a_link_of_another_kind_leaves_the_deal_in_progress_alone(ordinary, daily, practice):
    assert at(ORDINARY, "open", ordinary, link=TODAY) == {"redirect": DAILY}
    assert at(DAILY, "open", daily, link={"deal": "2"}) == {"redirect": ORDINARY}
    assert at(PRACTISING, "open", practice, link=TODAY) == {"redirect": DAILY}


def test_another_days_daily_asks_and_names_the_one_that_it_costs(daily):
    assert at(DAILY, "open", daily, link=TODAY)["save"] == daily
    asked = at(DAILY, "open", daily, link={"daily": "2026-02-10"})
    assert (asked["save"], asked["question"]["title"]) == (daily, "Open daily deal, 10 February?")
    assert "1 March" in asked["question"]["text"]
    replaced = at(DAILY, "open", daily, link={"daily": "2026-02-10"}, replace=True)
    assert (replaced["ended"]["save"], replaced["view"]["daily"]) == (daily, "2026-02-10")


def test_an_address_without_a_link_finds_a_deal_in_progress_before_it_deals(ordinary):
    assert at(ORDINARY, "open", ordinary, inProgress=[ORDINARY, DAILY])["save"] == ordinary
    assert at(ORDINARY, "open", inProgress=[DAILY]) == {"redirect": DAILY}
    assert at(DAILY, "open") == {"redirect": ORDINARY}
    assert at(ORDINARY, "open")["view"]["key"] == ORDINARY


def test_new_game_keeps_a_daily_unless_it_is_given_up_and_drops_practice(daily, practice):
    assert at(DAILY, "new", daily) == {"redirect": ORDINARY, "cleared": False}
    given_up = at(DAILY, "new", daily, giveUp=True)
    assert (given_up["cleared"], given_up["ended"]["save"]) == (True, daily)
    assert at(PRACTISING, "new", practice, giveUp=True) == {"redirect": ORDINARY, "cleared": True}


def test_new_game_from_another_kind_asks_before_it_costs_the_ordinary_deal(ordinary):
    asked = at(ORDINARY, "new", ordinary, askFirst=True, giveUp=True)
    assert (asked["save"], "ended" in asked) == (ordinary, False)
    assert "Deal 1" in asked["question"]["text"]
    untouched = at(ORDINARY, "open", link={"deal": "1"})["save"]
    assert at(ORDINARY, "new", untouched, askFirst=True)["view"]["title"] == "Deal 8"


def test_practice_is_stored_apart_and_ends_no_deal(ordinary):
    reply = at(ORDINARY, "practise", ordinary, moves=[])
    assert (reply["key"], "ended" in reply, "cleared" in reply) == (PRACTISING, False, False)


def test_a_daily_under_the_games_id_moves_with_its_clock_unless_that_would_cost_another(daily):
    moved = at(ORDINARY, "open", daily, clock=9000, inProgress=[ORDINARY])
    assert (moved["key"], moved["redirect"], moved["cleared"]) == (DAILY, DAILY, True)
    assert json.loads(moved["save"]) == {**json.loads(daily), "clock": 9000}
    assert at(ORDINARY, "open", daily, inProgress=[ORDINARY, DAILY]).keys() == {"save", "view"}
