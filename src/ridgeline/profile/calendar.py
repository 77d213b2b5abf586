"""Which daily deals a player has tried and won, and their calendar."""

from dataclasses import dataclass, field
from datetime import date, timedelta

from ridgeline.deals.winnable import FIRST_DAY
from ridgeline.json_fields import Fields, Json

MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
_DAY = timedelta(1)


def day_name(day: str) -> str:
    return f"{int(day[8:])} {MONTHS[int(day[5:7]) - 1]}"


@dataclass
class Dailies:
    """By month, one bit a day: years of play stay a few hundred bytes."""

    tried: dict[str, int] = field(default_factory=dict)
    won: dict[str, int] = field(default_factory=dict)

    def add(self, day: str, won: bool) -> None:
        for months in (self.tried, self.won) if won else (self.tried,):
            months[day[:7]] = months.get(day[:7], 0) | 1 << int(day[8:])

    def state(self, day: date) -> str:
        for name, months in (("won", self.won), ("tried", self.tried)):
            if months.get(str(day)[:7], 0) >> day.day & 1:
                return name
        return "open"

    def run(self, today: date) -> int:
        """Days won in a row, up to today; today's deal may still be waiting."""
        day, length = today if self.state(today) == "won" else today - _DAY, 0
        while day >= FIRST_DAY and self.state(day) == "won":
            day, length = day - _DAY, length + 1
        return length

    def shown(self, month: date, today: date) -> Json:
        """The page of the calendar that `month` is on."""
        today = min(max(today, FIRST_DAY), date(9999, 1, 1))
        first = min(max(month, FIRST_DAY), today).replace(day=1)
        following = (first + 31 * _DAY).replace(day=1)
        days = [first + n * _DAY for n in range((following - first).days)]
        return {
            "title": f"{MONTHS[first.month - 1]} {first.year}",
            "before": str(first - _DAY) if first > FIRST_DAY else None,
            "after": str(following) if following <= today else None,
            "blanks": first.weekday(),
            "days": [
                (str(day), day_name(str(day)), self.state(day) if day <= today else "to come")
                for day in days
            ],
            "today": (str(today), self.state(today)),
            "facts": [
                ("Run of days", str(self.run(today))),
                ("Won this month", str(self.won.get(str(first)[:7], 0).bit_count())),
                ("Won in all", str(sum(days.bit_count() for days in self.won.values()))),
            ],
        }

    @classmethod
    def read(cls, fields: Fields) -> "Dailies":
        tried, won = fields.part("tried"), fields.part("won")
        return cls({m: tried.whole(m) for m in tried}, {m: won.whole(m) for m in won})
