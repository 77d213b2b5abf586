"""A table as a value: who sits where, the game so far, and every way that may change.

It has no clock, storage or sockets. Times are seconds since 1970, and come in as arguments.
"""

import json
import secrets
from dataclasses import dataclass, replace

from ridgeline.cards import DECK
from ridgeline.coach import bots
from ridgeline.errors import BadInput, IllegalMove, quoted
from ridgeline.games import rules_of
from ridgeline.games.options import Options
from ridgeline.games.tricks import DEAL, SEATS, Tricks, with_seat
from ridgeline.play.fields import Json, compact
from ridgeline.play.game import CLOCK_LIMIT, LOG_LIMIT
from ridgeline.play.names import key_of
from ridgeline.play.seat_view import BOT_NAMES
from ridgeline.server.config import Pace

REACTIONS = ("Hello!", "Well played!", "Ouch!", "Thanks!", "Sorry!", "Good game!")


class Full(BadInput):
    code = "full"


class SeatLost(BadInput):
    code = "seat-lost"


class Stale(IllegalMove):
    code = "stale"


@dataclass(frozen=True)
class Seat:
    name: str
    token: str | None = None  # its hash. A bot has none, nor has someone who has left
    bot: bool = False
    online: bool = False
    seen: float = 0
    arrived: float = 0  # when it last came online
    took_part: bool = False  # in this game. Without a move of one's own, there is no result
    ready: bool = False  # for the next hand
    outcome: Json | None = None  # of its last game, kept for a player who missed the end


def tricks_of(game: object) -> type[Tricks]:
    rules = rules_of(game)
    if not issubclass(rules, Tricks):
        raise BadInput(f"{rules.name} is played alone.")
    return rules


def _shuffle() -> tuple[str, ...]:
    return tuple(secrets.SystemRandom().sample(DECK, len(DECK)))


@dataclass(frozen=True)
class Table:
    game: str
    options: Options
    seats: tuple[Seat | None, ...] = (None,) * 4
    log: tuple[tuple[int, str], ...] = ()  # a seat and its move; or -1 and a hand's cards
    # Names the decision that is open. Passes are made at once, so only the last moves it on.
    step: int = 0
    started: float = 0
    moved: float = 0
    reaction: tuple[int, int, str] | None = None  # a count, the seat and its words
    # Not stored: these follow from the log.
    position: Tricks | None = None
    before: Tricks | None = None

    def to_text(self) -> str:
        stored = {**vars(self), "seats": [seat and vars(seat) for seat in self.seats]}
        del stored["position"], stored["before"]
        return compact(stored)

    @classmethod
    def read(cls, text: str, known: "Table | None" = None) -> "Table":
        """`known` is an earlier state of it, which spares replaying the moves that they share."""
        data = json.loads(text)
        log = tuple((seat, move) for seat, move in data.pop("log"))
        data["seats"] = tuple(seat and Seat(**seat) for seat in data["seats"])
        data["reaction"] = data["reaction"] and tuple(data["reaction"])
        table = cls(**data)
        if known and log[: len(known.log)] == known.log:
            table = replace(table, log=known.log, position=known.position, before=known.before)
        for seat, move in log[len(table.log) :]:
            table = table._logged(seat, move)
        return table

    def _logged(self, seat: int, move: str) -> "Table":
        if self.position is None:
            position = tricks_of(self.game).dealt(tuple(move.split()), self.options)
        elif seat < 0:
            position = self.position.next_hand(tuple(move.split()))
        else:
            position = self.position.after_move_of(seat, move)
        return replace(self, log=(*self.log, (seat, move)), position=position, before=self.position)

    def seat_of(self, token: str) -> int:
        for number, seat in enumerate(self.seats):
            if seat and seat.token == token:
                return number
        raise SeatLost("Your seat at this table has been given up.")

    def _with(self, number: int, seat: Seat | None) -> "Table":
        return replace(self, seats=with_seat(self.seats, number, seat))

    def people(self) -> list[tuple[int, Seat]]:
        return [(number, seat) for number, seat in enumerate(self.seats) if seat and not seat.bot]

    def away_from(self, seat: Seat, pace: Pace) -> float:
        """When its player counts as away. A killed process can't say that they have gone."""
        return seat.seen + pace.away + pace.beat * seat.online

    def joined(self, name: str, token: str, now: float, pace: Pace) -> "Table":
        """An empty seat, one that was given up, or one's own from a browser that is gone.

        Nicknames are no secret, so that last has to wait until its holder has been long away.
        """
        long_away = [n for n, s in self.people() if not s.token or s.seen + pace.lost <= now]
        own = [n for n, seat in self.people() if key_of(seat.name) == key_of(name)]
        empty = [number for number in SEATS if self.seats[number] is None]
        given_up = [n for n, s in self.people() if not s.token or (n in long_away and not self.log)]
        places = [n for n in own if n in long_away] + empty + given_up
        if own and own[0] not in long_away:
            wait = (
                f"If that is you, your seat comes free {pace.lost / 60:.0f} minutes after you left."
            )
            raise Full(f"Someone at this table is called {quoted(name)}. {wait}")
        if not places:
            bots_sit = len(self.people()) < 4
            raise Full(f"This table is full{': bots play until the rematch' * bots_sit}.")
        earlier = self.seats[own[0]] if own else None
        seat = replace(earlier or Seat(name), name=name, token=token, online=False, seen=now)
        return self._with(places[0], seat)

    def left(self, number: int) -> "Table":
        seat = self.seats[number]
        assert seat
        return self._with(number, Seat(seat.name) if self.position else None)

    def attended(self, tokens: set[str], now: float, *, online: bool = True) -> "Table":
        seats = (
            replace(s, online=online, seen=now, arrived=s.arrived if s.online else now)
            if s and s.token in tokens
            else s
            for s in self.seats
        )
        return replace(self, seats=tuple(seats))

    def _in_lobby(self) -> None:
        if self.position:
            raise IllegalMove("The game has started.")

    def swapped(self, number: int, other: int) -> "Table":
        self._in_lobby()
        return self._with(number, self.seats[other])._with(other, self.seats[number])

    def with_option(self, key: str, value: object) -> "Table":
        self._in_lobby()
        return replace(
            self, options=tricks_of(self.game).with_defaults({**self.options, key: value})
        )

    def begun(self, now: float) -> "Table":
        self._in_lobby()
        taken = {key_of(seat.name) for _, seat in self.people()}
        spare = [name for name in BOT_NAMES if key_of(name) not in taken]
        names = iter(spare[len(spare) - self.seats.count(None) :])
        seats = tuple(
            replace(seat, took_part=False) if seat else Seat(next(names), bot=True)
            for seat in self.seats
        )
        return replace(self, seats=seats, started=now).dealt(now)

    def dealt(self, now: float) -> "Table":
        seats = tuple(seat and replace(seat, ready=False) for seat in self.seats)
        return replace(
            self._logged(-1, " ".join(_shuffle())), seats=seats, step=self.step + 1, moved=now
        )

    def in_lobby_again(self) -> "Table":
        if self.position and self.position.phase != "over":
            raise IllegalMove("Finish this game first.")
        seats = tuple(seat if seat and seat.token else None for seat in self.seats)
        return Table(self.game, self.options, seats, step=self.step, reaction=self.reaction)

    def reacted(self, number: int, which: int) -> "Table":
        count = self.reaction[0] + 1 if self.reaction else 1
        return replace(self, reaction=(count, number, REACTIONS[which]))

    def played(self, number: int, step: int, move: str, now: float) -> "Table":
        seat = self.seats[number]
        if self.position is None or seat is None:
            raise IllegalMove("The game has not started.")
        if step != self.step:
            raise Stale("The game has moved on since then.")
        if move == DEAL and self.position.phase == "scored":
            return self._with(number, replace(seat, ready=True))
        return self._with(number, replace(seat, took_part=True))._after(number, move, now)

    def _after(self, number: int, move: str, now: float) -> "Table":
        assert self.position
        new = self._logged(number, move)
        assert new.position
        others_still_pass = len(self.position.waiting()) > 1
        if not others_still_pass:
            new = replace(new, step=self.step + 1, moved=now)
        return new._ended(now) if new.position and new.position.phase == "over" else new

    def _ended(self, now: float) -> "Table":
        position, table = self.position, self
        assert position
        for number, seat in self.people():
            if not seat.took_part:
                continue
            outcome = {
                "id": secrets.token_hex(12),
                "game": self.game,
                "options": dict(self.options),
                "won": number in position.winners(),
                "score": position.scores[number],
                "clock": min(max(0, round((now - self.started) * 1000)), CLOCK_LIMIT),
                "moves": min(sum(mover == number for mover, _ in self.log), LOG_LIMIT),
                **{"streak": 0, "undos": 0, "hints": 0, "repeat": False},
            }
            table = table._with(number, replace(seat, outcome=outcome))
        return table

    def due(self, pace: Pace, served: float, opened: float) -> tuple[float, int] | None:
        """When the table next moves by itself, and for which seat; -1 is for dealing.

        Nobody counts as away before the server began, at `served`, nor as idle before someone was
        here to wait for them, from `opened`.
        """
        position, people = self.position, [seat for _, seat in self.people() if seat.token]
        if position is None or position.phase == "over":
            return None
        if position.phase == "scored":
            reading = any(seat.online and not seat.ready for seat in people)
            return self.moved + (pace.scores if reading else 0), -1
        gathering = position.tricks and not position.trick.cards
        soonest, times = self.moved + pace.bot + pace.trick * bool(gathering), []
        for number in position.waiting():
            seat = self.seats[number]
            if not (seat and seat.token):
                times.append((soonest, number))
                continue
            when = max(soonest, self.away_from(seat, pace), served + pace.away)
            if waiting := [other.arrived for other in people if other.online and other is not seat]:
                when = min(when, max(self.moved, opened, min(waiting)) + pace.idle)
            times.append((when, number))
        return min(times)

    def moved_on(self, number: int, now: float) -> "Table":
        assert self.position
        if number < 0:
            return self.dealt(now)
        return self._after(number, bots.move_for(self.position, number), now)
