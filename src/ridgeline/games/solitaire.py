"""What a solitaire provides beyond the rules of any game: its table, its words and undo."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Self

from ridgeline.games.rules import Rules
from ridgeline.games.table import Point, Table

DRAW = "draw"
NO_STOCK = "This game has no stock."


@dataclass(frozen=True)
class Solitaire(Rules):
    move_cost: ClassVar[int] = 0  # what `score_lines` takes for every move, which is then no news

    @abstractmethod
    def table(self) -> Table: ...

    @abstractmethod
    def told(self, move: str, previous: Self) -> str:
        """The move that led here, as a sentence."""

    @abstractmethod
    def instruction(self, move: str) -> str:
        """A legal move from here, verb first: "play the 7 of hearts"."""

    def doing(self, move: str) -> str:
        """The same as the subject of a sentence: "playing the 7 of hearts"."""
        verb, space, rest = self.instruction(move).partition(" ")
        return f"{verb.removesuffix('e')}ing{space}{rest}"

    @abstractmethod
    def uncovered(self) -> set[int]:
        """The face-up cards of the tableau on which nothing lies."""

    @abstractmethod
    def pointer(self, move: str) -> list[Point]:
        """For a legal move: what to pick up and, where there is a choice, where to put it."""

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
