"""How far a player has come on the journey, from the results of its levels."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ridgeline.deals.levels import LAST_LEVEL, LEVELS_A_RANGE
from ridgeline.games.options import Value
from ridgeline.i18n import N_
from ridgeline.json_fields import Fields
from ridgeline.profile.results import StoredResult

MOST_STARS = 3
OPEN_AHEAD = 3
# A range is finished with a star on so many of its levels.
LEVELS_TO_FINISH = 12
# The card back that finishing each range gives.
RANGE_BACKS: dict[Value, str] = {
    "meadow": N_("Meadow"),
    "mesa": N_("Mesa"),
    "crystal": N_("Crystal"),
    "falls": N_("Falls"),
    "volcano": N_("Lava"),
    "aurora": N_("Aurora"),
    "twins": N_("Twins"),
    "lighthouse": N_("Lighthouse"),
}


class Try(NamedTuple):
    """Of two, the greater is the better."""

    stars: int
    unaided: bool  # it earned a star without undo, hints or having seen the solution


def range_of(level: int) -> int:
    """Ranges count from 0."""
    return (level - 1) // LEVELS_A_RANGE


def levels_of(mountains: int) -> range:
    return range(mountains * LEVELS_A_RANGE + 1, (mountains + 1) * LEVELS_A_RANGE + 1)


@dataclass
class Journey:
    best: dict[int, Try] = field(default_factory=dict)  # of each level that has been tried
    # The furthest level that was tried while it was open. One that a link opened is not.
    reached: int = 0
    finished: list[int] = field(default_factory=list)  # the ranges, in the order of finishing

    def add(self, result: StoredResult) -> bool:
        """Count a result, and say whether it finished a range. A senseless one is left out."""
        level, stars = result.get("level"), result.get("stars")
        if type(level) is not int or type(stars) is not int:
            return False
        if not (1 <= level <= LAST_LEVEL and 0 <= stars <= MOST_STARS):
            return False
        if self.reached < level <= self.last_open:
            self.reached = level
        aided = result["undos"] or result["hints"] or result.get("revealed")
        this = Try(stars, stars > 0 and not aided)
        self.best[level] = max(this, self.best.get(level, this))
        mountains = range_of(level)
        if mountains in self.finished or self.starred(mountains) < LEVELS_TO_FINISH:
            return False
        self.finished.append(mountains)
        return True

    def stars(self, level: int) -> int:
        return self.best[level].stars if level in self.best else 0

    @property
    def all_stars(self) -> int:
        return sum(best.stars for best in self.best.values())

    def starred(self, mountains: int) -> int:
        """How many levels of a range have a star."""
        return sum(self.stars(level) > 0 for level in levels_of(mountains))

    def has_yet_to_give(self, back: object) -> bool:
        return any(back == own for n, own in enumerate(RANGE_BACKS) if n not in self.finished)

    @property
    def last_open(self) -> int:
        """A try opens the levels after it even if it earns no star, so nobody is stuck."""
        level = self.reached
        while self.stars(level + 1):
            level += 1
        return min(level + OPEN_AHEAD, LAST_LEVEL)

    def is_open(self, level: int) -> bool:
        return level <= self.last_open or level in self.best

    @property
    def next_level(self) -> int | None:
        """Onward to the top; then those without a star; then those without all. None at the end."""
        every = range(1, LAST_LEVEL + 1)
        onward = every[max(self.reached - 1, 0) :]
        for levels, wanted in ((onward, 1), (every, 1), (every, MOST_STARS)):
            for level in levels:
                if self.stars(level) < wanted:
                    return level
        return None

    def to_json(self) -> dict[str, object]:
        best = {str(level): 2 * stars + unaided for level, (stars, unaided) in self.best.items()}
        finished = {str(mountains): place for place, mountains in enumerate(self.finished)}
        return {**vars(self), "best": best, "finished": finished}

    @classmethod
    def read(cls, fields: Fields) -> "Journey":
        best, finished = fields.part("best"), fields.part("finished")
        levels = [level for level in range(1, LAST_LEVEL + 1) if best.has(str(level))]
        marks = {level: best.whole(str(level), 0, 2 * MOST_STARS + 1) for level in levels}
        ranges = [each for each in range(range_of(LAST_LEVEL) + 1) if finished.has(str(each))]
        return cls(
            {level: Try(mark // 2, mark % 2 == 1) for level, mark in marks.items()},
            fields.whole("reached", 0, LAST_LEVEL),
            sorted(ranges, key=lambda each: finished.whole(str(each))),
        )
