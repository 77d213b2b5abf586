"""A room as a frozen value: its seating, its game, and each way in which the two change."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from ridgeline.coach.task import finish
from ridgeline.errors import BadInput, IllegalMove
from ridgeline.i18n import N_, _
from ridgeline.names import key_of
from ridgeline.play.game import CLOCK_LIMIT, LOG_LIMIT
from ridgeline.play.strengths import STRONGEST, USUAL, Strength
from ridgeline.profile.results import Outcome
from ridgeline.server.config import Pace
from ridgeline.server.rooms.game import DEALER, RoomGame
from ridgeline.server.rooms.refusals import Stale
from ridgeline.server.rooms.seat import FinishedGame, Seat
from ridgeline.server.rooms.seating import Seating

# A room stores a reaction's place here, so new ones go last.
REACTIONS = (
    N_("Hello!"),
    N_("Well played!"),
    N_("Ouch!"),
    N_("Thanks!"),
    N_("Sorry!"),
    N_("Good game!"),
)


@dataclass(frozen=True, kw_only=True)
class RoomState(Seating):
    game: RoomGame
    # By seat: how a bot plays that takes it in the lobby.
    bots: tuple[Strength, ...]
    # Names the decision that is open. Where all move at once, only the last moves it on.
    step: int = 0
    started: float = 0
    moved: float = 0
    reaction: tuple[int, int, int] | None = None  # a count, the seat, and which of REACTIONS

    @classmethod
    def new(
        cls,
        kind: type[RoomGame],
        game: str,
        options: Mapping[str, object],
        bots: Sequence[Strength] = USUAL,
    ) -> Self:
        """`bots` are for the seats after the first."""
        seats = (None,) * kind.seat_count
        return cls(game=kind.new(game, options), seats=seats, bots=(STRONGEST, *bots))

    @property
    def in_lobby(self) -> bool:
        return not self.game.log

    def with_option(self, by: int, key: str, value: object, now: float, pace: Pace) -> Self:
        self.check_manages(by, now, pace)
        return replace(self, game=self.game.new(self.game.id, {**self.game.options, key: value}))

    def with_usual_rules(self, by: int, now: float, pace: Pace) -> Self:
        self.check_manages(by, now, pace)
        return replace(self, game=self.game.new(self.game.id, {}))

    def with_bot(self, by: int, number: int, strength: Strength, now: float, pace: Pace) -> Self:
        self.check_manages(by, now, pace)
        if number >= len(self.seats):
            raise BadInput(_("There is no such seat."))
        return replace(self, bots=(*self.bots[:number], strength, *self.bots[number + 1 :]))

    def swapped(self, number: int, other: int, now: float, pace: Pace) -> Self:
        """The bot of an empty seat changes places with the player."""
        new, bots = super().swapped(number, other, now, pace), [*self.bots]
        bots[number], bots[other] = bots[other], bots[number]
        return replace(new, bots=tuple(bots))

    def strength_at(self, number: int) -> Strength:
        """A bot that stands in for a player is a strong one."""
        return self.bots[number] if self.at(number).bot else STRONGEST

    def with_game_started(self, by: int, now: float, pace: Pace) -> Self:
        """Starting a game with someone is accepting them."""
        self.check_manages(by, now, pace)
        state = self.with_each(
            lambda _number, seat: replace(
                seat, took_part=False, trusted=seat.trusted or seat in self.seats
            )
        )
        spare = self._spare_bot_names()
        names = iter(spare[len(spare) - self.seats.count(None) :])
        seats = tuple(seat or Seat(next(names), bot=True) for seat in state.seats)
        return replace(state, seats=seats, started=now)._dealt(now)

    def _spare_bot_names(self) -> list[str]:
        taken = {key_of(seat.name) for seat in self.seats if seat}
        return [name for name in self.game.bot_names if key_of(name) not in taken]

    def settled(self, now: float, pace: Pace) -> Self:
        """A bot also gives up its name to a player who has come in with it."""
        state = super().settled(now, pace)
        taken = {key_of(seat.name) for _number, seat in state.people()}
        for number, seat in enumerate(state.seats):
            if seat and seat.bot and key_of(seat.name) in taken:
                state = state.with_seat(number, replace(seat, name=state._spare_bot_names()[0]))
        return state

    def rematch(self, number: int) -> Self:
        """One player leaves the final scores. The first to do so opens the lobby."""
        seat, game = self.at(number), self.game
        if seat.last_game or self.in_lobby:
            return self.with_seat(number, replace(seat, last_game=None))
        if not game.is_over:
            raise IllegalMove(_("Finish this game first."))

        def at_scores(other: int, one: Seat) -> Seat:
            if one is seat or one.last_game:
                return one
            finished = FinishedGame(
                options=dict(game.options),
                log=[[mover, move] for mover, move in game.log],
                names=[each.name for each in self.seats if each],
                bots=[each.bot for each in self.seats if each],
                strengths=[*self.bots],
                seat=other,
            )
            return replace(one, last_game=finished)

        seats = tuple(one if one and one.token else None for one in self.with_each(at_scores).seats)
        return replace(self, seats=seats, game=game.new(game.id, game.options), started=0, moved=0)

    def reacted(self, number: int, which: int) -> Self:
        if which >= len(REACTIONS):
            raise BadInput(_("There is no such reaction."))
        count = self.reaction[0] + 1 if self.reaction else 1
        return replace(self, reaction=(count, number, which))

    def played(self, number: int, step: int, move: str, now: float) -> Self:
        if self.in_lobby:
            raise IllegalMove(_("The game has not started."))
        seat = self.at(number)
        if step != self.step or seat.last_game:
            raise Stale(_("The game has moved on since then."))
        if self.game.asks_for_deal(move):
            return self.with_seat(number, replace(seat, ready=True))
        return self.with_seat(number, replace(seat, took_part=True))._after(number, move, now)

    def after_automatic_move(self, number: int, now: float, move: str | None = None) -> Self:
        """Without a `move`, the bot chooses one with no effort."""
        if number == DEALER:
            return self._dealt(now)
        move = move or finish(self.game.bot_move(number, self.strength_at(number), 0))
        return self._after(number, move, now)

    def _dealt(self, now: float) -> Self:
        seats = tuple(seat and replace(seat, ready=False) for seat in self.seats)
        return replace(self, game=self.game.dealt(), seats=seats, step=self.step + 1, moved=now)

    def _after(self, number: int, move: str, now: float) -> Self:
        new = replace(self, game=self.game.after_move(number, move))
        if len(self.game.waiting()) == 1:
            new = replace(new, step=self.step + 1, moved=now)
        return new._with_outcomes(now) if new.game.is_over else new

    def _with_outcomes(self, now: float) -> Self:
        # One for each seat, so that a player who used two browsers is counted once after a sync.
        ids = [secrets.token_hex(12) for _seat in self.seats]

        def scored(number: int, seat: Seat) -> Seat:
            if not seat.took_part:
                return seat
            won, score = self.game.result(number)
            outcome: Outcome = {
                "id": ids[number],
                "game": self.game.id,
                "options": dict(self.game.options),
                "won": won,
                "score": score,
                "clock": min(max(0, round((now - self.started) * 1000)), CLOCK_LIMIT),
                "moves": min(sum(mover == number for mover, _move in self.game.log), LOG_LIMIT),
                "streak": 0,
                "undos": 0,
                "hints": 0,
                "repeat": False,
            }
            return replace(seat, outcome=outcome)

        return self.with_each(scored)
