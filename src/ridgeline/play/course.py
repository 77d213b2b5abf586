"""Nine holes: nine deals of Ridge in a row, and what each hole counts."""

from typing import NamedTuple, Self, TypedDict
from zlib import crc32

from ridgeline.cards import LAST_DEAL
from ridgeline.games.ridge import COLUMNS, ROWS, Ridge
from ridgeline.games.rules import Rules
from ridgeline.i18n import _
from ridgeline.json_fields import Fields

GAME = Ridge.id
HOLES = 9
PAR = 45
WORST_HOLE = COLUMNS * ROWS
BEST_HOLE = -(52 - WORST_HOLE - 1)


class StoredCourse(TypedDict):
    id: str
    deals: list[int]
    scores: list[int]
    aided: bool
    revealed: bool


def cards_left(position: Rules) -> int:
    assert isinstance(position, Ridge)
    return len(position.left)


def hole_score(position: Rules) -> int:
    """The cards left in the columns or, when they are cleared, minus those left in the stock."""
    assert isinstance(position, Ridge)
    return cards_left(position) or -len(position.stock)


class Course(NamedTuple):
    id: str
    deals: tuple[int, ...]  # the number of each hole's deal
    # The rest is about the holes that are over.
    scores: tuple[int, ...] = ()
    aided: bool = False  # undo or a hint was used
    revealed: bool = False  # a solution had been shown

    @classmethod
    def drawn(cls, course_id: str, seed: int) -> Self:
        numbers = (crc32(f"{hole} {seed}".encode()) % LAST_DEAL + 1 for hole in range(HOLES))
        return cls(course_id, tuple(numbers))

    @property
    def finished(self) -> bool:
        return len(self.scores) == HOLES

    @property
    def next_deal(self) -> int:
        return self.deals[len(self.scores)]

    @property
    def next_id(self) -> str:
        """Of the next hole's deal. It is the same on every device, so a hole has one result."""
        return f"{self.id[:31]}{len(self.scores) + 1}"

    def after(self, end: Rules, *, aided: bool, revealed: bool) -> Self:
        return self._replace(
            scores=(*self.scores, hole_score(end)),
            aided=self.aided or aided,
            revealed=self.revealed or revealed,
        )

    def to_json(self) -> StoredCourse:
        return {
            "id": self.id,
            "deals": [*self.deals],
            "scores": [*self.scores],
            "aided": self.aided,
            "revealed": self.revealed,
        }

    @classmethod
    def read(cls, fields: Fields) -> Self:
        deals = _numbers(fields, "deals", 1, LAST_DEAL)
        if len(deals) != HOLES:
            raise fields.fault("deals", _("nine deal numbers"))
        scores = _numbers(fields, "scores", BEST_HOLE, WORST_HOLE)
        return cls(fields.id("id"), deals, scores, fields.flag("aided"), fields.flag("revealed"))


def _numbers(fields: Fields, key: str, low: int, high: int) -> tuple[int, ...]:
    entries = (Fields({key: entry}, fields.what) for entry in fields.list(key, HOLES))
    return tuple(entry.whole(key, low, high) for entry in entries)
