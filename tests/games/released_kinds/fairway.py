"""Fairway: a Golf written against 96f0982, with its own slots, option and cheer."""

from dataclasses import dataclass
from typing import Self

from ridgeline.games.golf import Golf, Slot, column_slots
from ridgeline.games.options import Option, Options
from ridgeline.games.rules import ScoreLines


@dataclass(frozen=True)
class Fairway(Golf):
    id = "fairway"
    name = "Fairway"
    offers = (Option("pay", "Pay {each}", 1, {1: "Single", 2: "Double"}, defining=True),)
    slots = (*column_slots(6, 3), Slot(x=6.5, y=0, under=(), where="the {spare} card"))
    wraps = True
    open = False

    def score_lines(self, seconds: int) -> ScoreLines:
        cleared = len(self.slots) - len(self.left)
        return [(f"Cleared × {cleared}", cleared * int(self.options["pay"]))]

    @classmethod
    def rule_set(cls, options: Options) -> str | None:
        return "double pay" if options["pay"] == 2 else "standard"

    def cheer(self, previous: Self) -> str | None:
        return "Good shot!" if self.left != previous.left else None
