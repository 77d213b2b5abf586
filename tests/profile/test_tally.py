"""When a deal is counted, and what the tally makes of it."""

import pytest

import ridgeline
from device import Device
from known_games import PERFECT, WINNABLE, losing_moves, winning_moves
from ridgeline.games import GAMES
from ridgeline.profile.tally import Totals


def win(device, seconds_each=0, **link):
    device.open(WINNABLE[device.game], **link)
    device.play(*winning_moves(device.game), seconds_each=seconds_each)
    return device


def lose(device):
    device.open(1)
    device.play("draw")
    device.send("new")


def test_an_untouched_deal_is_not_counted():
    device = Device()
    device.open(1)
    for op in ("pause", "restart", "new"):
        device.send(op)
    device.open(2)
    assert device.tally()["Deals"] == "0"


def test_a_deal_undone_to_its_start_still_counts_when_left():
    device = Device()
    device.open(1)
    device.play("draw", "undo")
    device.send("restart")
    assert (device.tally()["Deals"], device.tally()["Wins"]) == ("1", "0")


def test_no_moves_left_in_tripeaks_counts_only_with_the_next_deal():
    device = Device()
    device.open(1)
    device.play(*losing_moves("tripeaks"))
    assert (device.view["status"], device.tally()["Deals"]) == ("stuck", "0")
    device.send("new")
    assert device.tally()["Deals"] == "1"


def test_a_lost_ridge_round_is_tallied_at_once_and_its_score_counts():
    device = Device("ridge")
    device.open(1)
    device.play(*losing_moves("ridge"))
    assert (device.tally()["Deals"], device.tally()["Best score"]) == ("1", "10")
    device.send("new")
    assert device.tally()["Deals"] == "1"


def test_runs_and_times():
    device = Device()
    for seconds in (2, 1, 3):
        win(device, seconds)
    lose(device)
    win(device, 2)
    timed = len(winning_moves("tripeaks")) - 1  # the clock starts with the first move
    assert timed == 45
    assert (
        device.tally().items()
        >= {
            "Deals": "5",
            "Wins": "4",
            "Win rate": "80%",
            "Wins in a row now": "1",
            "Most wins in a row": "3",
            "Best winning time": "0:45",
            "Average winning time": "1:30",
            "Total time": "6:00",
            "Longest streak": "7",
        }.items()
    )


def test_best_scores_are_kept_per_rule_set():
    device = win(win(win(Device()), timed="on"), scoring="off")
    tally = device.tally()
    assert (tally["Best score"], tally["Best score, timed"], tally["Wins"]) == ("48", "348", "3")


def test_the_best_score_without_undo_is_kept_apart():
    device, perfect = Device("ridge"), PERFECT["ridge"]
    device.open(1)
    device.play(*losing_moves("ridge"))
    device.open(cards=perfect["cards"])
    device.play("draw", "undo", *perfect["moves"])
    tally = device.tally()
    assert (tally["Best score"], tally["Best without undo or hints"]) == ("820", "10")
    assert device.records == ["best-score", "first-win", "longest-streak"]


def test_a_result_records_undo_a_repeat_and_typed_cards():
    device, cards = Device(), PERFECT["tripeaks"]["cards"]
    device.open(cards=cards)
    for moves in (["draw"], ["draw", "undo"]):
        device.play(*moves)
        device.send("restart")
    marks = [(r["undos"], r["repeat"], r["deal"], r["cards"]) for r in device.results.values()]
    assert marks == [(0, False, None, cards), (1, True, None, cards)]


def test_a_changed_option_reaches_only_an_untouched_game_of_tricks():
    device = Device("spades")
    device.open(1), device.change("spades.target", 200)
    assert device.send("options", key="spades.target")["view"]["link"].endswith("target=200")
    device.play(ridgeline.load(device.saves["spades"]).legal_moves()[-1])
    device.change("spades.target", 300)
    assert device.send("options", key="spades.target")["view"]["link"].endswith("target=200")
    assert device.send("new")["view"]["link"].endswith("target=300")


def test_a_clock_that_goes_back_does_not_reorder_results():
    device = win(Device())
    device.now = 5
    lose(device)
    assert device.tally()["Wins in a row now"] == "0"
    assert device.summary == device.rebuilt()


def test_a_win_beats_a_loss_of_the_same_deal_whichever_arrives_first():
    here, there = Device(), Device()
    first, *rest = winning_moves("tripeaks")
    here.open(WINNABLE["tripeaks"])
    here.play(first)
    there.saves = dict(here.saves)
    here.send("new")
    there.play(*rest)
    ours, theirs = [*here.results.values()], [*there.results.values()]
    assert (here.receive(theirs), there.receive(ours), here.receive(theirs)) == (theirs, [], [])
    assert here.tally() == there.tally()
    assert (here.tally()["Deals"], here.tally()["Wins"]) == ("1", "1")


def test_a_reset_covers_what_it_saw_and_nothing_else():
    here, there = win(Device()), win(Device())
    seen = [*there.results.values()]
    here.receive(seen)
    here.reset_tally()
    lose(there)
    lose(here)
    here.receive([*there.results.values()])
    assert (here.tally()["Deals"], here.tally()["Wins"]) == ("2", "0")


def test_a_damaged_stored_result_is_set_aside_and_the_rest_are_counted():
    device = win(Device())
    (result,) = device.results.values()
    damaged = device.results["0" * 16] = {**result, "id": "0" * 16, "score": "high"}
    device.profile["stale"] = True
    assert (device.tally()["Wins"], [*device.results.values()]) == ("1", [result])
    assert [aside["data"] for aside in device.aside.values()] == [damaged]


@pytest.mark.parametrize("key", ["settings", "reset"])
def test_damaged_settings_or_a_damaged_reset_are_set_aside(key):
    device = win(Device())
    device.profile[key] = {"values": 7}
    device.run("mend")
    assert [(aside["about"], aside["data"]) for aside in device.aside.values()] == [
        (key, {"values": 7})
    ]
    assert (device.profile[key], device.tally()["Wins"]) == (None, "1")


@pytest.mark.parametrize(("wins", "rate"), [(0, "0%"), (1, "1%"), (200, "99%"), (201, "100%")])
def test_the_win_rate_is_never_rounded_to_all_or_none(wins, rate):
    assert dict(Totals(deals=201, wins=wins).shown(GAMES["ridge"])["headline"])["Win rate"] == rate


def test_a_reset_leaves_the_daily_calendar_alone():
    device = Device()
    device.open(daily="2026-02-10"), device.play("draw"), device.send("new")
    device.reset_tally()
    assert (device.tally()["Deals"], device.summary) == ("0", device.rebuilt())
    assert device.calendar("2026-02-01")["days"][9][2] == "tried"


@pytest.mark.parametrize("change", [{"version": 2}, {"rules": 1}, {"games": 7}])
def test_a_summary_that_is_damaged_or_of_another_release_is_built_again(change):
    device = Device()
    lose(device)
    device.summary = {**device.summary, "games": {}, **change}
    device.profile["base"] = {**device.summary["last"], "summary": device.summary}
    assert (device.tally()["Deals"], device.aside) == ("1", {})


def test_recent_scores_are_those_scored_as_the_latest_was():
    device = win(win(win(Device()), scoring="arcade"))
    tally = device.run("tally")[0]
    assert [deal["score"] for deal in tally["recent"]] == [48, 48]
    assert tally["recentScoring"] == "Streak"
