"""What a room needs of the game that is played in it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from ridgeline.api.seat_view import Match, Player
from ridgeline.coach.task import Task
from ridgeline.games.options import Options
from ridgeline.play.strengths import Strength

# Stands for a seat in the log, where no player made the move.
DEALER = -1

Log = tuple[tuple[int, str], ...]  # each a seat and its move


@dataclass(frozen=True)
class RoomGame(ABC):
    """One frozen state of a game, which follows from these fields. It starts with a deal."""

    seat_count: ClassVar[int]
    bot_names: ClassVar[Sequence[str]]  # as many as seats

    id: str
    options: Options
    log: Log = ()

    @classmethod
    @abstractmethod
    def new(cls, game: str, chosen: Mapping[str, object]) -> Self:
        """Refuses a game that is not played in a room, and options that it doesn't have."""

    @abstractmethod
    def with_entry(self, seat: int, move: str) -> Self:
        """After one more entry of the log. Raises IllegalMove unless the rules allow it."""

    def with_entries(self, entries: Iterable[tuple[int, str]]) -> Self:
        game = self
        for seat, move in entries:
            game = game.with_entry(seat, move)
        return game

    @abstractmethod
    def after_move(self, seat: int, move: str) -> Self:
        """With whatever the rules make follow it."""

    @abstractmethod
    def dealt(self) -> Self:
        """With a new hand, from a secret shuffle."""

    @abstractmethod
    def waiting(self) -> list[int]:
        """The seats that have to move."""

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    @property
    def is_between_hands(self) -> bool:
        return not self.waiting() and not self.is_over

    @property
    @abstractmethod
    def needs_pause(self) -> bool:
        """Whether players need longer than usual to see what the last move did."""

    @abstractmethod
    def asks_for_deal(self, move: str) -> bool:
        """Whether the move only says that its player is ready for the next hand."""

    @abstractmethod
    def seen_by(self, seat: int) -> object:
        """All that a bot's move depends on."""

    @abstractmethod
    def bot_move(self, seat: int, strength: Strength, effort: float) -> Task[str]:
        """With no effort, it is quick enough to finish in place."""

    @abstractmethod
    def rules_in_force(self) -> list[str]:
        """Those that are not the usual ones, in words."""

    @abstractmethod
    def result(self, seat: int) -> tuple[bool, int]:
        """Whether the seat has won, and its score."""

    @abstractmethod
    def partner_of(self, seat: int) -> int | None: ...

    @abstractmethod
    def view(self, seat: int, players: Sequence[Player]) -> Match: ...
