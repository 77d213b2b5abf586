"""Past a limit on what a player keeps, the request is refused and what is stored stays usable."""

import json

import pytest

import ridgeline
from device import Device, Refused, new_id, some_results
from known_games import DATA, played
from ridgeline.api.dispatch import REQUEST_LIMIT
from ridgeline.api.storage import READ_LIMIT
from ridgeline.json_fields import LARGEST, compact
from ridgeline.profile.results import SIZE_LIMIT
from ridgeline.profile.sync_state import UNSENT_LIMIT

EXPORT = json.loads((DATA / "formats" / "export-1.json").read_text())


def unknown_settings(count, value=True, prefix="later"):
    entry = {"value": value, "counter": 1, "device": new_id()}
    return {"version": 1, "values": {f"{prefix}-{n}": entry for n in range(count)}}


def marks(count):
    return {new_id(): 1 for _ in range(count)}


def test_a_save_past_a_megabyte_is_refused():
    with pytest.raises(ridgeline.BadInput, match="limit of 1 MB"):
        ridgeline.load(played("ridge", 1, []).save().ljust(1_000_001))


def test_results_of_the_largest_size_still_fit_into_requests():
    results = [{**result, "note": ""} for result in some_results(2 * READ_LIMIT)]
    for result in results:
        result["note"] = "x" * (SIZE_LIMIT - len(compact(result)))
    device = Device()
    device.receive(results), device.sign_in(new_id())
    device.profile["sync"]["unsent"] = [result["id"] for result in results[-UNSENT_LIMIT:]]
    assert len(compact(device.offer()["message"])) < REQUEST_LIMIT
    assert device.receive(results) == []
    with pytest.raises(Refused, match="limit of 2,000 bytes"):
        device.receive([{**results[0], "note": results[0]["note"] + "x"}])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"settings": unknown_settings(200)}, "limit of 200"),
        ({"settings": unknown_settings(1, LARGEST + 2)}, "“value” should be from"),
        ({"reset": marks(1000)}, "at most 1,000 devices"),
        ({"deals": EXPORT["deals"] * 101}, "limit of 100"),
        ({"finished": [{}] * 1001}, "limit of 1,000"),
        ({"aside": [{}] * 1001}, "limit of 1,000"),
    ],
)
def test_an_import_that_would_take_a_device_past_a_limit_is_refused(change, cause):
    device = Device()
    device.settings, device.reset = unknown_settings(1, prefix="own"), marks(1)
    with pytest.raises(Refused, match=cause) as refused:
        device.run("import", {**EXPORT, **change})
    assert refused.value.error["about"] is None, "nothing that the device holds is to be set aside"


def test_settings_at_their_limit_can_still_be_changed():
    device = Device()
    device.settings = unknown_settings(200)
    device.change("sound", False), device.change("theme", "felt")
    assert len(device.settings["values"]) == 202


def test_the_results_of_too_many_devices_are_tallied_but_cannot_be_reset():
    device = Device()
    results = [{**result, "device": new_id()} for result in some_results(1100)]
    device.receive(results[:1000]), device.receive(results[1000:]), device.lose()
    assert (device.tally()["Deals"], len(device.summary["seen"])) == ("1,101", 1001)
    with pytest.raises(Refused, match="at most 1,000 devices"):
        device.reset_tally()
