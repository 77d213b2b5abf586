"""`handle`: links, purity, and bad input of every shape."""

import copy
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device import Device, ask, new_id, storage_requests
from known_games import DATA, played
from ridgeline.api import course
from ridgeline.api.dispatch import OPERATIONS, REQUEST_LIMIT, handle, handle_text
from ridgeline.cards import DECK
from ridgeline.play import cache

EXPORT = json.loads((DATA / "formats" / "export-1.json").read_text())


def test_the_same_request_gets_the_same_reply_cached_or_not():
    request = {"op": "move", "save": played("tripeaks", 1, ["3C"]).save(), "move": "draw"}
    first = handle(request)
    handle({"op": "undo", "save": first["save"], "clock": 99})
    assert handle(request) == first
    handle({"op": "open", "game": "tripeaks", "save": request["save"]})
    assert handle(request) == first


def test_the_cache_of_live_games_is_bounded(monkeypatch):
    for seed in range(cache.GAME_LIMIT + 20):
        ask("new", game="ridge", id=new_id(), seed=seed)
    assert len(cache._games) == cache.GAME_LIMIT
    monkeypatch.setattr(cache, "TEXT_LIMIT", 2000)
    long = cache.put(played("ridge", 1, ["draw", "undo"] * 70))
    assert [*cache._games] == [long]


def test_a_refused_move_stores_nothing():
    save = played("tripeaks", 1, []).save()
    assert ask("move", save=save, move="9D") == {"refused": "Only a 3 or a 5 goes on a 4."}


def test_a_link_resumes_its_own_deal_and_asks_before_replacing_another():
    device = Device()
    device.open(1)
    save = device.play("3C")["save"]
    same = device.send("open", link={"deal": "1", "utm_source": "mail"})
    assert (same["save"], "question" in same) == (save, False)
    for link in ({"deal": "2"}, {"deal": "1", "timed": "1"}):
        other = device.send("open", link=link)
        assert (other["save"], other["question"]["title"]) == (save, f"Open deal {link['deal']}?")
    assert not device.results


def test_ridge_waits_for_play_unless_a_link_names_the_deal():
    assert Device("ridge").open() == {}
    assert Device("ridge").open(7)["view"]["title"] == "Deal 7"


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ({"deal": "0"}, "no deal “0”"),
        ({"deal": "abc"}, "no deal “abc”"),
        ({"deal": "9" * 5000}, "no deal “999"),
        ({"deal": "1", "timed": "maybe"}, "“timed” can be off or on"),
    ],
)
def test_a_bad_link_says_what_is_wrong(link, message):
    assert (
        message
        in ask("open", game="tripeaks", link=link, id=new_id(), seed=1, today="2026-03-01")[
            "error"
        ]["message"]
    )


@pytest.mark.parametrize(
    "text",
    ["", "{", "[]", "null", '{"op": 3}', '{"op": "fly"}', "[" * 100_000, "9" * 5000, b"\xff\xfe{"],
    ids=range(9),
)
def test_a_malformed_request_gets_a_message(text):
    assert json.loads(handle_text(text))["error"]["message"].endswith(".")


def test_an_oversized_request_is_refused_with_the_limit():
    error = json.loads(handle_text(" " * (REQUEST_LIMIT + 1)))["error"]
    assert (error["code"], "2 MB" in error["message"]) == ("too-large", True)


def good_requests(op):
    if op in storage_requests():
        return storage_requests()[op]
    if op in course.OPERATIONS:
        at_hole = (DATA / "formats/save-1-course.json").read_text()
        return [{"save": at_hole, "id": new_id(), "seed": 3, "replace": True}]
    if op == "rival":
        link = {"challenge": (DATA / "formats/challenge-1.txt").read_text(encoding="utf-8").strip()}
        opened = ask("open", game="tripeaks", link=link, id=new_id(), seed=3, today="2026-02-03")
        return [{"save": opened["save"]}]
    if op == "botsMove":
        device = Device("spades")
        device.open(1), device.send("move", move="3")
        turn = device.view["botsTurn"]
        return [{"save": device.saves["spades"], "turn": turn, "moves": ["2", "nil", "4"]}]
    if op == "solver":
        entry = json.loads((DATA / "formats/solver-1.json").read_text())
        named = {"played": [32], "card": {"place": 0, "rank": "3"}, "goal": "score:40"}
        chosen = {"game": "ridge", "options": {"wrap": True}, "action": "restart"}
        typed = {"game": "freecell", "text": " ".join(DECK)}
        return [{"entry": entry, "change": change} for change in (named, chosen, typed)]
    save = played("tripeaks", 1, ["3C", "draw"]).save()
    request = {
        **{"game": "tripeaks", "save": save, "move": "draw", "clock": 5, "key": "sound"},
        **{"id": new_id(), "seed": 3, "link": {"deal": "4", "timed": "on"}},
        **{"moves": ["3C", "4C"], "at": 1, "today": "2026-02-03"},
        **{"settings": EXPORT["settings"], "text": json.loads(save)["cards"]},
    }
    return [request]


def places(value):
    """Every (container, key) inside a JSON value."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


junk = st.sampled_from(
    [None, True, -1, 0, 2**70, 1.5, float("nan"), "", "x", "\ud800", "draw", [], [[]], {}, {"a": 1}]
)


@pytest.mark.parametrize("op", OPERATIONS)
@settings(max_examples=50)
@given(data=st.data())
def test_no_damage_to_a_request_raises(op, data):
    request = {**copy.deepcopy(data.draw(st.sampled_from(good_requests(op)))), "op": op}
    assert "error" not in handle(copy.deepcopy(request))
    request["save"] = json.loads(request.get("save", "{}"))
    container, key = data.draw(st.sampled_from([*places(request)]))
    container[key] = copy.deepcopy(data.draw(junk))
    request["save"] = json.dumps(request["save"])
    reply = json.loads(handle_text(json.dumps(request)))
    assert "error" not in reply or reply["error"]["message"].encode()
