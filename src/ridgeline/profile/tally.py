"""The tally: what a player's results add up to.

A `Summary` is a cache. Adding every result to an empty one, in order, builds it again.
"""

from dataclasses import dataclass, field
from typing import Literal, TypedDict
from zlib import crc32

from ridgeline.errors import BadInput
from ridgeline.games import GAMES
from ridgeline.games.golf import Golf
from ridgeline.games.options import Options
from ridgeline.games.rules import Rules
from ridgeline.games.tricks import Tricks
from ridgeline.i18n import _, figure
from ridgeline.json_fields import LARGEST, Fields, compact
from ridgeline.play.clock import duration
from ridgeline.profile.courses import CourseTotals, course_finished_by, course_rows
from ridgeline.profile.dailies import Dailies
from ridgeline.profile.journey import Journey
from ridgeline.profile.results import (
    DEVICE_LIMIT,
    SCORE_LIMIT,
    Marks,
    Place,
    Result,
    StoredResult,
    read_marks,
    stored_place,
)
from ridgeline.profile.today import Today, today

SUMMARY_VERSION = 7
RECENT_DEALS = 30
RECENT_DAYS = 14

NOTHING = "–"

BrokenRecord = Literal[
    "best-course",
    "best-score",
    "best-unaided",
    "first-win",
    "fastest-win",
    "longest-run",
    "longest-streak",
    "range-finished",
]


class RecentDeal(TypedDict):
    score: int
    won: bool
    scoring: str


class DayPlayed(TypedDict):
    date: str
    deals: int
    wins: int


class GameTally(TypedDict):
    game: str
    deals: int
    headline: list[tuple[str, str]]
    rows: list[tuple[str, str]]
    # For each other rule set: its name, the best score, and the best without undo or hints.
    otherRules: list[tuple[str, str, str]]
    # Only those scored as the latest was, since scorings differ a hundredfold.
    recent: list[RecentDeal]
    # That scoring's name, if others are left out.
    recentScoring: str | None
    days: list[DayPlayed]


class StoredSummary(TypedDict):
    version: int
    rules: int
    games: dict[str, object]
    journey: dict[str, object]
    # Only for the page to read.
    today: Today
    seen: Marks
    last: Place


@dataclass
class Totals:
    """One game's figures."""

    deals: int = 0
    wins: int = 0
    own_wins: int = 0  # without having seen the solution; only these have a winning time
    unaided_wins: int = 0  # without undo or hints
    run: int = 0
    best_run: int = 0
    best_time: int = 0
    winning_time: int = 0
    total_time: int = 0
    longest_streak: int = 0
    best: dict[str, int] = field(default_factory=dict)  # by rule set
    best_unaided: dict[str, int] = field(default_factory=dict)
    recent: list[RecentDeal] = field(default_factory=list)
    days: list[DayPlayed] = field(default_factory=list)  # the last on which a deal ended
    dailies: Dailies = field(default_factory=Dailies)
    courses: dict[str, CourseTotals] = field(default_factory=dict)  # by rule set

    def add(self, result: StoredResult, options: Options) -> list[BrokenRecord]:
        """Count a result. Returns the records that it broke; a first figure breaks none."""
        rule_set = GAMES[result["game"]].rule_set(options)
        if not result["won"]:
            self.run = 0
        records = [] if result.get("revealed") else self._add_records(result, rule_set)
        if rule_set is not None:
            scoring = str(options.get("scoring", ""))
            self.recent.append({"score": result["score"], "won": result["won"], "scoring": scoring})
            del self.recent[:-RECENT_DEALS]
            course = course_finished_by(result)
            if course and self.courses.setdefault(rule_set, CourseTotals()).add(course):
                records.insert(0, "best-course")
        self.deals += 1
        self.wins += result["won"]
        self.total_time += result["clock"]
        self._add_to_day(result)
        return records

    def _add_records(self, result: StoredResult, rule_set: str | None) -> list[BrokenRecord]:
        records: list[BrokenRecord] = []
        unaided = not (result["undos"] or result["hints"])
        if rule_set is not None:
            if _raise(self.best, rule_set, result["score"]):
                records.append("best-score")
            if unaided and _raise(self.best_unaided, rule_set, result["score"]) and not records:
                records.append("best-unaided")
        if result["won"]:
            self.run += 1
            if not self.own_wins or result["clock"] < self.best_time:
                records.append("fastest-win" if self.wins else "first-win")
                self.best_time = result["clock"]
            if self.run > self.best_run > 0:
                records.append("longest-run")
            self.own_wins += 1
            self.unaided_wins += unaided
            self.winning_time += result["clock"]
        if result["streak"] > self.longest_streak > 0:
            records.append("longest-streak")
        self.best_run = max(self.best_run, self.run)
        self.longest_streak = max(self.longest_streak, result["streak"])
        return records

    def _add_to_day(self, result: StoredResult) -> None:
        for day in reversed(self.days):
            if day["date"] == result["date"]:
                break
        else:
            day = {"date": result["date"], "deals": 0, "wins": 0}
            self.days = sorted([*self.days, day], key=lambda day: day["date"])[-RECENT_DAYS:]
        day["deals"] += 1
        day["wins"] += result["won"]

    @classmethod
    def read(cls, fields: Fields) -> "Totals":
        totals = cls(dailies=Dailies.read(fields.part("dailies")))
        for key, blank in vars(cls()).items():
            if isinstance(blank, int):
                setattr(totals, key, fields.whole(key))
            elif key == "courses":
                stored = fields.part(key)
                totals.courses = {name: CourseTotals.read(stored.part(name)) for name in stored}
            elif isinstance(blank, dict):
                scores = fields.part(key)
                setattr(totals, key, {name: scores.whole(name, -SCORE_LIMIT) for name in scores})
        for entry in fields.list("recent", RECENT_DEALS):
            deal = Fields(entry, fields.what)
            score, won = deal.whole("score", -SCORE_LIMIT), deal.get("won", bool)
            totals.recent.append({"score": score, "won": won, "scoring": deal.get("scoring", str)})
        for entry in fields.list("days", RECENT_DAYS):
            day = Fields(entry, fields.what)
            totals.days.append(
                {"date": day.date("date"), "deals": day.whole("deals"), "wins": day.whole("wins")}
            )
        return totals

    def to_json(self) -> dict[str, object]:
        courses = {rule_set: vars(totals) for rule_set, totals in self.courses.items()}
        return {**vars(self), "dailies": vars(self.dailies), "courses": courses}

    def shown(self, rules: type[Rules]) -> GameTally:
        rows = []
        if rules.rule_set(rules.with_defaults({})) is not None:
            rows.append((_("Best score"), _score(self.best.get("standard"))))
            unaided = _score(self.best_unaided.get("standard"))
            rows.append((_("Best without undo or hints"), unaided))
        if issubclass(rules, Tricks):
            rows.append((_("Wins without undo or hints"), figure(self.unaided_wins)))
        if issubclass(rules, Golf):
            rows.append((_("Longest streak"), str(self.longest_streak or NOTHING)))
        won = self.own_wins > 0
        recent = [deal for deal in self.recent if deal["scoring"] == self.recent[-1]["scoring"]]
        average = duration(self.winning_time // self.own_wins) if won else NOTHING
        return {
            "game": rules.id,
            "deals": self.deals,
            "headline": [
                (_("Games") if issubclass(rules, Tricks) else _("Deals"), figure(self.deals)),
                (_("Wins"), figure(self.wins)),
                (_("Win rate"), _rate(self.wins, self.deals)),
            ],
            "rows": [
                *rows,
                (_("Wins in a row now"), figure(self.run)),
                (_("Most wins in a row"), figure(self.best_run)),
                (_("Best winning time"), duration(self.best_time) if won else NOTHING),
                (_("Average winning time"), average),
                (_("Total time"), duration(self.total_time)),
                *((name, _score(figure)) for name, figure in course_rows(rules, self.courses)),
            ],
            "otherRules": sorted(
                (rules.rule_set_label(key), _score(best), _score(self.best_unaided.get(key)))
                for key, best in self.best.items()
                if key != "standard"
            ),
            "recent": recent,
            "recentScoring": None if recent == self.recent else _scoring_name(rules, recent[0]),
            "days": self.days,
        }


def _scoring_name(rules: type[Rules], deal: RecentDeal) -> str | None:
    names = (option.choices.get(deal["scoring"]) for option in rules.offers)
    return next((_(name) for name in names if name), None)


def _score(points: int | None) -> str:
    return NOTHING if points is None else figure(points)


def _rate(wins: int, deals: int) -> str:
    """Never rounded to all or to none."""
    if not deals:
        return NOTHING
    percent = min(max(round(100 * wins / deals), int(wins > 0)), 100 - (wins < deals))
    return _("{percent}%", percent=percent)


def _raise(best: dict[str, int], rule_set: str, score: int) -> bool:
    """Keep the higher score, and say whether it beat an earlier one."""
    beaten = score > best.get(rule_set, LARGEST)
    best[rule_set] = max(score, best.get(rule_set, score))
    return beaten


def _known_rules() -> int:
    """A checksum of all games and options. With others, other results count."""
    known = {game: {o.key: [*o.choices] for o in rules.offers} for game, rules in GAMES.items()}
    return crc32(compact(known).encode())


@dataclass
class Summary:
    games: dict[str, Totals] = field(default_factory=dict)
    seen: Marks = field(default_factory=dict)  # what "Reset statistics" would record
    last: tuple[int, str] = (0, "")  # the place of the last result added
    journey: Journey = field(default_factory=Journey)

    def add(self, result: Result, reset: Marks) -> list[BrokenRecord]:
        """Count the next result in order, and return its records.

        A level's counts only on the journey, whatever was reset. Any other that a reset covers
        counts only in the daily calendar, and one of unknown rules nowhere.
        """
        if result.place <= self.last:
            raise BadInput("Results are added to the summary once each, in order.")
        self.last, data = result.place, result.data
        # One device past the limit is enough for a reset to be refused. The others still count.
        if data["device"] in self.seen or len(self.seen) <= DEVICE_LIMIT:
            self.seen[data["device"]] = max(result.sequence, self.seen.get(data["device"], 0))
        if result.options is None:
            return []
        if data.get("level") is not None:
            return ["range-finished"] if self.journey.add(data) else []
        if day := data.get("daily"):
            self._totals(data["game"]).dailies.add(day, data)
        if result.is_reset(reset):
            return []
        return self._totals(data["game"]).add(data, result.options)

    def _totals(self, game: str) -> Totals:
        if game not in self.games:
            self.games[game] = Totals()
        return self.games[game]

    @property
    def dailies(self) -> dict[str, Dailies]:
        return {game: totals.dailies for game, totals in self.games.items()}

    def clear_statistics(self) -> None:
        """Leave what adding the same results under a reset would: calendars and the journey."""
        self.games = {
            game: Totals(dailies=totals.dailies)
            for game, totals in self.games.items()
            if totals.dailies.tried
        }

    def shown(self) -> list[GameTally]:
        return [self.games.get(game, Totals()).shown(rules) for game, rules in GAMES.items()]

    def to_json(self) -> StoredSummary:
        return {
            "version": SUMMARY_VERSION,
            "rules": _known_rules(),
            "games": {game: totals.to_json() for game, totals in self.games.items()},
            "journey": self.journey.to_json(),
            "today": today(self.dailies, self.journey),
            "seen": self.seen,
            "last": stored_place(self.last),
        }

    @classmethod
    def read(cls, data: object) -> "Summary":
        if data is None:
            return cls()
        fields = Fields(data, "tally's summary")
        fields.whole("version", SUMMARY_VERSION, SUMMARY_VERSION)
        if fields.whole("rules") != _known_rules():
            raise BadInput("The summary was made with other games or options.")
        games, last = fields.part("games"), fields.part("last")
        return cls(
            {game: Totals.read(games.part(game)) for game in games},
            read_marks(fields.part("seen")),
            (last.whole("order"), last.get("id", str)),
            Journey.read(fields.part("journey")),
        )
