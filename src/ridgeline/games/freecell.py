"""FreeCell: every card is face up, and four cells hold one each."""

from dataclasses import dataclass
from typing import ClassVar, Self

from ridgeline.games.columns import Columns
from ridgeline.games.options import Options
from ridgeline.games.patience import CELL, FOUNDATIONS, Shift, in_columns
from ridgeline.games.rules import ScoreLines
from ridgeline.games.table import Figure

CELLS = tuple(f"{CELL}{number}" for number in range(1, 5))


@dataclass(frozen=True)
class FreeCell(Columns):
    id = "freecell"
    name = "FreeCell"
    rows = 10
    shelf: ClassVar[dict[str, float]] = {name: x for x, name in enumerate(CELLS + FOUNDATIONS)}

    @classmethod
    def dealt(cls, cards: tuple[str, ...], options: Options) -> Self:
        return cls(
            cards, options, {**in_columns([7] * 4 + [6] * 4), **dict.fromkeys(cls.shelf, ())}
        )

    @property
    def free_cells(self) -> int:
        return sum(not self.piles[cell] for cell in CELLS)

    def longest_run(self, target: str) -> int:
        gaps = sum(not self.piles[column] for column in self.columns() if column != target)
        return (self.free_cells + 1) << gaps

    def objection(self, card: str, shift: Shift) -> str | None:
        top = self.top(shift.target)
        if top and not self.builds(card, top):
            return "Build down by one rank, in the other colour."
        if shift.size > 1 and shift.size > (most := self.longest_run(shift.target)):
            return f"With these free cells and columns, only {most} of the {shift.size} can move."
        return None

    def why_nowhere(self, card: str, lift: Shift) -> str:
        for column in self.columns():
            top = self.top(column)
            fits = top is None or self.builds(card, top)
            if fits and (too_long := self.objection(card, lift._replace(target=column))):
                return too_long
        return super().why_nowhere(card, lift)

    def score_lines(self, seconds: int) -> ScoreLines:
        return []

    @classmethod
    def rule_set(cls, options: Options) -> str | None:
        return None

    def figures(self) -> list[Figure]:
        return [{"id": "cells", "label": "Cells", "value": self.free_cells}]
