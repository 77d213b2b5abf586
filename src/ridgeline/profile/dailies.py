"""Which daily deals a player has tried and won, their stars, and the day streak.

A day is *done* once its deal is won or has a star. A casual player seldom wins at Ridge, but
usually reaches the first goal.
"""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Literal

from ridgeline.deals.daily_goals import GAMES_WITH_GOALS, daily_goals
from ridgeline.deals.winnable import FIRST_DAY
from ridgeline.errors import BadInput
from ridgeline.games.goals import ClearCards, Goal, MakeStreak
from ridgeline.games.ridge import CARD_POINTS, Ridge
from ridgeline.json_fields import Fields
from ridgeline.profile.journey import MOST_STARS
from ridgeline.profile.results import StoredResult

DAY = timedelta(1)

Played = Literal["won", "tried", "open"]
# By month, as "2026-01". Each day is the bit of its number, so years of play stay a few kilobytes.
Days = dict[str, int]


def _month(day: date) -> str:
    return str(day)[:7]


def _has(days: Days, day: date) -> bool:
    return bool(days.get(_month(day), 0) >> day.day & 1)


@dataclass
class Dailies:
    """Of one game."""

    tried: Days = field(default_factory=dict)
    won: Days = field(default_factory=dict)
    # The days with at least so many stars from one try.
    one_star: Days = field(default_factory=dict)
    two_stars: Days = field(default_factory=dict)
    three_stars: Days = field(default_factory=dict)

    @property
    def _starred(self) -> list[Days]:
        return [self.one_star, self.two_stars, self.three_stars]

    def add(self, day: str, result: StoredResult) -> None:
        self.add_try(day, _stars_of(result), won=result["won"])

    def add_try(self, day: str, stars: int, *, won: bool = False) -> None:
        reached = [self.tried, *self._starred[: max(stars, 0)]]
        for days in [*reached, self.won] if won else reached:
            days[day[:7]] = days.get(day[:7], 0) | 1 << int(day[8:])

    def state(self, day: date) -> Played:
        if _has(self.won, day):
            return "won"
        return "tried" if _has(self.tried, day) else "open"

    def stars(self, day: date) -> int:
        return sum(_has(days, day) for days in self._starred)

    def done_in_month_of(self, day: date) -> int:
        """One bit a day."""
        return self.won.get(_month(day), 0) | self.one_star.get(_month(day), 0)

    def last_tried(self) -> date:
        """The first daily's date, if none has been."""
        month = max(self.tried, default=None)
        if month is None:
            return FIRST_DAY
        return date.fromisoformat(f"{month}-{self.tried[month].bit_length() - 1:02}")

    @classmethod
    def read(cls, fields: Fields) -> "Dailies":
        parts = (fields.part(key) for key in vars(cls()))
        dailies = cls(*({month: part.whole(month) for month in part} for part in parts))
        try:
            dailies.last_tried()
        except ValueError:
            raise BadInput("The summary has a daily deal of no date.") from None
        return dailies


def _stars_of(result: StoredResult) -> int:
    """The first release counted no stars, so its results get those that their figures prove."""
    if result["game"] not in GAMES_WITH_GOALS:
        return 0
    stars = result.get("stars")
    if type(stars) is int and 0 <= stars <= MOST_STARS:
        return stars
    goals = daily_goals(result["game"], result.get("deal") or 0)
    return sum(_proves(result, goal) for goal in goals)


def _proves(result: StoredResult, goal: Goal) -> bool:
    if isinstance(goal, MakeStreak):
        return result["streak"] >= goal.length
    if isinstance(goal, ClearCards) and not result["won"]:
        # Only in Ridge does the score tell how many cards were cleared.
        paid_for = result["score"] // CARD_POINTS if result["game"] == Ridge.id else 0
        return max(paid_for, result["streak"]) >= goal.count
    return result["won"]


def day_streak(games: Collection[Dailies], today: date) -> int:
    """Days in a row that are done in any game, up to today, which may still be waiting."""

    def done_in_month_of(day: date) -> int:
        done = 0
        for dailies in games:
            done |= dailies.done_in_month_of(day)
        return done

    last = day = today if done_in_month_of(today) >> today.day & 1 else today - DAY
    while day >= FIRST_DAY:
        up_to_day = (2 << day.day) - 2
        if missed := up_to_day & ~done_in_month_of(day):
            return (last - day.replace(day=missed.bit_length() - 1)).days
        day = day.replace(day=1) - DAY
    return (last - day).days


def within_range(day: date) -> date:
    """For a device whose clock is far out."""
    return min(max(day, FIRST_DAY), date(9999, 1, 1))
