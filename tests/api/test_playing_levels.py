"""A level at the table: its link, its goals, and the stars that no way of leaving it loses."""

import json

import pytest

import ridgeline
from device import Device, ask, new_id, think
from known_games import DATA, losing_moves, played
from ridgeline.deals.levels import levels
from ridgeline.games.goals import ClearBoard, WinWithStock
from ridgeline.profile.results import for_first_release

OF_TRIPEAKS = [level for level in levels() if level.rules.id == "tripeaks"]
FIRST, SECOND = (level.number for level in OF_TRIPEAKS[:2])
OF_RIDGE = next(level.number for level in levels() if level.rules.id == "ridge")
NEEDS_NO_WIN = next(
    level.number
    for level in OF_TRIPEAKS
    if not any(isinstance(goal, ClearBoard | WinWithStock) for goal in level.goals)
)


def opening(level, key="tripeaks/level", **fields):
    world = {"game": "tripeaks", "id": new_id(), "seed": 7, "today": "2026-03-01"}
    return ask(
        "open", waitingKey=key, link={"level": str(level)} if level else {}, **world, **fields
    )


def at_level(number, stars=0):
    """A device that has just earned so many stars there, and the reply to its last move."""
    game = ridgeline.new_level(number)
    device = Device(game.deal.rules.id)
    reply, moves = device.open(level=str(number)), iter(ridgeline.solve(game).moves)
    while device.view["stars"] < stars:
        reply = device.play(next(moves))
    return device, reply


def play_out(device):
    while moves := ridgeline.load(device.saves[device.game]).legal_moves():
        device.play(min(moves, key=lambda move: move != "draw"))


def stars_stored(device):
    return [result["stars"] for result in device.results.values()]


def states(device):
    return [goal["state"] for goal in device.view["goals"]]


def test_a_levels_link_leads_to_its_own_waiting_deal_and_touches_no_other():
    ordinary = played("tripeaks", 1, ["draw"]).save()
    assert opening(FIRST, "tripeaks", save=ordinary) == {"redirect": "tripeaks/level"}
    view = opening(FIRST)["view"]
    assert (view["title"], view["link"]) == (f"Level {FIRST}", f"/journey/{FIRST}")


def test_a_games_own_address_does_not_open_a_waiting_level():
    assert opening(None, "tripeaks", inProgress=["tripeaks/level"])["view"]["level"] is None


@pytest.mark.parametrize(
    ("level", "message"),
    [
        ("121", "There is no level"),
        ("1/2", "There is no level"),
        (OF_RIDGE, f"Level {OF_RIDGE} is a deal of Ridge"),
    ],
)
def test_a_link_to_no_level_of_the_game_is_refused(level, message):
    assert message in opening(level)["error"]["message"]


def test_a_levels_link_can_be_typed_in():
    text = f"Try https://example.com/journey/{OF_RIDGE}."
    preview = ask("read", game="tripeaks", text=text, id=new_id(), today="2026-03-01")
    assert (preview["game"], preview["link"]) == ("ridge", f"/journey/{OF_RIDGE}")


def test_opening_a_level_again_goes_on_with_it():
    device, _ = at_level(FIRST, stars=1)
    before = device.view
    assert device.open(level=str(FIRST))["view"] == before


def test_a_changed_option_does_not_reach_a_level():
    device, _ = at_level(FIRST)
    device.change("tripeaks.scoring", "off")
    device.change("tripeaks.face_up", True)
    for reply in device.send("restart"), opening(FIRST, settings=device.settings):
        assert ridgeline.load(reply["save"]).deal.options == OF_TRIPEAKS[0].options


@pytest.mark.parametrize("level", [FIRST, OF_RIDGE])
def test_a_star_is_stored_and_spoken_with_the_move_that_earns_it(level):
    device, reply = at_level(level, stars=1)
    assert (stars_stored(device), device.view["atStake"]) == ([1], False)
    (met,) = (goal["words"] for goal in device.view["goals"] if goal["state"] == "met")
    assert reply["report"]["say"].endswith(f"Star earned: {met}. 1 star of 3.")


def test_a_star_that_is_undone_and_earned_again_is_stored_once():
    device, _ = at_level(FIRST, stars=1)
    stored, last = dict(device.results), ridgeline.load(device.saves["tripeaks"]).moves_made[-1]
    device.play("undo")
    assert (device.view["stars"], device.results) == (0, stored)
    device.play(last)
    assert (device.view["stars"], device.results) == (1, stored)


def test_another_level_replaces_one_in_progress_without_a_question_and_its_stars_stay():
    device, _ = at_level(FIRST, stars=2)
    reply = device.send("open", link={"level": str(SECOND)})
    assert ("question" not in reply, device.view["level"]) == (True, SECOND)
    assert max(stars_stored(device)) == 2


@pytest.mark.parametrize("leave", [play_out, lambda device: device.send("restart")])
def test_a_try_without_a_star_has_a_result_once_it_is_stuck_or_left(leave):
    device, _ = at_level(OF_TRIPEAKS[-1].number)
    device.play("draw")
    assert stars_stored(device) == []
    leave(device)
    assert stars_stored(device) == [0]


def test_a_won_try_keeps_one_save_and_is_no_repeat_of_itself():
    device, _ = at_level(FIRST, stars=3)
    won = device.results[device.view["id"]]
    assert (won["won"], won["stars"], won["repeat"], len(device.finished)) == (True, 3, False, 1)


def test_the_first_release_is_sent_no_result_of_a_level():
    device, _ = at_level(FIRST, stars=1)
    (result,) = device.results.values()
    assert for_first_release({**result, "options": {}}) is None


def test_a_goal_is_said_to_be_impossible_until_undo_brings_it_back():
    # Drawing too often is certain to rule out a goal of cards left in the stock.
    level = next(one for one in OF_TRIPEAKS if isinstance(one.goals[-1], WinWithStock))
    device, _ = at_level(level.number)
    words = device.view["goals"][-1]["words"]
    while states(device)[-1] == "open":
        reply = device.play("draw")
    assert f"No longer possible: {words}." in reply["report"]["say"]
    assert f"Possible again: {words}." in device.play("undo")["report"]["say"]
    assert states(device)[-1] == "open"


def test_three_stars_without_a_clear_board_are_no_failure_on_the_card_or_in_the_review():
    device, _ = at_level(NEEDS_NO_WIN, stars=3)
    device.send("reviewed")
    review = think("review", save=device.saves["tripeaks"])
    assert (device.view["status"], device.view["end"]["title"]) == ("playing", "Three stars!")
    assert (review["stars"], review["findings"]) == (["You earned all three stars."], [])
    assert not ask("recap", save=device.saves["tripeaks"])["hasGraph"]


def test_the_review_names_the_missed_goals_and_shows_the_way_to_three_stars():
    device, _ = at_level(FIRST, stars=1)
    device.send("reviewed")
    review = think("review", save=device.saves["tripeaks"])
    assert review["stars"][0] == "You earned 1 star of 3."
    assert f"Not met: {device.view['goals'][2]['words']}." in review["stars"]
    way, game = review["threeStars"], ridgeline.new_level(FIRST)
    for move in way["moves"]:
        game.play(move)
    assert (way["name"], game.stars) == ("The way to three stars", 3)


def test_a_daily_with_no_moves_left_can_be_ended_for_its_stars():
    device = Device()
    device.open(daily="today")
    assert device.send("settle") == {"refused": "There are still moves left."}
    play_out(device)
    assert (device.view["status"], stars_stored(device)) == ("stuck", [])
    device.send("settle")
    game = ridgeline.load(device.saves["tripeaks"])
    assert (game.final, game.reviewed, stars_stored(device)) == (True, False, [game.stars])


def test_the_best_possible_score_names_no_move_and_needs_a_deal_without_moves():
    stuck = played("tripeaks", 2, losing_moves("tripeaks", 2))
    best = {"score": ridgeline.best_score(stuck), "unwinnable": False}
    assert think("bestScore", save=stuck.save()) == best
    stuck.undo()
    assert "no moves left" in think("bestScore", save=stuck.save())["error"]["message"]


@pytest.mark.parametrize(
    ("game", "left", "best"),
    [
        ("tripeaks", "28 cards left", "score"),
        ("ridge", "35 cards left", "score"),
        ("klondike", "52 cards left", None),
        ("freecell", "52 cards left", None),
        ("spider", "104 cards left", None),
    ],
)
def test_the_end_card_counts_the_cards_left(game, left, best):
    device = Device(game)
    device.open(1)
    end = device.send("reviewed")["view"]["end"]
    assert (end["left"], end["best"]) == (left, best)


def test_the_stored_samples_of_a_level_open():
    game = ridgeline.load((DATA / "formats/save-1-level.json").read_text())
    assert (game.deal.origin.level, game.stars, game.status) == (1, 1, "playing")
    device = Device()
    device.receive([json.loads((DATA / "formats/result-1-level.json").read_text())])
    assert device.run("journey")["stars"] == 1
