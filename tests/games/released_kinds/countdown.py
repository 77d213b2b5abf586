"""Countdown: a game written against 96f0982 on `Solitaire`, with its abstract methods alone."""

from dataclasses import dataclass, replace
from typing import Self

from ridgeline.cards import name_of
from ridgeline.errors import IllegalMove
from ridgeline.games.options import Option, Options
from ridgeline.games.rules import ScoreLines
from ridgeline.games.solitaire import Solitaire
from ridgeline.games.table import CardView, Point, Table


@dataclass(frozen=True)
class Countdown(Solitaire):
    id = "countdown"
    name = "Countdown"
    offers = (Option("short", "Short game", False, note="Five cards win."),)

    taken: int = 0

    @classmethod
    def dealt(cls, cards: tuple[str, ...], options: Options) -> Self:
        return cls(cards, options)

    @property
    def won(self) -> bool:
        return self.taken == (5 if self.options["short"] else 10)

    def legal_moves(self) -> list[str]:
        return [] if self.won else [self.cards[self.taken]]

    def after(self, move: str) -> Self:
        if move not in self.legal_moves():
            raise IllegalMove("Take the top card.")
        return replace(self, taken=self.taken + 1)

    def score_lines(self, seconds: int) -> ScoreLines:
        return [("Taken", self.taken)]

    def told(self, move: str, previous: Self) -> str:
        return f"Took the {name_of(move)}."

    def instruction(self, move: str) -> str:
        return f"take the {name_of(move)}"

    def uncovered(self) -> set[int]:
        return {self.taken}

    def pointer(self, move: str) -> list[Point]:
        return [{"card": self.taken}]

    def table(self) -> Table:
        cards: list[CardView] = [
            {"key": key, "x": int(key < self.taken), "y": 0} for key in range(len(self.cards))
        ]
        top = self.cards[self.taken]
        cards[self.taken].update(card=top, label=name_of(top), move=top, legal=not self.won)
        return {
            "columns": 2,
            "rows": 1,
            "open": False,
            "piles": [
                {"id": "all", "label": "Cards", "zone": "board", "x": 0, "y": 0, "cards": cards}
            ],
            "digits": [self.taken],
            "figures": [],
        }
