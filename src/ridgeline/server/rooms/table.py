"""A table as a value: the game of tricks that its seats play, and every way that may change.

It has no clock, storage or sockets. Times are seconds since 1970, and come in as arguments.
"""

import json
import secrets
from dataclasses import dataclass, replace

from ridgeline.api.seat_view import BOT_NAMES, Player, seat_view
from ridgeline.cards import DECK
from ridgeline.coach import bots
from ridgeline.errors import BadInput, IllegalMove
from ridgeline.games import rules_of
from ridgeline.games.options import Options
from ridgeline.games.tricks import DEAL, END, Tricks
from ridgeline.json_fields import compact
from ridgeline.play.game import CLOCK_LIMIT, LOG_LIMIT
from ridgeline.profile.names import key_of
from ridgeline.server.config import Pace
from ridgeline.server.rooms.seating import Seat, Seating

REACTIONS = ("Hello!", "Well played!", "Ouch!", "Thanks!", "Sorry!", "Good game!")


class Stale(IllegalMove):
    code = "stale"


def tricks_of(game: object) -> type[Tricks]:
    rules = rules_of(game)
    if not issubclass(rules, Tricks):
        raise BadInput(f"{rules.name} is played alone.")
    return rules


def _shuffle() -> tuple[str, ...]:
    return tuple(secrets.SystemRandom().sample(DECK, len(DECK)))


@dataclass(frozen=True)
class Table(Seating):
    game: str
    options: Options
    log: tuple[tuple[int, str], ...] = ()  # a seat and its move; or -1 and a hand's cards, or END
    # Names the decision that is open. Passes are made at once, so only the last moves it on.
    step: int = 0
    started: float = 0
    moved: float = 0
    reaction: tuple[int, int, str] | None = None  # a count, the seat and its words
    # Not stored: these follow from the log.
    position: Tricks | None = None
    before: Tricks | None = None

    @property
    def in_lobby(self) -> bool:
        return self.position is None

    def to_text(self) -> str:
        stored = {**vars(self), **self.seating_to_json()}
        del stored["position"], stored["before"]
        return compact(stored)

    @classmethod
    def read(cls, text: str, known: "Table | None" = None) -> "Table":
        """`known` is an earlier state of it, which spares replaying the moves that they share."""
        data = json.loads(text)
        log = tuple((seat, move) for seat, move in data.pop("log"))
        data |= cls.read_seating(data)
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
        elif seat < 0 and move == END:
            position = self.position.after(END)
        elif seat < 0:
            position = self.position.next_hand(tuple(move.split()))
        else:
            position = self.position.after_move_of(seat, move)
        return replace(self, log=(*self.log, (seat, move)), position=position, before=self.position)

    def with_option(self, by: int, key: str, value: object, now: float, pace: Pace) -> "Table":
        self.check_manages(by, now, pace)
        return replace(
            self, options=tricks_of(self.game).with_defaults({**self.options, key: value})
        )

    def begun(self, by: int, now: float, pace: Pace) -> "Table":
        """Starting a game with someone is accepting them."""
        self.check_manages(by, now, pace)
        table = self.with_each(
            lambda _, seat: replace(
                seat, took_part=False, trusted=seat.trusted or seat in self.seats
            )
        )
        spare = self._spare_bot_names()
        names = iter(spare[len(spare) - self.seats.count(None) :])
        seats = tuple(seat or Seat(next(names), bot=True) for seat in table.seats)
        return replace(table, seats=seats, started=now).dealt(now)

    def _spare_bot_names(self) -> list[str]:
        taken = {key_of(seat.name) for seat in self.seats if seat}
        return [name for name in BOT_NAMES if key_of(name) not in taken]

    def settled(self, now: float, pace: Pace) -> "Table":
        """A bot also gives up its name to a player who has come in with it."""
        table = super().settled(now, pace)
        taken = {key_of(seat.name) for _, seat in table.people()}
        for number, seat in enumerate(table.seats):
            if seat and seat.bot and key_of(seat.name) in taken:
                table = table.with_seat(number, replace(seat, name=table._spare_bot_names()[0]))
        return table

    def dealt(self, now: float) -> "Table":
        seats = tuple(seat and replace(seat, ready=False) for seat in self.seats)
        return replace(
            self._logged(-1, " ".join(_shuffle())), seats=seats, step=self.step + 1, moved=now
        )

    def rematch(self, number: int) -> "Table":
        """One player leaves the final scores. The first to do so opens the lobby."""
        seat, position = self.at(number), self.position
        if seat.final_view or position is None:
            return self.with_seat(number, replace(seat, final_view=None))
        if position.phase != "over":
            raise IllegalMove("Finish this game first.")
        players = [Player(one.name, "bot" if one.bot else "") for one in self.seats if one]

        def reading(other: int, one: Seat) -> Seat:
            if one is seat or one.final_view:
                return one
            as_stored = json.loads(compact(seat_view(position, other, players)))
            return replace(one, final_view=as_stored)

        seats = tuple(one if one and one.token else None for one in self.with_each(reading).seats)
        return replace(self, seats=seats, log=(), position=None, before=None, started=0, moved=0)

    def reacted(self, number: int, which: int) -> "Table":
        count = self.reaction[0] + 1 if self.reaction else 1
        return replace(self, reaction=(count, number, REACTIONS[which]))

    def played(self, number: int, step: int, move: str, now: float) -> "Table":
        seat = self.seats[number]
        if self.position is None or seat is None:
            raise IllegalMove("The game has not started.")
        if step != self.step or seat.final_view:
            raise Stale("The game has moved on since then.")
        if move == DEAL and self.position.phase == "scored":
            return self.with_seat(number, replace(seat, ready=True))
        return self.with_seat(number, replace(seat, took_part=True))._after(number, move, now)

    def _after(self, number: int, move: str, now: float) -> "Table":
        assert self.position
        new = self._logged(number, move)
        assert new.position
        if new.position.out_of_hands:
            new = new._logged(-1, END)
        others_still_pass = len(self.position.waiting()) > 1
        if not others_still_pass:
            new = replace(new, step=self.step + 1, moved=now)
        return new._ended(now) if new.position and new.position.phase == "over" else new

    def _ended(self, now: float) -> "Table":
        position = self.position
        assert position
        # One for each seat, so that a player who used two browsers is counted once after a sync.
        ids = [secrets.token_hex(12) for _ in self.seats]

        def scored(number: int, seat: Seat) -> Seat:
            if not seat.took_part:
                return seat
            outcome = {
                "id": ids[number],
                "game": self.game,
                "options": dict(self.options),
                "won": number in position.winners(),
                "score": position.scores[number],
                "clock": min(max(0, round((now - self.started) * 1000)), CLOCK_LIMIT),
                "moves": min(sum(mover == number for mover, _ in self.log), LOG_LIMIT),
                **{"streak": 0, "undos": 0, "hints": 0, "repeat": False},
            }
            return replace(seat, outcome=outcome)

        return self.with_each(scored)

    def bot_plays_from(self, seat: Seat, pace: Pace) -> float:
        """Someone who is still reading the last game's scores is away from this one."""
        if seat.final_view:
            return min(seat.away_from(pace), self.started + pace.away)
        return seat.away_from(pace)

    def is_watched_by(self, tokens: set[str]) -> bool:
        return any(seat.token in tokens and not seat.final_view for seat in self.holders())

    def due(self, pace: Pace, served: float, opened: float) -> tuple[float, int] | None:
        """When the table next moves by itself, and for which seat; -1 is for dealing.

        Nobody counts as away before the server began, at `served`, nor as idle before someone was
        here to wait for them, from `opened`.
        """
        position, people = self.position, [seat for seat in self.holders() if not seat.final_view]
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
            when = max(soonest, self.bot_plays_from(seat, pace), served + pace.away)
            if waiting := [other.arrived for other in people if other.online and other is not seat]:
                when = min(when, max(self.moved, opened, min(waiting)) + pace.idle)
            times.append((when, number))
        return min(times)

    def moved_on(self, number: int, now: float) -> "Table":
        assert self.position
        if number < 0:
            return self.dealt(now)
        return self._after(number, bots.move_for(self.position, number), now)
