"""Hearts and Spades as the game of a room. The dealer logs each hand's cards, and END."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from ridgeline.api.seat_view import BOT_NAMES, Match, Player, seat_view, told
from ridgeline.cards import DECK
from ridgeline.coach import bots
from ridgeline.coach.task import Task
from ridgeline.errors import BadInput
from ridgeline.games import rules_of
from ridgeline.games.tricks import DEAL, END, SEATS, Tricks
from ridgeline.i18n import _
from ridgeline.server.rooms.game import DEALER, RoomGame


def _rules_of(game: str) -> type[Tricks]:
    rules = rules_of(game)
    if not issubclass(rules, Tricks):
        raise BadInput(_("{game} is played alone.", game=_(rules.name)))
    return rules


def _shuffle() -> tuple[str, ...]:
    return tuple(secrets.SystemRandom().sample(DECK, len(DECK)))


@dataclass(frozen=True)
class TricksGame(RoomGame):
    seat_count = len(SEATS)
    bot_names = BOT_NAMES

    # After the log's last entry, and before it.
    now: Tricks | None = None
    before: Tricks | None = None

    @property
    def position(self) -> Tricks:
        assert self.now
        return self.now

    @classmethod
    def new(cls, game: str, chosen: Mapping[str, object]) -> Self:
        return cls(game, _rules_of(game).with_defaults(chosen))

    def with_entry(self, seat: int, move: str) -> Self:
        if self.now is None:
            position = _rules_of(self.id).dealt(tuple(move.split()), self.options)
        elif seat != DEALER:
            position = self.now.after_move_of(seat, move)
        elif move == END:
            position = self.now.after(END)
        else:
            position = self.now.next_hand(tuple(move.split()))
        return replace(self, log=(*self.log, (seat, move)), now=position, before=self.now)

    def after_move(self, seat: int, move: str) -> Self:
        game = self.with_entry(seat, move)
        return game.with_entry(DEALER, END) if game.position.out_of_hands else game

    def dealt(self) -> Self:
        return self.with_entry(DEALER, " ".join(_shuffle()))

    def waiting(self) -> list[int]:
        return self.position.waiting()

    @property
    def is_over(self) -> bool:
        return self.position.phase == "over"

    @property
    def needs_pause(self) -> bool:
        """A finished trick stays for a moment before it is gathered."""
        return bool(self.position.tricks) and not self.position.trick.cards

    def asks_for_deal(self, move: str) -> bool:
        return move == DEAL and self.is_between_hands

    def seen_by(self, seat: int) -> object:
        return self.position.observation(seat)

    def bot_move(self, seat: int, strength: bots.Strength, effort: float) -> Task[str]:
        return bots.move_for(self.position, seat, strength, effort)

    def rules_in_force(self) -> list[str]:
        return _rules_of(self.id).dealt(DECK, self.options).rules_in_force()

    def result(self, seat: int) -> tuple[bool, int]:
        return seat in self.position.winners(), self.position.scores[seat]

    def partner_of(self, seat: int) -> int | None:
        return (seat + 2) % 4 if _rules_of(self.id).has_partners(self.options) else None

    def view(self, seat: int, players: Sequence[Player]) -> Match:
        say = told(self.before, self.position, *self.log[-1], seat, players) if self.before else ""
        return seat_view(self.position, seat, players, say)
