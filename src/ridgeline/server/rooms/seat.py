"""What a room knows of one player."""

from dataclasses import dataclass
from typing import NamedTuple, NotRequired, TypedDict

from ridgeline.games.options import Value
from ridgeline.play.strengths import Strength
from ridgeline.profile.results import Outcome
from ridgeline.server.config import Pace


class FinishedGame(TypedDict):
    """Enough to show the end of a game again, in whichever language is asked for."""

    options: dict[str, Value]
    log: list[list[int | str]]
    names: list[str]
    bots: list[bool]
    strengths: NotRequired[list[Strength]]
    seat: int


@dataclass(frozen=True)
class Seat:
    """One player or bot, in a seat or asking for one."""

    name: str
    token: str | None = None  # its hash. A bot has none, nor has someone who has left
    bot: bool = False
    online: bool = False
    seen: float = 0
    arrived: float = 0  # when it last came online
    took_part: bool = False  # in this game. Without a move of one's own, there is no result
    ready: bool = False  # for the next hand
    outcome: Outcome | None = None  # of its last game, kept for a player who missed the end
    order: int = 0  # of joining the room
    # Made the room, or was accepted by someone who is trusted. Anyone else may be a stranger.
    trusted: bool = False
    last_game: FinishedGame | None = None  # until its player leaves the final scores
    earlier: tuple["Seat", ...] = ()  # those who can take this seat back, the first holder first

    def away_from(self, pace: Pace) -> float:
        """When its player counts as away. A killed process can't say that they have gone."""
        return self.seen + pace.away + (pace.heartbeat if self.online else 0)

    def is_connected(self, now: float, pace: Pace) -> bool:
        return self.online and now < self.seen + 2 * pace.heartbeat

    def is_long_away(self, now: float, pace: Pace) -> bool:
        return self.seen + pace.long_away <= now and not self.is_connected(now, pace)


class FormerPlayer(NamedTuple):
    """A player who has no seat any more, and may not have heard yet."""

    token: str
    reason: str  # a key of `seating.REASONS`
    outcome: Outcome | None
