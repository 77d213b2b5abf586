"""Rooms for tests: a seat over a real WebSocket, and states without a server."""

import json

from limits import RateLimitItemPerSecond
from websockets.sync.client import connect

from ridgeline.coach.task import finish
from ridgeline.server.config import Pace
from ridgeline.server.rooms.connections import VERSION
from ridgeline.server.rooms.game import DEALER
from ridgeline.server.rooms.state import RoomState
from ridgeline.server.rooms.tricks import TricksGame

QUICK = Pace(bot=0, pause=0, scores=0)


class Seat:
    def __init__(self, server, ticket, language="en", **options):
        self.ticket, self.code, self.heard, self.state = ticket, ticket["code"], [], {}
        address = f"ws{server.url[4:]}/api/tables/socket?language={language}"
        self.socket = server.keep(
            connect(address, proxy=None, close_timeout=1, max_queue=None, **options)
        )
        self.socket.send(json.dumps({"version": VERSION, **ticket}))

    @classmethod
    def at_new_table(cls, server, game="hearts", name="Host", **options):
        fields = {"game": game, "nickname": name, "options": options}
        ticket = server.client().post("/api/tables/new", json=fields).raise_for_status().json()
        return cls(server, ticket).welcomed()

    @classmethod
    def joining(cls, server, code, name):
        joined = server.client().post("/api/tables/join", json={"code": code, "nickname": name})
        return cls(server, joined.raise_for_status().json()).welcomed()

    def hear(self):
        self.heard.append(self.socket.recv(timeout=30))
        message = json.loads(self.heard[-1])
        if "step" in message:
            self.state = message
        return message

    def welcomed(self):
        while "welcome" not in (message := self.hear()):
            assert "error" not in message, message
        self.welcome = message["welcome"]
        return self

    def sees(self, condition):
        while not condition(self.state):
            self.hear()
        return self

    def at_step(self, step):
        return self.sees(lambda state: state["step"] >= step)

    def say(self, text):
        """Returns the refusal's code, or None."""
        self.socket.send(text)
        while "answers" not in (message := self.hear()):
            pass
        return message.get("error", {}).get("code")

    def do(self, action, **fields):
        return self.say(json.dumps({"do": action, "id": 1, "step": self.state["step"], **fields}))

    def admits(self):
        """Gives whoever asks the first seat on offer."""
        request = self.sees(lambda state: "requests" in state).state["requests"][0]
        assert self.do("admit", player=request["player"], seat=request["seats"][0][0]) is None

    def last_message(self):
        while not (message := self.hear()).get("last"):
            pass
        return message

    def choice(self):
        return choice(self.state)


def choice(state):
    """A legal move, if the room waits for one from this seat."""
    match = state.get("match", {})
    cards = [
        held["card"] for held in match.get("hand", []) if held.get("legal", match.get("choose"))
    ]
    if cards:
        return " ".join(cards[: match.get("choose") or 1])
    return match["buttons"][-1][0] if match.get("buttons") else None


def empty_room(game="spades", **options):
    return RoomState.new(TricksGame, game, options)


def finished(state, *people):
    """These seats make their own moves, and bots make the others'."""
    while not state.game.is_over:
        seat = next(iter(state.game.waiting()), DEALER)
        if seat in people:
            state = state.played(
                seat, state.step, finish(state.game.bot_move(seat, "middle", 0)), 1
            )
        else:
            state = state.after_automatic_move(seat, 1)
    return state


def four(server, game="hearts", **options):
    host = Seat.at_new_table(server, game, **options)
    seats = [host, *(Seat.joining(server, host.code, f"Guest {n}") for n in range(3))]
    host.do("start")
    return [seat.at_step(1) for seat in seats]


def play(seats, moves):
    for _ in range(moves):
        step = max(seat.state["step"] for seat in seats)
        mover = next(seat for seat in seats if seat.at_step(step).choice())
        assert mover.do("move", move=mover.choice()) is None
    return [seat.at_step(mover.state["step"]) for seat in seats]


def lift_message_limit(monkeypatch):
    monkeypatch.setattr(
        "ridgeline.server.rooms.connections.MESSAGE_RATE", RateLimitItemPerSecond(10**6)
    )


def always_deal(monkeypatch, cards):
    monkeypatch.setattr("ridgeline.server.rooms.tricks._shuffle", lambda: cards)
