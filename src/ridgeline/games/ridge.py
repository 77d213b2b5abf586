"""Ridge, a Golf: seven open columns, no going round the corner, and every card pays."""

from dataclasses import dataclass
from typing import Self

from ridgeline.games.golf import Golf, column_slots
from ridgeline.games.rules import ScoreLines

COLUMNS, ROWS = 7, 5
CARD_POINTS = 10
CLEAR_BONUS = 150
STOCK_POINTS = 20


@dataclass(frozen=True)
class Ridge(Golf):
    id = "ridge"
    name = "Ridge"
    rounds = True
    slots = column_slots(COLUMNS, ROWS)
    wraps = False
    open = True

    def score_lines(self, seconds: int) -> ScoreLines:
        cleared = len(self.slots) - len(self.left)
        lines = [(f"Cards cleared × {cleared}", cleared * CARD_POINTS)]
        if self.won:
            lines.append(("Every column cleared", CLEAR_BONUS))
            lines.append((f"Left in the stock × {len(self.stock)}", len(self.stock) * STOCK_POINTS))
        return lines

    def cheer(self, previous: Self) -> str | None:
        return "Column cleared!" if any(s < COLUMNS for s in previous.left - self.left) else None

    def digits(self) -> list[int | None]:
        bottoms = {slot % COLUMNS: slot for slot in self.free_slots()}
        return [bottoms.get(column) for column in range(COLUMNS)]
