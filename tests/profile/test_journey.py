"""What the results of levels add up to."""

import pytest

from device import Device, Refused
from level_results import level_results


def played(*levels, device=None, **fields):
    device = device or Device()
    for outcome in level_results(*levels, **fields):
        device.record(outcome=outcome)
    return device


def shown(device):
    ranges = device.run("journey")["ranges"]
    return dict(enumerate((level for each in ranges for level in each["levels"]), 1))


def open_levels(device):
    return [number for number, level in shown(device).items() if level["open"]]


def test_a_newcomer_has_three_levels_open():
    assert (Device().run("journey")["next"], open_levels(Device())) == (1, [1, 2, 3])


def test_a_player_who_never_earns_a_star_still_reaches_the_top():
    device = Device()
    for _ in range(40):
        played(open_levels(device)[-1], device=device, stars=0)
    assert (device.run("journey")["next"], len(open_levels(device))) == (120, 120)


def test_a_level_without_a_star_is_next_until_the_player_goes_on():
    device = played(2, device=played(1), stars=0)
    assert device.run("journey")["next"] == 2
    assert played(3, device=device).run("journey")["next"] == 4


def test_a_level_played_by_link_shows_its_stars_and_opens_no_other():
    device = played(1, 90, stars=2)
    assert (device.run("journey")["next"], open_levels(device)) == (2, [1, 2, 3, 4, 90])
    assert shown(device)[90]["stars"] == 2


def test_after_the_top_come_the_levels_that_lack_stars():
    device = played(*(n for n in range(1, 121) if n not in (7, 30)), stars=3)
    assert played(7, device=device).run("journey")["next"] == 30
    assert played(30, device=device, stars=3).run("journey")["next"] == 7
    assert played(7, device=device, stars=3).run("journey")["next"] is None


@pytest.mark.parametrize("aid", [{"undos": 1}, {"hints": 1}, {"revealed": True}])
def test_the_most_stars_are_kept_and_marked_only_if_earned_unaided(aid):
    device, seen = Device(), []
    for fields in ({"stars": 1}, {"stars": 2, **aid}, {"stars": 1}, {"stars": 2}, {"stars": 0}):
        level = shown(played(1, device=device, **fields))[1]
        seen.append((level["stars"], level["unaided"]))
    assert seen == [(1, True), (2, False), (2, False), (2, True), (2, True)]


def test_the_twelfth_level_with_a_star_finishes_a_range_once():
    device = played(*range(16, 27), 26, 1)
    assert (device.records, device.run("journey")["finished"]) == ([], [])
    assert played(30, device=device).records == ["range-finished"]
    assert played(29, device=device).records == []
    assert played(*range(2, 13), device=device).run("journey")["finished"] == [1, 0]


def test_levels_stay_out_of_the_games_figures():
    assert played(1, 2, won=True).run("tally") == Device().run("tally")


def test_a_reset_a_rebuild_and_an_export_keep_the_journey():
    device, other = played(*range(1, 14), 90), Device()
    before = device.run("journey")
    device.reset_tally()
    other.run("import", device.export())
    assert device.summary == device.rebuilt()
    assert device.run("journey") == other.run("journey") == before


def test_a_ranges_back_can_be_chosen_once_it_is_finished():
    device = played(*range(1, 13))
    device.change("back", "meadow")
    with pytest.raises(Refused, match="Finish its range"):
        device.change("back", "mesa")
    assert device.settings["values"]["back"]["value"] == "meadow"


def test_the_journey_and_its_back_follow_the_account_and_leave_with_it(hosted):
    client, here, there = hosted.signed_up("walker"), Device(), Device()
    for device, levels in ((here, range(1, 7)), (there, range(7, 13))):
        device.sign_in(client.who["id"])
        played(*levels, device=device).sync(client)
    there.change("back", "meadow")
    there.sync(client), here.sync(client)
    assert here.run("journey") == there.run("journey")
    assert (here.run("journey")["next"], here.run("journey")["finished"]) == (13, [0])
    assert here.settings["values"]["back"]["value"] == "meadow"
    here.leave()
    assert here.run("journey") == Device().run("journey")
    assert "back" not in (here.settings or {"values": {}})["values"]


@pytest.mark.parametrize(
    "odd", [{"level": 121}, {"level": "1"}, {"level": True}, {"stars": 4}, {"stars": None}]
)
def test_a_result_with_an_unknown_level_or_stars_is_kept_and_not_counted(odd):
    device = Device()
    assert device.receive([level_results(1)[0] | odd])
    assert device.run("journey") == Device().run("journey")
