"""Where a deal came from, and which of a game's waiting deals that makes it."""

from typing import Literal, NamedTuple

from ridgeline.deals.daily_goals import GAMES_WITH_GOALS
from ridgeline.deals.levels import LAST_LEVEL
from ridgeline.deals.winnable import GRADES
from ridgeline.json_fields import Fields
from ridgeline.play import course
from ridgeline.play.course import Course

# "chosen" is by its number, a link or its cards.
Kind = Literal["chosen", "random", "graded", "daily", "level", "course", "challenge", "practice"]

# Each of these has a waiting deal of its own. The other kinds share the game's ordinary one.
_WAITING_APART: tuple[Kind, ...] = ("daily", "level", "course", "challenge", "practice")
# The kinds that only some games have.
_ONLY_IN: dict[Kind, tuple[str, ...]] = {"course": (course.GAME,), "level": GAMES_WITH_GOALS}

# The kinds whose detail is a record. Saves and results hold it in a field named after the kind.
RECORDS: dict[Kind, type[Course]] = {"course": Course}


class Received(NamedTuple):
    """A challenge, as it came."""

    link: str
    of: "Origin"  # a daily deal, a level, or a chosen deal


class Origin(NamedTuple):
    kind: Kind
    # The grade of a graded deal, the date of a daily one, a level's number, or a record.
    detail: str | int | Course | Received | None = None

    @property
    def grade(self) -> str | None:
        return str(self.detail) if self.kind == "graded" else None

    @property
    def daily(self) -> str | None:
        return str(self.detail) if self.kind == "daily" else None

    @property
    def level(self) -> int | None:
        return self.detail if isinstance(self.detail, int) else None

    @property
    def course(self) -> Course | None:
        return self.detail if isinstance(self.detail, Course) else None

    @property
    def challenge(self) -> Received | None:
        return self.detail if isinstance(self.detail, Received) else None

    @property
    def counts_as(self) -> "Origin":
        """A challenge of a daily deal or a level has its goals, and counts as one."""
        return self.challenge.of if self.challenge else self

    def record_field(self) -> dict[str, object]:
        """What a save or a result gains, if the detail is a level or a record."""
        if isinstance(self.detail, Received):
            return self.detail.of.record_field()
        if isinstance(self.detail, str | None):
            return {}
        return {self.kind: self.detail if isinstance(self.detail, int) else self.detail.to_json()}

    def key(self, game: str) -> str:
        """What the device stores such a deal under while it waits."""
        return f"{game}/{self.kind}" if self.kind in _WAITING_APART else game


CHOSEN, RANDOM, PRACTICE = Origin("chosen"), Origin("random"), Origin("practice")


def waiting_keys(game: str) -> list[str]:
    """The ordinary one comes first."""
    return [game, *(Origin(kind).key(game) for kind in _WAITING_APART if _has(game, kind))]


def _recorded_origin(fields: Fields, game: str) -> Origin | None:
    """The reverse of `Origin.record_field`."""
    if fields.has("level"):
        return Origin("level", fields.whole("level", 1, LAST_LEVEL))
    for kind, record in RECORDS.items():
        if fields.has(kind) and _has(game, kind):
            return Origin(kind, record.read(fields.part(kind)))
    return None


def saved_origin(fields: Fields, game: str) -> Origin:
    origin = _origin_in(fields, game)
    if fields.has("challenge"):
        return Origin("challenge", Received(fields.get("challenge", str), origin))
    return origin


def _origin_in(fields: Fields, game: str) -> Origin:
    """Version 1 has a field for each kind."""
    if recorded := _recorded_origin(fields, game):
        return recorded
    grade = fields.one_of("grade", GRADES) if fields.has("grade") else None
    daily = fields.date("daily") if fields.has("daily") else None
    if fields.flag("practice"):
        return PRACTICE
    if daily:
        return Origin("daily", daily)
    if grade:
        return Origin("graded", grade)
    return RANDOM if fields.flag("random") else CHOSEN


def _has(game: str, kind: Kind) -> bool:
    return game in _ONLY_IN.get(kind, (game,))
