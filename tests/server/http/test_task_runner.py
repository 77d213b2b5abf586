"""The coach on the server: progress, its budget and rate, and stopping."""

import json
import threading
import time
from contextlib import ExitStack
from typing import TypedDict

import pytest

from known_games import played, winning_moves
from ridgeline.api import dispatch
from ridgeline.api.against_bots import BotMovesRequest
from ridgeline.server import load
from ridgeline.server.http import task_runner
from servers import Server, until

HINT = {"op": "hint", "save": played("tripeaks", 1, []).save()}


class NoFields(TypedDict):
    pass


@pytest.fixture
def own():
    with Server() as server:
        yield server.client()


@pytest.fixture
def endless(monkeypatch):
    """Makes the hint a task without end. The event is set when it is dropped."""
    dropped = threading.Event()

    def task(request: NoFields):
        try:
            while True:
                yield 0.5
        finally:
            dropped.set()

    monkeypatch.setitem(dispatch.TASKS, "hint", task)
    return dropped


def test_a_task_reports_its_progress_and_then_its_answer(client, monkeypatch):
    monkeypatch.setattr(task_runner, "TURN_SECONDS", 0.002)
    request = {"op": "par", "save": played("tripeaks", 2, winning_moves("tripeaks")).save()}
    *progress, answer = map(json.loads, client.post("/api/think", json=request).text.splitlines())
    assert len(progress) > 1
    assert progress == sorted(progress)
    assert "Best possible" in dict(answer["facts"])


def test_moves_are_answered_during_a_task_which_stops_when_nobody_listens(own, endless):
    with own.stream("POST", "/api/think", json=HINT) as response:
        lines = response.iter_lines()
        assert next(lines) == "0.5"
        assert own.post("/api/play", json={**HINT, "op": "move", "move": "3C"}).json()["view"]
        assert not endless.is_set()
    until(endless.is_set, 20)


def test_a_task_past_the_budget_is_refused(own, endless, monkeypatch):
    monkeypatch.setattr(task_runner, "BUDGET_SECONDS", 0.1)
    assert "more work than" in own.post("/api/think", json=HINT).text


def test_time_spent_waiting_for_the_processor_is_not_taken_from_the_budget(own, monkeypatch):
    def kept_waiting(request: NoFields):
        for _ in range(4):
            time.sleep(task_runner.TURN_SECONDS)  # as when other threads have the interpreter
            yield 0.5
        return {"say": "Done."}

    monkeypatch.setitem(dispatch.TASKS, "hint", kept_waiting)
    monkeypatch.setattr(task_runner, "BUDGET_SECONDS", 2 * task_runner.TURN_SECONDS)
    assert own.post("/api/think", json=HINT).text.endswith('{"say":"Done."}\n')


def test_an_address_has_eight_tasks_at_once(own, endless):
    with ExitStack() as stack:
        asked = [stack.enter_context(own.stream("POST", "/api/think", json=HINT)) for _ in range(9)]
        assert [response.status_code for response in asked] == [200] * 8 + [429]
    until(lambda: own.post("/api/think", json={"op": "none"}).status_code != 429)


def test_tasks_are_limited_per_minute(own, monkeypatch):
    monkeypatch.setattr(task_runner, "PER_MINUTE", 3)
    statuses = [own.post("/api/think", json=HINT).status_code for _ in range(8)]
    assert (statuses[:3], 429 in statuses) == ([200] * 3, True)


@pytest.mark.parametrize("body", ["", "[]", '{"op": "move"}', '{"op": "hint", "save": "{"}'])
def test_a_bad_request_gets_a_message(client, body):
    assert client.post("/api/think", content=body).json()["error"]["message"]


def test_bots_get_less_effort_the_more_tasks_run_and_are_never_refused(own, endless, monkeypatch):
    def tell_effort(request: BotMovesRequest):
        yield 0.5
        return {"effort": request["effort"]}

    def effort():
        lines = own.post("/api/think", json={"op": "botMoves", "save": ""}).text.splitlines()
        return json.loads(lines[-1])["effort"]

    monkeypatch.setitem(dispatch.TASKS, "botMoves", tell_effort)
    monkeypatch.setattr(load, "EASY_SHARE", 1)
    efforts = [effort()]
    with ExitStack() as stack:
        for _ in range(8):
            stack.enter_context(own.stream("POST", "/api/think", json=HINT))
            efforts.append(effort())
    assert efforts == sorted(efforts, reverse=True)
    assert (efforts[0], 25 in efforts or 13 in efforts, efforts[-1]) == (100, True, 0)
