"""FreeCell: every card is face up, and four cells hold one each."""

from dataclasses import dataclass
from typing import ClassVar, Self

from ridgeline.games.columns import Columns
from ridgeline.games.options import Options
from ridgeline.games.patience import CELL, FOUNDATIONS, Shift, in_columns
from ridgeline.games.rules import ScoreLines
from ridgeline.games.table import Figure
from ridgeline.i18n import N_, _, ngettext

CELLS = tuple(f"{CELL}{number}" for number in range(1, 5))


@dataclass(frozen=True)
class FreeCell(Columns):
    id = "freecell"
    name = N_("FreeCell")
    rows = 10
    shelf: ClassVar[dict[str, float]] = {name: x for x, name in enumerate(CELLS + FOUNDATIONS)}

    @classmethod
    def dealt(cls, cards: tuple[str, ...], options: Options) -> Self:
        columns = in_columns([7] * 4 + [6] * 4)
        return cls(cards, options, {**columns, **dict.fromkeys(cls.shelf, ())})

    @property
    def free_cells(self) -> int:
        return sum(not self.piles[cell] for cell in CELLS)

    def longest_run(self, target: str) -> int:
        gaps = sum(not self.piles[column] for column in self.columns() if column != target)
        return (self.free_cells + 1) << gaps

    def objection(self, card: str, shift: Shift) -> str | None:
        if misfit := super().objection(card, shift):
            return misfit
        if shift.size > 1 and shift.size > (most := self.longest_run(shift.target)):
            return ngettext(
                "With these free cells and columns, only {n} of the {size} can move.",
                "With these free cells and columns, only {n} of the {size} can move.",
                most,
                size=shift.size,
            )
        return None

    def why_nowhere(self, card: str, lift: Shift) -> str:
        if lift.size == 1:
            return super().why_nowhere(card, lift)
        for column in self.columns():
            shift = lift._replace(target=column)
            if not super().objection(card, shift) and (too_long := self.objection(card, shift)):
                return too_long
        return super().why_nowhere(card, lift)

    def score_lines(self, seconds: int) -> ScoreLines:
        return []

    @classmethod
    def rule_set(cls, options: Options) -> str | None:
        return None

    def figures(self) -> list[Figure]:
        return [{"id": "cells", "label": _("Cells"), "value": self.free_cells}]
