"""Who sits at a table: their names and their faces."""

from collections.abc import Sequence
from typing import NamedTuple

from ridgeline.games.tricks import SEATS

Names = Sequence[str | None]  # by seat; None for the player who reads the words

# The page has so many drawings, after those of the bots.
PEOPLE_FACES = 12
BOT_NAMES = ("Fir", "Ash", "Birch", "Cedar")


class Player(NamedTuple):
    name: str  # blank for the player of a game against bots
    note: str = ""  # marked with N_: "bot", "away"


def names_for(players: Sequence[Player], viewer: int) -> Names:
    return [None if seat == viewer else player.name for seat, player in enumerate(players)]


def around(viewer: int) -> list[int]:
    """The seats from the viewer's, to the left."""
    return [(viewer + step) % 4 for step in SEATS]


def _face_of(name: str) -> int:
    if name in BOT_NAMES:
        return BOT_NAMES.index(name)
    # A prime, so that every letter counts.
    return len(BOT_NAMES) + int.from_bytes(name.casefold().encode()) % 9973 % PEOPLE_FACES


def faces(players: Sequence[Player]) -> list[int]:
    """By seat. Where two names lead to one face, the later seat gets one that nobody wants."""
    wanted = [_face_of(player.name) for player in players]
    spare = (n for n in range(len(BOT_NAMES), len(BOT_NAMES) + PEOPLE_FACES) if n not in wanted)
    return [next(spare) if face in wanted[:seat] else face for seat, face in enumerate(wanted)]
