"""What an import changes, and the saves of finished deals."""

import json

import pytest

import ridgeline
from device import Device, Refused, export_of, new_id, some_results
from known_games import played
from ridgeline.api.profile import FINISHED_LIMIT


def importing(offered, waiting=None, results=()):
    """What becomes of an offered save."""
    device = Device()
    if waiting:
        device.deals["tripeaks"] = {"save": waiting, "clock": 0}
    answer = device.run("import", export_of(results, deals=[{"save": offered, "clock": 0}]))
    assert device.deals.get("tripeaks", {}).get("save") == (offered if answer["deals"] else waiting)
    return "busy" if answer["busy"] else "taken" if answer["deals"] else "skipped"


def test_an_imported_deal_never_costs_a_move():
    game = played("tripeaks", 1, ["3C"])
    short = game.save()
    game.play("draw")
    longer, untouched = game.save(), played("tripeaks", 2, []).save()
    counted = [{**some_results(1)[0], "id": game.deal.id}]
    assert {importing(short), importing(short, untouched), importing(longer, short)} == {"taken"}
    skipped = [(short, short), (short, longer), (untouched,), (short, None, counted)]
    assert {importing(*case) for case in skipped} == {"skipped"}
    other = played("tripeaks", 2, ["draw"]).save()
    assert {importing(short, other), importing(short, "{")} == {"busy"}


def test_a_daily_and_an_ordinary_deal_each_keep_their_place_in_an_export_and_a_stash():
    old, new, account = Device(), Device(), new_id()
    old.sign_in(account), old.open(1), old.play("draw")
    old.saves = {}
    old.open(daily="2026-02-10"), old.play("draw")
    waiting = dict(old.deals)
    assert new.run("import", old.export())["deals"] == len(waiting) == 2
    old.leave(), old.sign_in(account)
    assert new.deals == old.deals == waiting


def test_a_stash_opens_only_for_its_account_and_keeps_the_deal_whose_place_is_taken():
    device, account = Device(), new_id()
    device.sign_in(account), device.lose(), device.open(1), device.play("draw"), device.leave()
    device.open_stashes()
    assert (device.results, len(device.stashes)) == ({}, 1)
    device.open(2), device.play("draw"), device.sign_in(account)
    (stash,) = device.stashes.values()
    assert (len(device.results), stash["file"]["results"], len(stash["file"]["deals"])) == (
        1,
        [],
        1,
    )


def test_a_waiting_deal_of_later_rules_is_set_aside_and_the_rest_is_imported():
    save = json.dumps({**json.loads(played("ridge", 1, ["draw"]).save()), "options": {"jokers": 2}})
    device = Device()
    answer = device.run("import", export_of(some_results(2), deals=[{"save": save, "clock": 0}]))
    assert (answer["results"], [aside["data"] for aside in device.aside.values()]) == (2, [save])


def finished_deals(count):
    save = played("ridge", 1, ["draw"]).save()
    return [{"order": order, "id": new_id(), "save": save} for order in range(count)]


def test_a_finished_deal_keeps_its_whole_save_which_is_exported_but_not_synced():
    device, other = Device(), Device()
    device.sign_in(new_id()), device.open(1), device.play("3C", "undo", "draw"), device.send("new")
    for _ in range(2):
        other.run("import", device.export())
    (deal,) = other.finished.values()
    assert [entry for entry, _ in json.loads(deal["save"])["log"]] == ["3C", "undo", "draw"]
    assert [ridgeline.load(deal["save"]).deal.id] == [deal["id"]] == [*other.results]
    assert "3C" not in json.dumps(device.offer()["message"])
    device.reset_tally()
    assert device.finished == other.finished


def test_only_the_latest_finished_deals_are_kept():
    device, older = Device(), finished_deals(FINISHED_LIMIT + 60)
    device.lose()
    (own,) = device.finished.values()
    device.run("import", export_of(finished=older))
    assert [*device.finished.values()] == [own, *older[-(FINISHED_LIMIT - 1) :]]
    device.lose()
    assert (len(device.finished), min(device.finished)[0]) == (FINISHED_LIMIT, 62)


@pytest.mark.parametrize("change", [{"save": "{"}, {"save": None}, {"order": "1"}, {"id": "x"}])
def test_a_damaged_finished_deal_is_refused_and_nothing_is_imported(change):
    device = Device()
    with pytest.raises(Refused):
        device.run("import", export_of(some_results(1), finished=[finished_deals(1)[0] | change]))
    assert device.results == device.finished == {}
