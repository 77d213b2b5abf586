"""Results of a later release are kept whole, and count once they can be read."""

from dataclasses import replace

import pytest

from device import Device, Refused, later_results, new_id, some_results
from ridgeline.games import GAMES
from ridgeline.games.options import Option
from ridgeline.profile.results import Result, for_first_release, merge

LAYOUT = Option("layout", "Layout", "three-peaks", {"three-peaks": "Peaks", "diamonds": "Diamonds"})


@pytest.fixture
def upgrade(monkeypatch):
    def add_a_layout_and_a_scoring():
        rules = GAMES["tripeaks"]
        offers = [
            replace(o, choices={**o.choices, "arcade": "Arcade"}) if o.key == "scoring" else o
            for o in rules.offers
        ]
        monkeypatch.setattr(rules, "offers", (*offers, LAYOUT))

    return add_a_layout_and_a_scoring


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


def test_a_later_option_at_its_default_is_left_out_for_the_first_release(upgrade):
    upgrade()
    (plain,) = some_results(1)
    usual, other = ({**plain, "options": plain["options"] | {"layout": v}} for v in LAYOUT.choices)
    assert (for_first_release(usual), for_first_release(other)) == (plain, None)
    assert for_first_release({**usual, "clock": "long"}) is None
    assert merge([Result.read(usual)], [Result.read(plain)]) == []


@pytest.mark.parametrize("value", [float("nan"), 2**53, 10**400, [[[[[[[[[]]]]]]]]]])
@pytest.mark.parametrize("kind", ["field", "game"])
def test_a_value_that_a_browser_would_not_keep_is_refused(kind, value):
    with pytest.raises(Refused, match="can't be stored"):
        Device().receive([{**later_results()[kind], "stars": value}])
