"""What every solitaire provides. An instance is one frozen position of the game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Self

from ridgeline.cards import DECK
from ridgeline.errors import BadInput, quoted
from ridgeline.games.options import Option, Options, Value
from ridgeline.games.table import Point, Table

DRAW = "draw"

ScoreLines = list[tuple[str, int]]


@dataclass(frozen=True)
class Solitaire(ABC):
    id: ClassVar[str]
    name: ClassVar[str]
    offers: ClassVar[tuple[Option, ...]] = ()
    # Played in rounds: Play starts one, and running out of moves ends it for good.
    rounds: ClassVar[bool] = False

    cards: tuple[str, ...]
    options: Options

    @classmethod
    def deck(cls, options: Options) -> tuple[str, ...]:
        return DECK

    @classmethod
    def variant(cls, options: Options) -> str:
        """Names the rules as far as they decide whether a deal can be won."""
        return cls.id

    @classmethod
    @abstractmethod
    def dealt(cls, cards: tuple[str, ...], options: Options) -> Self:
        """The opening position."""

    @abstractmethod
    def legal_moves(self) -> list[str]: ...

    @abstractmethod
    def after(self, move: str) -> Self:
        """The next position. Raises IllegalMove, with the reason, unless the move is legal."""

    @property
    @abstractmethod
    def won(self) -> bool: ...

    @abstractmethod
    def score_lines(self, seconds: int) -> ScoreLines:
        """How the score is made: the lines add up to it."""

    @abstractmethod
    def table(self) -> Table: ...

    @abstractmethod
    def told(self, move: str, previous: Self) -> str:
        """The move that led here, as a sentence."""

    @abstractmethod
    def doing(self, move: str) -> str:
        """A legal move from here, as the subject of a sentence: "playing the 7 of hearts"."""

    @abstractmethod
    def uncovered(self) -> set[int]:
        """The face-up cards of the tableau on which nothing lies."""

    @abstractmethod
    def pointer(self, move: str) -> list[Point]:
        """For a legal move: what to pick up and, where there is a choice, where to put it."""

    def can_move(self) -> bool:
        return bool(self.legal_moves())

    def followers(self, move: str, *, safe_cards: bool) -> list[str]:
        """The moves that make themselves after `move` has led here."""
        return []

    def undone(self, previous: Self) -> Self:
        """The position that Undo leads to from here."""
        return previous

    def cheer(self, previous: Self) -> str | None:
        """Words for a move that deserves a celebration."""
        return None

    @property
    def untimed_score(self) -> int:
        """The score as if all the time in the world had passed: with no time bonus."""
        return sum(points for _, points in self.score_lines(10**9))

    @property
    def longest_streak(self) -> int:
        return 0

    @classmethod
    def rule_set(cls, options: Options) -> str | None:
        """The name that best scores are kept under; None when no score is kept."""
        return "standard"

    @classmethod
    def with_defaults(cls, chosen: Mapping[str, object]) -> dict[str, Value]:
        """Check a choice of options and fill in the rest."""
        known = [option.key for option in cls.offers]
        for key in chosen:
            if key not in known:
                has = f"Its options are {', '.join(known)}." if known else "It has none."
                raise BadInput(f"{cls.name} has no option {quoted(key)}. {has}")
        return {o.key: o.checked(chosen.get(o.key, o.default)) for o in cls.offers}
