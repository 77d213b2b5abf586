"""The calendar, the day streak, and what the home screen is told of today."""

import random
from datetime import date, timedelta

import pytest

import ridgeline
from device import Device, Refused, some_results
from ridgeline.deals import winnable
from ridgeline.deals.daily_goals import daily_goals
from ridgeline.json_fields import compact

MARCH = "2026-03-01"


def with_dailies(*tries, device=None, game="tripeaks"):
    """Each try is a day and the fields of its result."""
    device = device or Device(game)
    lost = {"game": game, "options": {}, "won": False, "score": 0, "streak": 0}
    results = zip(some_results(len(tries)), tries, strict=True)
    device.receive([{**r, **lost, "daily": str(day), **fields} for r, (day, fields) in results])
    return device


def on(device, day, **fields):
    return device.run("today", today=str(day), **fields)["days"][0]


def states_and_stars(device, month=MARCH):
    return [(state, stars) for _, _, state, stars, _ in device.calendar(month)["days"]]


def test_a_daily_that_is_played_gets_its_tick_and_stars_and_a_reset_leaves_them():
    device = Device("ridge")
    device.send("open", link={"daily": "today"})
    device.play(*ridgeline.solve(ridgeline.load(device.saves["ridge"])).moves)
    stars, before = device.view["stars"], (device.calendar(MARCH), device.summary["today"])
    assert stars >= 2
    assert on(device, MARCH) == {
        "date": MARCH,
        "streak": 1,
        "tried": {"ridge": {"won": True, "stars": stars}},
    }
    device.reset_tally()
    assert (device.calendar(MARCH), device.summary["today"]) == before
    assert device.summary == device.rebuilt()


def test_a_day_keeps_the_most_stars_from_one_try():
    device = with_dailies(*((MARCH, {"stars": stars}) for stars in (1, 2, 1, 0)))
    assert states_and_stars(device)[:2] == [("tried", 2), ("to come", 0)]


def test_a_win_or_a_star_in_any_game_makes_the_streak_and_catching_up_mends_it():
    device = with_dailies(("2026-02-26", {"stars": 1}), ("2026-02-27", {"stars": 0}))
    with_dailies(("2026-02-28", {"won": True}), device=device, game="freecell")
    assert on(device, MARCH)["streak"] == 1
    with_dailies(("2026-02-27", {"stars": 1}), device=device, game="ridge")
    assert on(device, MARCH)["streak"] == 3
    assert dict(device.calendar(MARCH)["facts"])["Day streak"] == "3"
    assert on(device, "2026-03-02")["streak"] == 0


def test_the_streak_is_what_counting_back_day_by_day_gives():
    days, chance = [winnable.FIRST_DAY + timedelta(n) for n in range(130)], random.Random(4)
    done = {*days[:62], *(day for day in days if chance.random() < 0.7)}
    device, streak = with_dailies(*((day, {"stars": 1}) for day in done)), 0
    for day in days:
        assert on(device, day)["streak"] == streak + (day in done)
        streak = streak + 1 if day in done else 0


@pytest.mark.parametrize(
    ("game", "won", "cards_short", "streak_short", "stars"),
    [
        ("tripeaks", True, 0, 1, 2),
        ("tripeaks", True, 0, 0, 3),
        ("tripeaks", False, 0, 1, 0),
        ("tripeaks", False, 0, 0, 1),
        ("ridge", False, 0, 1, 1),
        ("ridge", False, 1, 1, 0),
    ],
)
def test_a_result_without_stars_gets_those_that_it_proves(
    game, won, cards_short, streak_short, stars
):
    deal = winnable.daily(game, date(2026, 3, 1))
    cards, streak, _ = daily_goals(game, deal)
    figures = {"score": 10 * (cards.count - cards_short), "streak": streak.length - streak_short}
    device = with_dailies((MARCH, {"deal": deal, "won": won, **figures}), game=game)
    assert states_and_stars(device)[0][1] == stars


@pytest.mark.parametrize("stars", [4, -1, True, "3", [3]])
def test_stars_that_make_no_sense_earn_nothing(stars):
    assert states_and_stars(with_dailies((MARCH, {"stars": stars})))[0] == ("tried", 0)


def test_the_stars_of_a_daily_in_progress_count_and_are_not_stored():
    device = with_dailies(("2026-02-28", {"stars": 1}))
    device.profile["stale"] = True
    in_play = {"game": "tripeaks", "day": MARCH, "stars": 2}
    assert on(device, MARCH, inPlay=[in_play])["streak"] == 2
    assert device.summary == device.rebuilt()
    for wrong in ({"day": "soon"}, {"game": "poker"}, {"stars": "2"}):
        with pytest.raises(Refused):
            on(device, MARCH, inPlay=[{**in_play, **wrong}])


@pytest.mark.parametrize(
    ("done", "medal"),
    [(9, None), (10, "bronze"), (19, "bronze"), (20, "silver"), (27, "silver"), (28, "gold")],
)
def test_a_months_medal_goes_by_its_days_with_a_star(done, medal):
    days = [(date(2026, 2, n), {"stars": int(n <= done)}) for n in range(1, 29)]
    device = with_dailies(*days)
    february = device.calendar(device.calendar(MARCH)["before"])
    assert (february["done"], february["medal"]) == (done, medal)
    assert (device.calendar(MARCH)["medal"], device.calendar(MARCH)["after"]) == (None, None)


@pytest.mark.parametrize("game", ["tripeaks", "ridge", "spider"])
def test_a_days_difficulty_is_the_grade_that_offers_its_deal(game):
    shown = {day: grade for day, *_, grade in Device(game).calendar("2026-01-01")["days"]}
    assert {*shown.values()} == ({*winnable.offered_grades(game)[1:]} or {None})
    for day, grade in shown.items():
        if grade:
            assert winnable.daily(game, date.fromisoformat(day)) in winnable.proved(game, grade)


def test_the_stored_days_say_what_the_core_would_and_the_last_holds_for_good():
    device = with_dailies(("2026-02-27", {"stars": 1}), ("2026-02-28", {"won": True, "stars": 3}))
    days = device.summary["today"]["days"]
    assert [day["streak"] for day in days] == [1, 2, 2, 0]
    assert days == [on(device, day["date"]) for day in days]
    assert on(device, "2031-01-01") == {**days[-1], "date": "2031-01-01"}


def test_today_names_the_next_level():
    device = Device()
    device.receive([{**r, "level": n, "stars": 2} for n, r in enumerate(some_results(15), 1)])
    today = device.summary["today"]
    assert today["nextLevel"] == {"number": 16, "range": "The Red Canyons"}
    assert today["journeyStars"] == 30


def test_dates_at_the_ends_of_the_calendar_break_nothing():
    device = with_dailies(("0001-01-01", {"stars": 1}), ("9999-12-31", {"stars": 1}))
    assert [on(device, day)["streak"] for day in ("0001-01-01", MARCH, "9999-12-31")] == [0, 0, 0]


def test_a_year_of_three_stars_a_day_takes_under_two_kilobytes():
    days = [winnable.FIRST_DAY + timedelta(n) for n in range(365)]
    device = with_dailies(*((day, {"won": True, "stars": 3}) for day in days))
    assert len(compact(device.summary["games"]["tripeaks"]["dailies"])) < 2000
