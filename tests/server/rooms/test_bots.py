"""A room's bots: their strength by seat, and thinking that delays nobody."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from types import SimpleNamespace

import pytest

from ridgeline.coach import bots
from ridgeline.server import load
from ridgeline.server.config import Pace
from ridgeline.server.rooms import stored
from ridgeline.server.rooms.bot_runner import BotRunner
from ridgeline.server.rooms.refusals import NotAllowed
from ridgeline.server.rooms.room_bots import RoomBots
from ridgeline.server.rooms.state import RoomState
from ridgeline.server.rooms.tricks import TricksGame
from ridgeline.server.rooms.views import room_view
from room_clients import QUICK, Seat, empty_room, finished, four, play
from servers import Server, until

PACE = Pace()


def lobby(**options):
    room = RoomState.new(TricksGame, "spades", options, ("strong", "beginner", "middle"))
    return room.joined("A", "a", 0, PACE).joined("B", "b", 0, PACE).with_presence({"a", "b"}, 0)


def notes(room, token="a"):
    return [seat["note"] for seat in room_view(room, token, 1, PACE)["match"]["seats"]]


def test_strengths_are_shown_and_outlast_a_restart_and_a_rematch():
    room = lobby(target=200).with_game_started(0, 0, PACE)
    room = stored.read(stored.to_text(room), TricksGame)
    assert notes(room) == ["", "", "beginner bot", "average bot"]
    again = finished(room).rematch(0)
    assert room_view(again, "a", 1, PACE)["lobby"]["bots"][2:] == ["beginner", "middle"]
    changed = again.with_bot(0, 2, "strong", 1, PACE)
    assert notes(changed, "b") == ["", "beginner bot", "average bot", ""]
    assert notes(changed.with_game_started(0, 1, PACE))[2:] == ["strong bot", "average bot"]


def test_a_bot_changes_places_with_a_player_who_takes_its_seat():
    room = lobby().swapped(1, 2, 0, PACE).with_game_started(0, 0, PACE)
    assert notes(room) == ["", "beginner bot", "", "average bot"]


def test_a_bot_that_stands_in_for_a_player_is_strong():
    room = lobby().with_bot(0, 1, "beginner", 0, PACE).with_game_started(0, 0, PACE)
    assert (room.strength_at(1), room.left(1).strength_at(1)) == ("strong", "strong")
    assert room.strength_at(2) == "beginner"


def test_only_whoever_may_start_chooses_bots_and_rules():
    with pytest.raises(NotAllowed):
        lobby().with_bot(1, 2, "strong", 0, PACE)
    with pytest.raises(NotAllowed):
        lobby().with_usual_rules(1, 0, PACE)


def test_everyone_in_the_lobby_sees_the_rules_that_do_something_and_whether_seats_pair():
    room = lobby(partners=False, nil=0, blind_nil=True, least_bid=4)
    seen = room_view(room, "b", 0, PACE)["lobby"]
    assert (seen["rules"], seen["partners"]) == (["Each alone", "No nil"], False)
    seen = room_view(room.with_usual_rules(0, 0, PACE), "b", 0, PACE)["lobby"]
    assert (seen["rules"], seen["partners"]) == ([], True)


def test_with_each_alone_every_player_gets_a_result_of_their_own():
    room = lobby(partners=False, target=200).swapped(1, 2, 0, PACE).with_game_started(0, 0, PACE)
    room = finished(room, 0, 2)
    position = room.game.position
    assert [(room.at(n).outcome["won"], room.at(n).outcome["score"]) for n in (0, 2)] == [
        (position.winners() == [n], position.scores[n]) for n in (0, 2)
    ]
    assert room.rematch(0).game.options["partners"] is False


def test_a_strength_or_a_seat_that_there_is_not_is_refused():
    with Server() as server:
        fields = {"game": "hearts", "nickname": "A", "bots": ["strong", "wise", "strong"]}
        refused = server.client().post("/api/tables/new", json=fields).json()["error"]
        assert refused["message"] == "There is no bot of strength “wise”."
        host = Seat.at_new_table(server)
        assert host.do("bot", seat=4, strength="middle") == "bad-input"
        assert host.do("bot", seat=1, strength="wise") == "bad-input"
        assert host.do("bot", seat=1, strength="middle") is None
        assert host.state["lobby"]["bots"] == ["strong", "middle", "strong", "strong"]


@pytest.fixture
def endless(monkeypatch):
    """With any effort, a bot thinks for ever. The events are set when it begins and is dropped."""
    begun, dropped, move_for = threading.Event(), threading.Event(), bots.move_for

    def think(position, seat, strength, effort):
        if not effort:
            return (yield from move_for(position, seat, strength, effort))
        begun.set()
        try:
            while True:
                yield 0.5
        finally:
            dropped.set()

    monkeypatch.setattr(bots, "move_for", think)
    monkeypatch.setattr(load, "EASY_SHARE", 1)
    return begun, dropped


def efforts(server):
    return server.client().get("/healthz").json()["bots"]


def test_a_thinking_bot_holds_up_neither_its_room_nor_another_and_stops_when_all_leave(endless):
    begun, dropped = endless
    with Server(pace=replace(QUICK, bot=600, away=9000, idle=9000)) as server:
        host = Seat.at_new_table(server)
        host.do("start")
        until(begun.is_set)
        assert host.do("move", move=host.choice()) is None
        assert play(four(server, "spades"), 4)[0].state["match"]["phase"] == "playing"
        assert not dropped.is_set()
        host.socket.close()
        until(dropped.is_set)


def test_a_bot_that_has_not_decided_when_its_pause_ends_moves_without_thought(endless):
    with Server(pace=replace(QUICK, bot=0.05)) as server:
        host = Seat.at_new_table(server, "spades")
        host.do("start"), host.do("move", move="3"), host.at_step(5)
        assert efforts(server) == "1:0 0.5:0 0.25:0 0.125:0 0:3"


def test_a_bot_plays_the_move_that_it_has_decided_on(monkeypatch):
    def think(position, seat, strength, effort):
        yield 0.5
        return "13" if effort else "1"

    monkeypatch.setattr(bots, "move_for", think)
    monkeypatch.setattr(load, "EASY_SHARE", 1)
    with Server(pace=replace(QUICK, bot=0.5)) as server:
        host = Seat.at_new_table(server, "spades")
        host.do("start"), host.do("move", move="3"), host.at_step(3)
        assert host.state["match"]["say"] == "Ash bid 13."
        assert efforts(server).startswith("1:1 ")


def test_a_decision_outlasts_another_seats_pass_but_not_a_change_in_what_its_seat_sees():
    async def decide():
        runner = BotRunner(load.LoopLoad())
        thinking = RoomBots(runner)
        room = empty_room("hearts").joined("A", "a", 0, PACE).with_game_started(0, 0, PACE)
        thinking.think_for(room, [1])
        while (move := thinking.move_of(room, 1)) is None:
            await asyncio.sleep(0)
        assert move in room.game.position.moves_of(1)
        assert thinking.move_of(room.after_automatic_move(2, 0), 1) == move
        assert thinking.move_of(room.after_automatic_move(1, 0), 1) is None

    with ThreadPoolExecutor(1) as thread:  # browser tests leave a loop running in this one
        thread.submit(asyncio.run, decide()).result()


@pytest.fixture
def after_a_second(monkeypatch):
    """The load of a loop that has spent so much of it on other work, and on the bots."""

    def loop_load(busy, thought=0):
        clock = {"monotonic": 0, "thread_time": 0}
        readers = {name: partial(clock.get, name) for name in clock}
        monkeypatch.setattr(load, "time", SimpleNamespace(**readers))
        loop = load.LoopLoad()
        loop.share(), loop.leave_out(thought)
        clock.update(monotonic=1, thread_time=busy + thought)
        return loop

    return loop_load


def test_bots_rest_longer_as_other_work_leaves_them_less_of_the_loop(after_a_second):
    shares = [1 / (1 + after_a_second(busy).rest_after(1)) for busy in (0.05, 0.45, 0.9)]
    assert shares == pytest.approx([0.5, 0.1, 0.02])


def test_effort_falls_to_none_as_the_loop_gets_busy_or_decisions_wait(after_a_second):
    def effort(busy, thought=0, waiting=0):
        return after_a_second(busy, thought).effort(waiting)

    assert [effort(busy) for busy in (0.1, 0.4, 0.5, 0.6, 0.7, 1)] == [1, 0.5, 0.25, 0.125, 0, 0]
    assert [effort(0.1, waiting=n) for n in (3, 4, 12, 16)] == [1, 0.5, 0.125, 0]
    assert effort(0.1, thought=0.5) == 1
