"""Nine holes: a course is played once, waits apart, and enters the tally through its results."""

import json

import pytest

import ridgeline
from device import Device, ask, new_id, think
from known_games import DATA
from ridgeline.profile.results import for_first_release

COURSE = "ridge/course"


def at_first_hole(**settings):
    device = Device("ridge")
    for key, value in settings.items():
        device.change(f"ridge.{key}", value)
    device.send("course", seed=3)
    return device


def play_out(device):
    """Takes any card that plays, and returns what the rules say that the hole counts."""
    game = ridgeline.load(device.saves["ridge"])
    while moves := game.legal_moves():
        game.play(min(moves, key=lambda move: move == "draw"))
    device.send("move", save=without_last_move(game), move=game.moves_made[-1])
    return len(game.position.left) or -len(game.position.stock)


def without_last_move(game):
    save = json.loads(game.save())
    return json.dumps({**save, "log": save["log"][:-1]})


def finish(device, end_hole=lambda device: device.send("reviewed")):
    for _hole in range(9):
        device.send("nextHole")
        end_hole(device)
    return device


def best(device, known=0):
    return think("bestPossible", save=device.saves["ridge"], known=known)["best"]


def test_nine_different_deals_add_up_against_the_par_and_each_is_a_result():
    device, scores = at_first_hole(), []
    finish(device, lambda device: scores.append(play_out(device)))
    course = device.view["course"]
    assert (course["scores"], course["total"], course["inProgress"]) == (scores, sum(scores), False)
    assert course["standing"] == f"{sum(scores) - 45} over the course's par of 45."
    assert len({result["deal"] for result in device.results.values()}) == 9
    assert all(least <= mine for least, mine in zip(best(device), scores, strict=True))
    tally = device.tally()
    assert (tally["Deals"], tally["Courses finished"]) == ("9", "1")
    assert tally["Best course"] == tally["Best course without undo or hints"] == str(sum(scores))
    assert device.send("nextHole")["view"]["course"] == course


def test_a_cleared_hole_counts_minus_its_stock_and_the_best_possible_comes_only_afterwards():
    device = at_first_hole(wrap=True)
    win = ridgeline.solve(ridgeline.load(device.saves["ridge"])).moves
    device.play(*win[:-1])
    assert best(device) == []
    device.play(win[-1])
    assert device.view["course"]["scores"] == best(device) == [win.count("draw") - 16]
    facts = think("par", save=device.saves["ridge"])["facts"]
    assert [name for name, _score in facts] == ["Your score", "Best possible"]
    assert (best(device, known=1), device.view["end"]["title"]) == ([], "Hole 1 cleared!")


def test_a_hole_can_be_neither_restarted_nor_skipped_and_a_review_ends_it_as_it_stands():
    device = at_first_hole()
    assert device.send("restart") == {"refused": "A hole is played only once."}
    assert device.send("nextHole")["view"]["title"] == "Hole 1 of 9"
    assert "counts its 35 cards" in device.view["reviewWarning"]
    device.send("reviewed"), device.send("nextHole"), device.send("nextHole")
    assert (device.view["title"], device.view["course"]["scores"]) == ("Hole 2 of 9", [35])


def test_new_game_and_practice_leave_the_course_waiting_and_a_course_leaves_the_other_deal():
    device = at_first_hole()
    device.play("draw")
    assert device.send("new", waitingKey=COURSE) == {"cleared": False, "redirect": "ridge"}
    save = device.saves["ridge"]
    assert device.send("course", waitingKey=COURSE)["save"] == save
    practice = device.send("practise", moves=[])
    assert (practice["key"], practice["view"]["course"]) == ("ridge/practice", None)
    device.open(1), device.play("draw")
    assert device.send("course", waitingKey="ridge") == {"cleared": False, "redirect": COURSE}
    assert device.results == {}


def test_a_course_keeps_the_rules_that_it_began_with():
    device = at_first_hole(wrap=True)
    device.change("ridge.wrap", False), device.send("reviewed")
    assert device.send("nextHole")["view"]["rules"] == "Ace and king are neighbours"
    tally = finish(device).tally()
    assert (tally["Best course"], tally["Best course, ace and king are neighbours"]) == ("–", "315")


@pytest.mark.parametrize("leaving", [{"op": "giveUpCourse"}, {"op": "course", "replace": True}])
def test_a_course_left_at_its_ninth_hole_is_not_finished_and_the_hole_is_a_loss(leaving):
    device = at_first_hole()
    for _hole in range(8):
        device.send("reviewed"), device.send("nextHole")
    device.play("draw"), device.send(**leaving)
    assert (device.tally()["Deals"], device.tally()["Courses finished"]) == ("9", "0")


def test_courses_come_from_results_alone_and_a_lower_one_is_a_record():
    device, other = finish(at_first_hole()), Device("ridge")
    device.send("course"), device.play("draw", "undo")
    assert "best-course" in finish(device, play_out).records
    other.receive([*device.results.values()])
    tally = other.tally()
    assert tally == device.tally()
    assert device.rebuilt() == device.summary
    assert tally["Best course"] == str(device.view["course"]["total"])
    assert (tally["Courses finished"], tally["Best course without undo or hints"]) == ("2", "315")
    device.reset_tally()
    assert device.tally()["Courses finished"] == "0"


def test_an_export_carries_a_course_between_holes_but_brings_no_played_hole_back():
    device, other = at_first_hole(), Device("ridge")
    device.send("reviewed")
    file = device.export()
    other.run("import", file)
    assert other.deals[COURSE]["save"] == device.saves["ridge"]
    device.send("nextHole"), device.run("import", file)
    assert device.deals[COURSE]["save"] == device.saves["ridge"]
    other.run("import", device.export())
    assert other.deals[COURSE]["save"] == device.saves["ridge"]
    finish(device).run("import", file)
    assert device.deals[COURSE]["save"] == device.saves["ridge"]


def test_a_course_between_holes_leaves_with_its_player_and_goes_on_when_they_are_back():
    device, account = Device("ridge"), new_id()
    device.sign_in(account), device.send("course"), device.send("reviewed")
    between_holes = device.saves["ridge"]
    device.leave()
    assert (device.deals, device.results) == ({}, {})
    device.sign_in(account)
    assert device.deals[COURSE]["save"] == between_holes
    device.send("nextHole", save=between_holes)
    assert device.view["title"].startswith("Hole 2")
    assert (finish(device).tally()["Deals"], device.tally()["Courses finished"]) == ("9", "1")


def test_an_import_does_not_replace_another_course_between_its_holes():
    device, other = at_first_hole(), at_first_hole()
    device.send("reviewed"), other.play("draw")
    device.run("import", other.export())
    assert device.deals[COURSE]["save"] == device.saves["ridge"]


def test_the_stored_samples_open_and_the_first_release_gets_a_plain_result():
    game = ridgeline.load((DATA / "formats/save-1-course.json").read_text())
    assert (game.deal.key, len(game.deal.origin.course.scores), game.moves) == (COURSE, 2, 1)
    result, device = (
        json.loads((DATA / "formats/result-1-course.json").read_text()),
        Device("ridge"),
    )
    later = {**result, "id": new_id(), "course": {**result["course"], "scores": [1] * 18}}
    assert device.receive([result, later]) == [result, later]
    tally = device.tally()
    assert (tally["Courses finished"], tally["Best course"]) == (
        "1",
        str(sum(result["course"]["scores"])),
    )
    assert result.keys() - for_first_release(result).keys() == {"course"}


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"scores": [1] * 9}, "not the next hole"),
        ({"scores": []}, "not the next hole"),
        ({"scores": [1, 36]}, "from −16 to 35"),
        ({"deals": [1]}, "nine deal numbers"),
    ],
)
def test_a_damaged_course_is_refused_with_the_cause(damage, cause):
    save = json.loads((DATA / "formats/save-1-course.json").read_text())
    save["course"] |= damage
    assert cause in ask("nextHole", save=json.dumps(save))["error"]["message"]
