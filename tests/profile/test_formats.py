"""Stored samples of each format open whole, and damaged ones are refused with the cause.

The samples never change. A new version of a format adds a sample beside them.
"""

import json

import pytest

import ridgeline
from device import Device
from known_games import DATA, played
from ridgeline.play.game import LOG_LIMIT
from ridgeline.profile.results import Result
from ridgeline.profile.settings import Settings

FORMATS = DATA / "formats"
SAVE = (FORMATS / "save-1.json").read_text()
THREE_PEAKS = {"layout": "three-peaks", "face_up": False, "scoring": "streak"}


def sample(name):
    return json.loads((FORMATS / name).read_text(encoding="utf-8"))


def test_a_version_1_save_opens():
    game = ridgeline.load(SAVE)
    assert (game.moves_made, game.undos, game.clock) == (["3C", "draw", "draw"], 1, 8000)
    assert game.deal.options == {**THREE_PEAKS, "timed": True}


def test_a_version_1_result_opens():
    result = Result.read(sample("result-1.json"))
    assert (result.data["score"], result.options) == (48, {**THREE_PEAKS, "timed": False})


@pytest.mark.parametrize(
    ("name", "moves", "score", "next_moves"),
    [
        ("klondike", 49, 57, {"t1-t3x2", "t2-t6", "t3-t2"}),
        ("freecell", 18, 0, {"t1-c1", "t2-c1", "t3-t7"}),
        ("spider", 22, 476, {"t2-t4", "t2-t6", "t4-t10"}),
        # These two are in their second hand, so they also fix how later hands are dealt.
        ("hearts", 19, 22, {"7D", "8D", "9D"}),
        ("spades", 19, 62, {"4H", "TH", "JH"}),
    ],
)
def test_a_version_1_save_of_each_other_game_opens(name, moves, score, next_moves):
    game = ridgeline.load((FORMATS / f"save-1-{name}.json").read_text())
    assert (game.deal.rules.id, game.moves, game.score) == (name, moves, score)
    assert next_moves <= {*game.legal_moves()}


def test_version_1_results_of_the_other_games_and_of_a_table_open_unchanged():
    results, device = sample("results-1.json"), Device()
    assert device.receive(results) == results
    tally = device.run("tally")
    assert [game["deals"] for game in tally] == [0, 0, 1, 1, 1, 1, 2]


def test_version_1_settings_open():
    settings = Settings.read(sample("settings-1.json"))
    assert (settings["theme"], settings["tripeaks.timed"], settings["sound"]) == (
        "felt",
        True,
        True,
    )


def test_a_version_1_export_opens():
    file, device = sample("export-1.json"), Device()
    device.run("import", file)
    assert [ridgeline.load(deal["save"]).deal.number for deal in device.deals.values()] == [1]
    assert (device.settings, device.reset) == (file["settings"], file["reset"])
    assert [game["deals"] for game in device.run("tally")[:2]] == [1, 1]


def test_a_version_1_export_with_finished_deals_and_challenges_opens():
    file, device = sample("export-1-finished-challenges.json"), Device()
    device.run("import", file)
    again = device.export()
    for part in ("results", "finished", "challenges"):
        assert again[part] == file[part] != []
    kinds = {"tripeaks", "tripeaks/daily", "tripeaks/level", "ridge/course"}
    assert kinds <= device.deals.keys()


def test_settings_of_a_later_release_are_kept_but_not_used():
    stored = sample("settings-1.json")
    stored["values"]["theme"]["value"] = "aurora"
    stored["values"]["weather"] = stored["values"]["theme"]
    settings = Settings.read(stored)
    assert (settings["theme"], settings.to_json()) == ("system", stored)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "newer version"),
        ({"format": "other"}, "not a Ridgeline save"),
        ({"game": "poker"}, "no game “poker”"),
        ({"deal": 2}, "not those of deal 2"),
        ({"cards": "AC 2C"}, "52 cards"),
        ({"options": {"jokers": True}}, "no option “jokers”"),
        ({"log": [["3C", 0], ["KC", 1]]}, "illegal move, “KC” at step 2"),
        ({"log": [["undo", 0]]}, "illegal move, “undo” at step 1"),
        ({"log": [["3C", 0], ["draw", 9], ["draw", 8]]}, "Step 3"),
        ({"log": [["draw", 0]] * (LOG_LIMIT + 2)}, "past the limit"),
        ({"clock": -1}, "“clock” should be from"),
        ({"id": None}, "“id” should be text"),
    ],
)
def test_a_damaged_save_is_refused_with_the_cause(change, message):
    with pytest.raises(ridgeline.BadInput, match=message):
        ridgeline.load(json.dumps({**json.loads(SAVE), **change}))


def test_a_save_cut_off_anywhere_is_refused():
    for length in range(len(SAVE.rstrip())):
        with pytest.raises(ridgeline.BadInput, match=r"cut off|empty"):
            ridgeline.load(SAVE[:length])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_passed_through_a_windows_editor_opens(encoding):
    edited = json.dumps(json.loads(SAVE), indent=2).replace("\n", "\r\n")
    assert ridgeline.load(edited.encode(encoding)).save() == ridgeline.load(SAVE).save()


@pytest.mark.parametrize("read", [Result.read, Settings.read])
def test_newer_results_and_settings_are_refused(read):
    with pytest.raises(ridgeline.BadInput, match="newer version"):
        read({"version": 2})


def test_the_longest_log_that_can_be_played_can_be_loaded():
    game = played("ridge", 1, ["draw", "undo"] * (LOG_LIMIT // 2))
    with pytest.raises(ridgeline.IllegalMove, match="at most 20,000"):
        ridgeline.load(game.save()).play("draw")
