"""A month of one game's daily deals, with their difficulty, their stars and its medal."""

from collections.abc import Mapping
from datetime import date
from typing import Literal, TypedDict

from ridgeline.deals.daily_goals import GAMES_WITH_GOALS
from ridgeline.deals.winnable import FIRST_DAY, daily_grade
from ridgeline.games.rules import Rules
from ridgeline.i18n import N_, _
from ridgeline.profile.dailies import DAY, Dailies, day_streak, within_range

_MONTHS = (
    *(N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June")),
    *(N_("July"), N_("August"), N_("September"), N_("October"), N_("November"), N_("December")),
)
# Days done in a month. Gold takes them all.
BRONZE_DAYS, SILVER_DAYS = 10, 20

DayState = Literal["won", "tried", "open", "to come"]
Medal = Literal["bronze", "silver", "gold"]


class Month(TypedDict):
    title: str
    before: str | None
    after: str | None
    # Of its first day: 0 is Monday.
    weekday: int
    # Each day's date, name, state, stars, and grade if the game has grades.
    days: list[tuple[str, str, DayState, int, str | None]]
    today: tuple[str, DayState]
    facts: list[tuple[str, str]]
    # How many of its days are won or have a star.
    done: int
    medal: Medal | None
    # How many each medal takes.
    medals: list[tuple[Medal, int]]


def day_name(day: str) -> str:
    return _("{day} {month}", day=int(day[8:]), month=_(_MONTHS[int(day[5:7]) - 1]))


def month_shown(
    games: Mapping[str, Dailies], rules: type[Rules], month: date, today: date
) -> Month:
    """The page of the calendar that `month` is on."""
    dailies, today = games.get(rules.id, Dailies()), within_range(today)
    first = min(max(month, FIRST_DAY), today).replace(day=1)
    following = (first + 31 * DAY).replace(day=1)
    days = [first + n * DAY for n in range((following - first).days)]
    variant = rules.variant(rules.with_defaults({}))
    done = dailies.done_in_month_of(first).bit_count()
    medals: list[tuple[Medal, int]]
    medals = [("bronze", BRONZE_DAYS), ("silver", SILVER_DAYS), ("gold", len(days))]
    if rules.id in GAMES_WITH_GOALS:
        this_month = _("Stars this month"), sum(map(dailies.stars, days))
    else:
        this_month = _("Won this month"), done
    facts = [
        (_("Day streak"), day_streak(games.values(), today)),
        this_month,
        (_("Total wins"), sum(won.bit_count() for won in dailies.won.values())),
    ]
    return {
        "title": _("{month} {year}", month=_(_MONTHS[first.month - 1]), year=first.year),
        "before": str(first - DAY) if first > FIRST_DAY else None,
        "after": str(following) if following <= today else None,
        "weekday": first.weekday(),
        "days": [
            (
                str(day),
                day_name(str(day)),
                dailies.state(day) if day <= today else "to come",
                dailies.stars(day),
                daily_grade(variant, day) if day <= today else None,
            )
            for day in days
        ],
        "today": (str(today), dailies.state(today)),
        "facts": [(name, str(figure)) for name, figure in facts],
        "done": done,
        "medal": next((medal for medal, needed in reversed(medals) if done >= needed), None),
        "medals": medals,
    }
