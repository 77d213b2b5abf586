"""The tally's list of the last deals, and opening one in the review."""

import pytest

import ridgeline
from device import Device, Refused, ask, new_id, some_results, think
from known_games import played, winning_moves


def listed(device):
    return [(deal["title"], deal["hasMoves"]) for deal in device.run("pastDeals")]


def opened(device, place=0):
    deal = device.run("pastDeals")[place]
    return device.run("pastDeal", id=deal["id"], game=deal["game"])


def test_a_won_deal_and_one_that_was_left_both_open_with_their_moves():
    device = Device()
    device.open(2), device.play(*winning_moves("tripeaks"))
    device.open(1), device.play("3C"), device.send("new")
    assert listed(device) == [("Deal 1", True), ("Deal 2", True)]
    for place, moves in enumerate([["3C"], winning_moves("tripeaks")]):
        save = opened(device, place)["save"]
        assert ask("recap", save=save)["own"]["moves"] == moves
        assert think("review", save=save)["kept"] == len(moves)


def test_the_list_holds_the_last_200_and_each_has_its_moves():
    device = Device()
    device.lose(202)
    deals = device.run("pastDeals")
    newest = sorted(device.results.values(), key=lambda result: -result["order"])[:200]
    assert [deal["id"] for deal in deals] == [result["id"] for result in newest]
    assert ridgeline.load(opened(device, 199)["save"]).moves_made == ["draw"]


def test_another_devices_daily_opens_with_its_goals_and_without_moves():
    phone, desktop = Device(), Device()
    phone.open(daily="2026-02-10"), phone.play("draw"), phone.send("reviewed")
    desktop.receive([*phone.results.values()])
    assert listed(desktop) == [("Daily deal, 10 February", False)]
    found = opened(desktop)
    game, own = ridgeline.load(found["save"]), ridgeline.load(opened(phone)["save"])
    assert (game.deal.cards, game.deal.goals, game.moves_made) == (
        own.deal.cards,
        own.deal.goals,
        [],
    )
    assert "doesn't have your moves" in found["note"]


def test_moves_that_cannot_be_read_still_leave_the_deal():
    device = Device()
    device.open(2), device.play("draw"), device.send("new")
    (kept,) = device.finished.values()
    kept["save"] = kept["save"][:-9]
    found = opened(device)
    assert (ridgeline.load(found["save"]).deal.number, "not be read" in found["note"]) == (2, True)


def test_a_reset_and_a_sign_out_each_empty_the_list():
    device = Device()
    device.lose(), device.reset_tally()
    assert listed(device) == []
    account = new_id()
    device.sign_in(account), device.lose()
    (deal,) = device.run("pastDeals")
    device.leave()
    assert listed(device) == []
    with pytest.raises(Refused, match="not among the results"):
        device.run("pastDeal", id=deal["id"], game="tripeaks")
    device.sign_in(account), device.open_stashes()
    assert device.run("pastDeals") == [deal]


def test_games_of_tricks_and_of_a_later_release_are_not_listed():
    device, (solitaire, hearts, later) = Device(), some_results(3)
    device.receive(
        [solitaire, {**hearts, "game": "hearts", "options": {}}, {**later, "game": "go"}]
    )
    assert [deal["id"] for deal in device.run("pastDeals")] == [solitaire["id"]]


def test_playing_on_from_an_old_deal_leaves_the_one_in_progress_waiting():
    device = Device()
    device.open(2), device.play("draw", "draw"), device.send("new")
    device.open(1), device.play("3C")
    reply = device.send("practise", of=opened(device)["save"], moves=["draw"])
    assert device.view["piles"] == played("tripeaks", 2, ["draw"]).position.table()["piles"]
    assert (reply["key"], reply.keys() & {"ended", "cleared"}) == ("tripeaks/practice", set())
