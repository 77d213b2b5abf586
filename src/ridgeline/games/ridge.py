"""Ridge, a Golf: seven open columns, no wrapping from king to ace, and every card pays."""

from dataclasses import dataclass
from typing import Self

from ridgeline.games.events import ColumnCleared, Event
from ridgeline.games.golf import Golf, column_slots
from ridgeline.games.rules import ScoreLines
from ridgeline.i18n import N_, _

COLUMNS, ROWS = 7, 5
CARD_POINTS = 10
CLEAR_BONUS = 150
STOCK_POINTS = 20


@dataclass(frozen=True)
class Ridge(Golf):
    id = "ridge"
    name = N_("Ridge")
    rounds = True
    slots = column_slots(COLUMNS, ROWS)
    wraps = False
    open = True

    def score_lines(self, seconds: int) -> ScoreLines:
        cleared = len(self.slots) - len(self.left)
        lines = [(_("Cards cleared × {n}", n=cleared), cleared * CARD_POINTS)]
        if self.won:
            lines.append((_("Every column cleared"), CLEAR_BONUS))
            left = len(self.stock)
            lines.append((_("Left in the stock × {n}", n=left), left * STOCK_POINTS))
        return lines

    def milestones(self, previous: Self) -> list[Event]:
        cleared = [slot for slot in sorted(previous.left - self.left) if slot < COLUMNS]
        return [*super().milestones(previous), *(ColumnCleared(slot + 1) for slot in cleared)]

    def cheer_for(self, event: Event) -> str | None:
        return _("Column cleared!") if isinstance(event, ColumnCleared) else None

    def digits(self) -> list[int | None]:
        bottoms = {slot % COLUMNS: slot for slot in self.free_slots()}
        return [bottoms.get(column) for column in range(COLUMNS)]
