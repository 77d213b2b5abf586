"""Syncing: devices and the real server, on both databases."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from httpx import HTTPStatusError
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from device import Device, Refused, message, new_id, some_results
from known_games import winning_moves
from ridgeline.server.accounts import routes, sync
from ridgeline.server.storage import backup
from ridgeline.server.storage.limits import Limit


def devices(client, count):
    made = [Device() for _ in range(count)]
    for device in made:
        device.sign_in(client.who["id"])
    return made


def held(client):
    return client.get("/api/account/export").json()["results"]


ACTS = [
    "play",
    "play",
    "share",
    "theme",
    "reset",
    "offer",
    "offer",
    "deliver",
    "deliver",
    "sync",
    "out",
]
steps = st.lists(
    st.tuples(st.sampled_from(ACTS), st.integers(0, 2), st.integers(0, 50)),
    min_size=15,
    max_size=40,
)


def test_any_order_repetition_or_loss_of_exchanges_ends_in_one_tally(hosted, monkeypatch):
    monkeypatch.setattr(routes, "SIGN_UPS", Limit("", 10**6, 1, ""))
    # Small pages, so that paging and the backlog are in play.
    for name in (
        "profile.sync_state.UNSENT_LIMIT",
        "api.sync.READ_LIMIT",
        "api.summary.READ_LIMIT",
        "server.accounts.sync.PAGE_LIMIT",
    ):
        monkeypatch.setattr(f"ridgeline.{name}", 4 if "PAGE" in name else 2)

    @settings(max_examples=20, suppress_health_check=list(HealthCheck))
    @given(steps)
    def check(steps):
        client = hosted.signed_up(new_id())
        three, offers, replies = devices(client, 3), [], []
        played = Device()
        for act, who, n in steps:
            device, other = three[who], three[who - 1]
            device.now = n * 1000
            if act == "play":
                device.lose(1 + n % 3)
            elif act == "share":  # one deal, finished differently on two devices
                device.open(2)
                other.saves = dict(device.saves)
                other.play("draw"), other.send("reviewed"), device.play(*winning_moves("tripeaks"))
            elif act == "theme":
                device.change("theme", ["felt", "dawn", "dusk"][n % 3])
            elif act == "reset":
                device.reset_tally()
            elif act == "offer":  # a new one, or an old one that arrives late or again
                offers.append((device, device.offer()))
                sender, offer = offers[-1 - n % 2 * (n % len(offers))]
                replies.append(
                    (sender, offer, client.post("/api/sync", json=offer["message"]).json())
                )
            elif act == "deliver" and replies:
                sender, *exchange = replies[n % len(replies)]
                sender.take(*exchange)
            elif act == "out":
                played.receive([*device.results.values()])
                device.leave(), device.sign_in(client.who["id"])
                replies = [reply for reply in replies if reply[0] is not device]
                offers = [offer for offer in offers if offer[0] is not device]
            elif act == "sync":
                device.sync(client)
        for device in three:
            played.receive([*device.results.values()])
        for device in three * 2:
            device.sync(client)
        for device in three:
            assert device.results == played.results
            assert device.tally() == three[0].tally()
            assert device.settings == three[0].settings
            assert (device.reset or {}) == (three[0].reset or {})
            assert device.summary in (None, device.rebuilt())

    check()


def test_a_history_travels_in_pages_and_after_that_only_what_is_new(hosted):
    client = hosted.signed_up("ab")
    old, new = devices(client, 2)
    old.receive(some_results(1000)), old.receive(some_results(200))
    assert (old.sync(client), new.sync(client)) == (4, 2)
    assert (new.tally(), new.tally()["Deals"]) == (old.tally(), "1,200")
    old.lose()
    for device, sent, got in ((old, 1, 0), (new, 0, 1)):
        offer = device.offer()["message"]
        reply = client.post("/api/sync", json=offer).json()
        assert (len(offer["results"]), len(reply["results"])) == (sent, got)


def test_the_settings_of_a_device_never_leave_it(hosted):
    client = hosted.signed_up("ab")
    one, other = devices(client, 2)
    one.change("sound", False), one.change("left-handed", True), one.change("theme", "felt")
    assert [*one.offer()["message"]["settings"]["values"]] == ["theme"]
    one.sync(client), other.sync(client)
    assert (len(one.settings["values"]), [*other.settings["values"]]) == (3, ["theme"])


HOUR = 3_600_000
YEARS = 60 * 365 * 24 * HOUR


def theme(device):
    return device.settings["values"]["theme"]["value"]


@pytest.mark.parametrize("earlier_syncs_first", [False, True])
@pytest.mark.parametrize("clocks", [(YEARS, YEARS), (2 * YEARS, YEARS), (YEARS, HOUR)])
def test_the_later_choice_wins_whatever_the_taps_and_the_clocks(
    server, clocks, earlier_syncs_first
):
    client = server.signed_up(new_id())
    earlier, later = devices(client, 2)
    earlier.now, later.now = clocks
    for value in ("dawn", "dusk", "dawn"):
        earlier.change("theme", value)
    later.now += HOUR
    later.change("theme", "felt")
    earlier.now, later.now = (clock + 2 * HOUR for clock in clocks)
    for device in [earlier, later, earlier] if earlier_syncs_first else [later, earlier, later]:
        device.sync(client)
    assert (theme(earlier), theme(later)) == ("felt", "felt")
    for one, other, value in ((earlier, later, "dusk"), (later, earlier, "dawn")):
        one.change("theme", value), one.sync(client), other.sync(client)
        assert theme(other) == value


def test_a_choice_made_during_a_sync_stands(server):
    client = server.signed_up(new_id())
    one, other = devices(client, 2)
    one.change("theme", "dawn")
    offer = one.offer()
    one.change("theme", "felt")
    assert one.take(offer, client.post("/api/sync", json=offer["message"]).json())
    assert theme(one) == "felt"
    one.sync(client), other.sync(client)
    assert theme(other) == "felt"


@pytest.mark.parametrize(
    ("cause", "unsynced", "kept"),
    [
        ("signed-out", False, (0, [], False, 2, 1)),
        ("signed-out", True, (1, ["calm"], True, 3, 1)),
        ("replaced", False, (2, ["theme"], True, 2, 1)),
        ("deleted", True, (0, [], False, 0, 1)),
    ],
)
def test_a_stash_keeps_only_what_the_server_lacks(server, cause, unsynced, kept):
    client = server.signed_up(new_id())
    (device,) = devices(client, 1)
    device.lose(2), device.change("theme", "felt"), device.reset_tally(), device.sync(client)
    if unsynced:
        device.lose(), device.change("calm", True), device.reset_tally()
    device.change("sound", False), device.send("new"), device.play("draw"), device.leave(cause)
    (stash,) = device.stashes.values()
    file = stash["file"]
    settings = [*file["settings"]["values"]] if file["settings"] else []
    amounts = len(file.get("finished", ())), len(file["deals"])
    assert (len(file["results"]), settings, bool(file["reset"]), *amounts) == kept
    assert stash["account"] == (None if cause == "deleted" else client.who["id"])
    assert ([*device.settings["values"]], device.tally()["Deals"]) == (["sound"], "0")


def test_results_brought_back_after_a_reset_count_once_on_every_device(server):
    client = server.signed_up(new_id())
    one, other = devices(client, 2)
    one.lose(), one.reset_tally(), one.lose(3)
    file = one.export()
    for _ in range(2):
        one.reset_tally(), one.sync(client), other.sync(client)
        assert other.tally()["Deals"] == "0"
        for device in (one, other):
            assert (device.run("import", file)["hidden"], device.tally()["Deals"]) == (3, "0")
            device.run("import", file, bringBack=True)
        one.sync(client), other.sync(client), one.sync(client)
        assert (one.tally()["Deals"], other.tally()["Deals"]) == ("3", "3")


def test_a_late_result_is_counted_without_starting_from_the_first(server):
    client, results = server.signed_up(new_id()), some_results(1300)
    late = results.pop(1250)
    (device,) = devices(client, 1)
    device.receive(results), device.sync(client)
    client.post("/api/sync", json=message(client.who["id"], [late]))
    device.sync(client)
    assert device.tally()["Deals"] == "1,300"
    assert device.requests[1]["found"]["page"][0]["order"] == 801


def test_a_device_sends_everything_again_to_a_server_that_has_lost_its_token(hosted):
    client = hosted.signed_up("ab")
    (device,) = devices(client, 1)
    device.lose(2), device.sync(client)
    assert (device.offer()["message"]["results"], device.state["due"]) == ([], False)
    with pytest.raises(HTTPStatusError, match="401"):
        device.sync(hosted.client())
    assert len(device.offer()["message"]["results"]) == 2


def test_devices_refill_a_restored_server_even_once_its_log_has_grown_again(
    hosted, new_database, tmp_path
):
    client = hosted.signed_up("ab")
    one, other = devices(client, 2)
    one.lose(2), one.sync(client), other.sync(client)
    backup.back_up(hosted.config.database, tmp_path / "backup")
    one.lose(2), one.change("theme", "felt"), one.sync(client)
    hosted.stop()
    backup.restore(tmp_path / "backup", restored := new_database())
    hosted.start(database=restored)
    other.lose(3), other.sync(client), one.sync(client), other.sync(client)
    assert (len(held(client)), other.tally()["Deals"], one.tally()["Deals"]) == (7, "7", "7")
    assert other.settings == one.settings


def test_what_is_malformed_oversized_or_newer_is_refused_whole(hosted):
    client, (good, other) = hosted.signed_up("ab"), some_results(2)
    theme = {"version": 1, "values": {"theme": {"value": "felt", "counter": 1, "device": new_id()}}}
    for changes, status, cause in [
        ({"results": [good, {**other, "score": "9"}]}, 400, "In the result 2, “score”"),
        ({"results": [good, {**other, "version": 2}]}, 409, "newer version"),
        ({"results": [good, 7]}, 400, "“results” is refused"),
        ({"results": [good] * 1001}, 413, "limit of 1,000"),
        ({"reset": {new_id(): 1 for _ in range(1001)}}, 413, "1,000 devices"),
        ({"version": 2}, 409, "newer version"),
        ({"settings": {"version": 2}}, 409, "newer version"),
        ({"reset": {"x": 1}}, 400, "not a device's id"),
        ({"after": -1}, 400, "“after” should be from"),
        ({"padding": " " * 2_000_000}, 413, "2 MB"),
    ]:
        sent = {**message(client.who["id"], [good], settings=theme), **changes}
        refused = client.post("/api/sync", json=sent)
        assert (refused.status_code, cause in refused.json()["error"]["message"]) == (status, True)
    stored = client.get("/api/account/export").json()
    assert (stored["results"], stored["settings"]["values"]) == ([], {})


def test_a_full_account_still_hands_out_results_and_the_device_keeps_its_own(hosted, monkeypatch):
    monkeypatch.setattr(sync, "QUOTA", 5)
    client = hosted.signed_up("ab")
    one, other = devices(client, 2)
    one.receive(some_results(5)), one.change("theme", "felt"), one.sync(client)
    other.lose(), other.change("calm", True)
    with pytest.raises(HTTPStatusError, match="413") as refused:
        other.sync(client)
    assert "at most 5 results" in refused.value.response.text
    assert (other.tally()["Deals"], len(held(client))) == ("6", 5)
    one.sync(client)
    assert [*one.settings["values"]] == [*other.settings["values"]] == ["calm", "theme"]
    monkeypatch.setattr(sync, "QUOTA", 6)
    other.sync(client)
    assert len(held(client)) == 6


def test_a_lone_result_is_stored_once_and_replaced_only_by_a_stronger(hosted):
    client, (lost,) = hosted.signed_up("ab"), some_results(1)
    won = {**lost, "won": True}
    sent = [message(client.who["id"], [result]) for result in (lost, lost, won, lost)]
    assert [client.post("/api/sync", json=one).json()["after"] for one in sent] == [1, 1, 2, 2]
    assert held(client) == [won]


def test_a_reply_from_a_newer_server_is_refused_and_moves_nothing_on():
    device = Device()
    device.sign_in(new_id()), device.lose()
    with pytest.raises(Refused, match="newer version"):
        device.take(device.offer(), {"version": 2})
    assert len(device.offer()["message"]["results"]) == 1


def test_no_account_reaches_anothers_data(hosted):
    owner, other, (result,) = hosted.signed_up("ab"), hosted.signed_up("cd"), some_results(1)
    head = owner.post("/api/sync", json=message(owner.who["id"], [result])).json()["head"]
    for client, status in ((other, 409), (hosted.client(), 401)):
        assert (
            client.post("/api/sync", json=message(owner.who["id"], [result])).status_code == status
        )
    assert other.post("/api/sync", json=message(other.who["id"], head=head)).json()["restart"]
    assert held(other) == []
    other.post("/api/sync", json=message(other.who["id"], [{**result, "won": True}]))
    assert held(owner) == [result]


def test_syncs_at_the_same_moment_lose_and_double_nothing(hosted):
    client, results = hosted.signed_up("ab"), some_results(40)
    with ThreadPoolExecutor(8) as pool:
        sent = [message(client.who["id"], results[n : n + 2]) for n in range(40)]
        assert {
            r.status_code for r in pool.map(lambda m: client.post("/api/sync", json=m), sent)
        } == {200}
    assert sorted(held(client), key=lambda result: result["order"]) == results


@pytest.mark.parametrize("head", ["", "x", "9" * 900, "².a", "5.a", "\0"])
def test_a_head_that_names_nothing_starts_the_device_over(server, head):
    client = server.signed_up(new_id())
    assert client.post("/api/sync", json=message(client.who["id"], head=head)).json()["restart"]


def test_an_account_may_sync_only_so_often(hosted, monkeypatch):
    monkeypatch.setattr(sync, "PER_MINUTE", 2)
    client = hosted.signed_up("ab")
    statuses = [
        client.post("/api/sync", json=message(client.who["id"])).status_code for _ in range(5)
    ]
    assert (statuses[:2], 429 in statuses) == ([200, 200], True)
