"""What a solitaire provides beyond the rules of any game: its table, events, words and undo."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Self

from ridgeline.games.events import CardTurned, CardUncovered, Event
from ridgeline.games.rules import Rules
from ridgeline.games.table import Point, Table
from ridgeline.i18n import N_, _, ngettext, per_language

DRAW = "draw"
NO_STOCK = N_("This game has no stock.")


@per_language
def stock_label(left: int) -> str:
    return ngettext("Draw from the stock, {n} left", "Draw from the stock, {n} left", left)


@dataclass(frozen=True)
class Solitaire(Rules):
    move_cost: ClassVar[int] = 0  # what `score_lines` takes for every move; it is not announced

    @abstractmethod
    def table(self) -> Table: ...

    @abstractmethod
    def told(self, move: str, previous: Self) -> str:
        """The move that led here, as a sentence."""

    @abstractmethod
    def instruction(self, move: str) -> str:
        """A legal move from here, verb first: "play the 7 of hearts"."""

    def doing(self, move: str) -> str:
        """The same as a noun, for a blank inside a sentence: "playing the 7 of hearts"."""
        return _("choosing “{instruction}”", instruction=self.instruction(move))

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

    def events(self, previous: Self) -> list[Event]:
        """What has happened since `previous`: one move earlier, or one move and its followers."""
        uncovered = sorted(self.uncovered() - previous.uncovered())
        return [
            *[CardTurned(key, self.cards[key]) for key in self.cards_turned(previous)],
            *[CardUncovered(key, self.cards[key]) for key in uncovered],
            *self.milestones(previous),
        ]

    def cards_turned(self, previous: Self) -> list[int]:
        """The cards of the tableau that have turned face up."""
        return []

    def milestones(self, previous: Self) -> list[Event]:
        """The events that are about more than one card."""
        return []

    def cheer(self, previous: Self) -> str | None:
        """Words for a move that deserves a celebration."""
        return next(filter(None, map(self.cheer_for, self.milestones(previous))), None)

    def cheer_for(self, event: Event) -> str | None:
        return None

    @property
    def cards_left(self) -> int:
        """Those still to be cleared, or to go home."""
        piles = [] if self.won else self.table()["piles"]
        return sum(len(pile["cards"]) for pile in piles if not pile.get("home"))

    @property
    def untimed_score(self) -> int:
        """The score as if all the time in the world had passed: with no time bonus."""
        return sum(points for _label, points in self.score_lines(10**9))
