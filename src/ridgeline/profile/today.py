"""What the home screen shows of a player's results.

It is stored with the summary, for the days ahead too, so the page can show it without the core.
"""

from collections.abc import Mapping
from datetime import date
from typing import TypedDict

from ridgeline.deals.levels import RANGE_NAMES
from ridgeline.deals.winnable import FIRST_DAY
from ridgeline.profile.dailies import DAY, Dailies, day_streak, within_range
from ridgeline.profile.journey import Journey, range_of


class DailyTried(TypedDict):
    won: bool
    stars: int


class DailiesOfDay(TypedDict):
    date: str
    streak: int
    # By game.
    tried: dict[str, DailyTried]


class NextLevel(TypedDict):
    number: int
    # Its range's name, in English.
    range: str


class Today(TypedDict):
    # Days in a row. The last stands for every later one too.
    days: list[DailiesOfDay]
    # None once every level has all its stars.
    nextLevel: NextLevel | None
    journeyStars: int


def today(games: Mapping[str, Dailies], journey: Journey, day: date | None = None) -> Today:
    """For one day, or else for every day that it can be while the device's clock is right."""
    last = within_range(max((each.last_tried() for each in games.values()), default=FIRST_DAY))
    # A friend's link may have opened tomorrow's deal. Two days after the last, the streak is over.
    days = [within_range(day)] if day else [last + n * DAY for n in range(-1, 3)]
    next_level: NextLevel | None = None
    if level := journey.next_level:
        name = RANGE_NAMES[range_of(level)]
        next_level = {"number": level, "range": name}
    return {
        "days": [_dailies_of(games, each) for each in days],
        "nextLevel": next_level,
        "journeyStars": journey.all_stars,
    }


def _dailies_of(games: Mapping[str, Dailies], day: date) -> DailiesOfDay:
    return {
        "date": str(day),
        "streak": day_streak(games.values(), day),
        "tried": {
            game: {"won": dailies.state(day) == "won", "stars": dailies.stars(day)}
            for game, dailies in games.items()
            if dailies.state(day) != "open"
        },
    }
