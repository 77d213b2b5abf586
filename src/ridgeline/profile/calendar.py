"""Which daily deals a player has tried and won, and their calendar."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Literal, TypedDict

from ridgeline.deals.winnable import FIRST_DAY
from ridgeline.i18n import N_, _
from ridgeline.json_fields import Fields

_MONTHS = (
    *(N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June")),
    *(N_("July"), N_("August"), N_("September"), N_("October"), N_("November"), N_("December")),
)
_DAY = timedelta(1)

DayState = Literal["won", "tried", "open", "to come"]


class Month(TypedDict):
    title: str
    before: str | None
    after: str | None
    # The days of its first week that belong to the month before.
    blanks: int
    # Each day's date, name and state.
    days: list[tuple[str, str, DayState]]
    today: tuple[str, DayState]
    facts: list[tuple[str, str]]


def day_name(day: str) -> str:
    return _("{day} {month}", day=int(day[8:]), month=_(_MONTHS[int(day[5:7]) - 1]))


@dataclass
class Dailies:
    """By month, one bit a day: years of play stay a few hundred bytes."""

    tried: dict[str, int] = field(default_factory=dict)
    won: dict[str, int] = field(default_factory=dict)

    def add(self, day: str, won: bool) -> None:
        for months in (self.tried, self.won) if won else (self.tried,):
            months[day[:7]] = months.get(day[:7], 0) | 1 << int(day[8:])

    def state(self, day: date) -> DayState:
        month, bit = str(day)[:7], 1 << day.day
        if self.won.get(month, 0) & bit:
            return "won"
        return "tried" if self.tried.get(month, 0) & bit else "open"

    def run(self, today: date) -> int:
        """Days won in a row, up to today; today's deal may still be waiting."""
        day, length = today if self.state(today) == "won" else today - _DAY, 0
        while day >= FIRST_DAY and self.state(day) == "won":
            day, length = day - _DAY, length + 1
        return length

    def shown(self, month: date, today: date) -> Month:
        """The page of the calendar that `month` is on."""
        today = min(max(today, FIRST_DAY), date(9999, 1, 1))
        first = min(max(month, FIRST_DAY), today).replace(day=1)
        following = (first + 31 * _DAY).replace(day=1)
        days = [first + n * _DAY for n in range((following - first).days)]
        return {
            "title": _("{month} {year}", month=_(_MONTHS[first.month - 1]), year=first.year),
            "before": str(first - _DAY) if first > FIRST_DAY else None,
            "after": str(following) if following <= today else None,
            "blanks": first.weekday(),
            "days": [
                (str(day), day_name(str(day)), self.state(day) if day <= today else "to come")
                for day in days
            ],
            "today": (str(today), self.state(today)),
            "facts": [
                (_("Run of days"), str(self.run(today))),
                (_("Won this month"), str(self.won.get(str(first)[:7], 0).bit_count())),
                (_("Won in all"), str(sum(days.bit_count() for days in self.won.values()))),
            ],
        }

    @classmethod
    def read(cls, fields: Fields) -> "Dailies":
        tried, won = fields.part("tried"), fields.part("won")
        return cls({m: tried.whole(m) for m in tried}, {m: won.whole(m) for m in won})
