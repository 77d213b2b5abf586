"""Where a deal came from, and which of a game's waiting deals that makes it."""

from typing import Literal, NamedTuple

# "chosen" is by its number, a link or its cards.
Kind = Literal["chosen", "random", "graded", "daily", "practice"]

# Each of these has a waiting deal of its own. The other kinds share the game's ordinary one.
_WAITING_APART: tuple[Kind, ...] = ("daily", "practice")


class Origin(NamedTuple):
    kind: Kind
    detail: str | None = None  # the grade of a graded deal, the date of a daily one

    @property
    def grade(self) -> str | None:
        return self.detail if self.kind == "graded" else None

    @property
    def daily(self) -> str | None:
        return self.detail if self.kind == "daily" else None

    def key(self, game: str) -> str:
        """What the device stores such a deal under while it waits."""
        return f"{game}/{self.kind}" if self.kind in _WAITING_APART else game


CHOSEN, RANDOM, PRACTICE = Origin("chosen"), Origin("random"), Origin("practice")


def waiting_keys(game: str) -> list[str]:
    """The ordinary one comes first."""
    return [game, *(Origin(kind).key(game) for kind in _WAITING_APART)]
