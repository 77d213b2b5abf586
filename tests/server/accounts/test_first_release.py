"""Sync with the first release, in exchanges recorded with its real core and its real server."""

import json

import httpx

from device import Device, message, new_id
from known_games import DATA


def recording(name):
    return json.loads((DATA / f"formats/sync-1-{name}.json").read_text())


def test_its_device_gets_what_it_can_read_and_after_an_upgrade_the_rest(hosted):
    old, client = recording("old-device"), hosted.signed_up("ab")
    account, heads = client.who["id"], {None: None}
    client.post("/api/sync", json=message(account, old["held"], keeps_unknown=True))
    for exchange in old["exchanges"]:
        sent, accepted = exchange["message"], exchange["reply"]
        sent |= {"account": account, "head": heads[sent["head"]]}
        reply = client.post("/api/sync", json=sent).raise_for_status().json()
        heads[accepted["head"]] = reply["head"]
        for key in ("version", "after", "more", "results", "reset"):
            assert reply[key] == accepted[key]
    full = client.get("/api/account/export").json()["results"]
    assert full[:5] == old["held"], "the copies that it sent back have replaced nothing"

    device, state = Device(), old["profile"]["sync"]
    state |= {"account": account, "head": heads[state["head"]]}
    device.profile, device.results = old["profile"], {r["id"]: r for r in old["results"]}
    assert (len(device.results), device.tally()["Deals"]) == (4, "4")
    device.sync(client)
    assert device.results == {result["id"]: result for result in full}
    assert (device.tally()["Deals"], device.offer()["message"]["after"]) == ("6", 7)


class OldServer:
    def __init__(self, exchanges):
        self.exchanges = iter(exchanges)

    def post(self, route, json):
        exchange = next(self.exchanges)
        for key in ("version", "after", "head", "results"):
            assert json[key] == exchange["message"][key]
        request = httpx.Request("POST", route)
        return httpx.Response(exchange["status"], json=exchange["reply"], request=request)


def synced_with_old_server():
    old, device = recording("old-server"), Device()
    device.receive(old["held"]), device.sign_in(new_id())
    server = OldServer(old["exchanges"])
    assert (device.sync(server), device.sync(server)) == (2, 1)
    assert device.export()["results"] == old["held"]
    return device, old


def test_its_server_gets_what_it_can_read_and_after_an_upgrade_the_rest():
    device, old = synced_with_old_server()
    assert device.take(device.offer(), {**old["exchanges"][-1]["reply"], "keeps_unknown": True})
    assert device.offer()["message"]["results"] == old["held"]


def test_a_sign_out_keeps_what_its_server_could_not_take():
    device, old = synced_with_old_server()
    device.leave()
    assert [stash["file"]["results"] for stash in device.stashes.values()] == [old["held"]]
