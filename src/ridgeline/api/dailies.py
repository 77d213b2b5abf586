"""The requests about daily deals: the calendar, and what the home screen shows of today."""

from copy import deepcopy
from typing import NotRequired, TypedDict

from ridgeline.api.storage import Storage, WithProfile, with_storage
from ridgeline.api.summary import current_summary
from ridgeline.api.validation import Day, Operations, day_of
from ridgeline.games import rules_of
from ridgeline.profile.calendar import Month, month_shown
from ridgeline.profile.dailies import Dailies
from ridgeline.profile.tally import Summary
from ridgeline.profile.today import Today, today


class StarsInPlay(TypedDict):
    """Of a daily that has no result yet. A player who is stuck often just leaves it waiting."""

    game: str
    day: Day
    stars: int


class TodayRequest(WithProfile):
    today: Day
    inPlay: NotRequired[list[StarsInPlay]]


class CalendarRequest(TodayRequest):
    game: str
    month: Day


def _dailies(request: TodayRequest, summary: Summary) -> dict[str, Dailies]:
    games = deepcopy(summary.dailies)  # the summary may be on its way to the storage
    for deal in request.get("inPlay", []):
        dailies = games.setdefault(rules_of(deal["game"]).id, Dailies())
        dailies.add_try(deal["day"], deal["stars"])
    return games


@with_storage
def calendar(request: CalendarRequest, storage: Storage) -> Month:
    dailies, rules = _dailies(request, current_summary(storage)), rules_of(request["game"])
    return month_shown(dailies, rules, day_of(request["month"]), day_of(request["today"]))


@with_storage
def show_today(request: TodayRequest, storage: Storage) -> Today:
    """For what the stored summary doesn't cover: stars in play, or a clock that was set back."""
    summary = current_summary(storage)
    return today(_dailies(request, summary), summary.journey, day_of(request["today"]))


OPERATIONS: Operations = {"calendar": calendar, "today": show_today}
