"""The limits of `/api/play`: they bound what one address can cost, and lie above real use."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from typing import TypedDict

from device import export_of, outline, some_results
from known_games import played
from ridgeline.api import dispatch
from ridgeline.play.game import LOG_LIMIT
from ridgeline.server.http import play_queue
from servers import Server

TALLY = {"op": "tally"}


class NoFields(TypedDict):
    pass


def longest_save():
    save = json.loads(played("tripeaks", 1, []).save())
    return json.dumps({**save, "log": [["3C", 0], ["undo", 0]] * (LOG_LIMIT // 2)})


def test_a_request_may_hold_two_of_the_longest_deals_but_no_more(client, tmp_path):
    def importing(count):
        deals = [{"save": longest_save(), "clock": 0}] * count
        query = {"source": {"list": "deals", "offset": 0, "limit": 100}}
        found = {"query": query, "source": deals}
        return {"op": "import", "source": outline(export_of(deals=deals)), "found": found}

    assert client.post("/api/play", json=importing(2)).json()["read"]["deals"] == ["tripeaks"]
    three = importing(3)
    assert client.post("/api/play", json=three).status_code == 413
    with Server(relay=tmp_path / "host") as desktop:
        assert desktop.client().post("/api/play", json=three).status_code == 200


def test_a_bracket_in_a_save_is_no_step(client):
    save = json.dumps({**json.loads(played("tripeaks", 1, []).save()), "note": "[" * 50_000})
    assert client.post("/api/play", json={"op": "pause", "save": save}).status_code == 200


def test_an_address_that_has_used_its_processor_time_is_refused_and_others_are_not(monkeypatch):
    monkeypatch.setattr(play_queue, "CPU_MS_PER_MINUTE", 20)
    with Server(trusted_proxies="127.0.0.1") as server:
        greedy, other = (server.client(headers={"x-forwarded-for": f"192.0.2.{n}"}) for n in (1, 2))
        assert greedy.post("/api/play", json={"op": "pause", "save": longest_save()}).is_success
        assert greedy.post("/api/play", json=TALLY).status_code == 429
        assert other.post("/api/play", json=TALLY).status_code == 200


def test_even_the_cheapest_requests_use_the_share_up(monkeypatch):
    monkeypatch.setattr(play_queue, "CPU_MS_PER_MINUTE", 5 * play_queue.LEAST_CHARGE_MS)
    with Server() as server:
        client = server.client()
        assert [client.post("/api/play", json=TALLY).status_code for _ in range(6)][-1] == 429


def test_large_requests_are_capped_and_a_move_does_not_wait_for_them(server, monkeypatch):
    release = threading.Event()

    def slow(request: NoFields):
        return {"done": release.wait(30)}

    monkeypatch.setitem(dispatch.OPERATIONS, "slow", slow)
    client, large = server.client(), {"op": "slow", "padding": " " * 50_000}
    count = play_queue.LARGE_AT_ONCE_PER_ADDRESS + 1
    with ThreadPoolExecutor(count) as pool:
        asked = [pool.submit(client.post, "/api/play", json=large) for _ in range(count)]
        assert next(as_completed(asked)).result().status_code == 429
        assert client.post("/api/play", json=TALLY).status_code == 200
        assert sum(one.done() for one in asked) == 1
        release.set()
    assert sum(one.result().is_success for one in asked) == count - 1


def test_a_long_history_is_summarised_page_after_page(client):
    found = {"query": {"page": [None, 400]}, "page": some_results(400)}
    page = json.dumps({"op": "tally", "profile": {"stale": True}, "found": found})
    assert all(client.post("/api/play", content=page).is_success for _ in range(50))
