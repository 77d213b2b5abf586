"""Results of a later release are kept whole, and count once they can be read."""

from dataclasses import replace

import pytest

from device import Device, Refused, later_results, new_id, some_results
from ridgeline.games import GAMES
from ridgeline.games.options import Option
from ridgeline.profile.results import Result, for_first_release, merge

JOKERS = Option("jokers", "Jokers", 0, {0: "None", 2: "Two"})


@pytest.fixture
def upgrade(monkeypatch):
    def add_an_option_and_a_scoring():
        rules = GAMES["tripeaks"]
        offers = [
            replace(o, choices={**o.choices, "casino": "Casino"}) if o.key == "scoring" else o
            for o in rules.offers
        ]
        monkeypatch.setattr(rules, "offers", (*offers, JOKERS))

    return add_an_option_and_a_scoring


def test_they_are_imported_and_exported_untouched_and_counted_after_an_upgrade(upgrade):
    device, results = Device(), [*later_results().values()]
    device.receive(results)
    assert (device.export()["results"], device.aside) == (results, {})
    assert device.tally()["Deals"] == "2"
    upgrade()
    assert device.tally()["Deals"] == "4"


def test_a_reset_covers_them_too(upgrade):
    device = Device()
    device.receive([later_results()["option"]]), device.reset_tally(), upgrade()
    assert device.tally()["Deals"] == "0"


def test_they_pass_through_the_server_untouched(server):
    client, results = server.signed_up(new_id()), [*later_results().values()]
    one, other = Device(), Device()
    one.receive(results)
    for device in (one, other):
        device.sign_in(client.who["id"]), device.sync(client)
    assert (
        other.export()["results"] == client.get("/api/account/export").json()["results"] == results
    )


@pytest.mark.parametrize("later", [{"layout": "cave"}, {"face_up": True}, {"scoring": "arcade"}])
def test_a_later_option_at_its_default_is_left_out_for_the_first_release(later):
    (usual,) = some_results(1)
    usual["options"] = GAMES["tripeaks"].with_defaults({})
    plain = {**usual, "options": {"scoring": "streak", "timed": False}}
    other = {**usual, "options": usual["options"] | later}
    assert (for_first_release(usual), for_first_release(other)) == (plain, None)
    assert for_first_release({**usual, "clock": "long"}) is None
    assert merge([Result.read(usual)], [Result.read(plain)]) == []


@pytest.mark.parametrize("value", [float("nan"), 2**53, 10**400, [[[[[[[[[]]]]]]]]]])
@pytest.mark.parametrize("kind", ["field", "game"])
def test_a_value_that_a_browser_would_not_keep_is_refused(kind, value):
    with pytest.raises(Refused, match="can't be stored"):
        Device().receive([{**later_results()[kind], "stars": value}])
