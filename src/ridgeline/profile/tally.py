"""The tally: what a player's results add up to.

A `Summary` is a cache. Adding every result to an empty one, in order, builds it again.
"""

from dataclasses import dataclass, field

from ridgeline.errors import BadInput
from ridgeline.games import GAMES
from ridgeline.games.golf import Golf
from ridgeline.games.rules import Rules
from ridgeline.games.tricks import Tricks
from ridgeline.json_fields import LARGEST, Fields, Json
from ridgeline.play.clock import duration
from ridgeline.profile.calendar import Dailies
from ridgeline.profile.results import DEVICE_LIMIT, SCORE_LIMIT, Marks, Result, read_marks

SUMMARY_VERSION = 2
RECENT_DEALS = 30
RECENT_DAYS = 14

NOTHING = "–"


@dataclass
class Totals:
    """One game's figures."""

    deals: int = 0
    wins: int = 0
    own_wins: int = 0  # without having seen the solution; only these have a winning time
    run: int = 0
    best_run: int = 0
    best_time: int = 0
    winning_time: int = 0
    total_time: int = 0
    longest_streak: int = 0
    best: dict[str, int] = field(default_factory=dict)  # by rule set
    best_unaided: dict[str, int] = field(default_factory=dict)
    recent: list[Json] = field(default_factory=list)  # the last deals' score and outcome
    days: list[Json] = field(default_factory=list)  # deals and wins on the last days played
    dailies: Dailies = field(default_factory=Dailies)

    def add(self, result: Result) -> list[str]:
        """Count a result. Returns the records that it broke; a first figure breaks none."""
        rule_set = GAMES[result.game].rule_set(result.options)
        if not result.won:
            self.run = 0
        records = [] if result.revealed else self._add_records(result, rule_set)
        if rule_set is not None:
            self.recent.append({"score": result.score, "won": result.won})
            del self.recent[:-RECENT_DEALS]
        self.deals += 1
        self.wins += result.won
        self.total_time += result.clock
        self._add_to_day(result)
        return records

    def _add_records(self, result: Result, rule_set: str | None) -> list[str]:
        records = []
        if rule_set is not None:
            if _raise(self.best, rule_set, result.score):
                records.append("Best score")
            unaided = not (result.undos or result.hints)
            if unaided and _raise(self.best_unaided, rule_set, result.score) and not records:
                records.append("Best score without undo or hints")
        if result.won:
            self.run += 1
            if not self.own_wins or result.clock < self.best_time:
                records.append("Fastest win" if self.wins else "First win")
                self.best_time = result.clock
            if self.run > self.best_run > 0:
                records.append("Longest winning run")
            self.own_wins += 1
            self.winning_time += result.clock
        if result.streak > self.longest_streak > 0:
            records.append("Longest streak")
        self.best_run = max(self.best_run, self.run)
        self.longest_streak = max(self.longest_streak, result.streak)
        return records

    def _add_to_day(self, result: Result) -> None:
        for day in reversed(self.days):
            if day["date"] == result.date:
                break
        else:
            day = {"date": result.date, "deals": 0, "wins": 0}
            self.days = sorted([*self.days, day], key=lambda day: day["date"])[-RECENT_DAYS:]
        day["deals"] += 1
        day["wins"] += result.won

    @classmethod
    def read(cls, fields: Fields) -> "Totals":
        totals = cls(dailies=Dailies.read(fields.part("dailies")))
        for key, blank in vars(cls()).items():
            if isinstance(blank, int):
                setattr(totals, key, fields.whole(key))
            elif isinstance(blank, dict):
                scores = fields.part(key)
                setattr(totals, key, {name: scores.whole(name, -SCORE_LIMIT) for name in scores})
        for entry in fields.list("recent", RECENT_DEALS):
            deal = Fields(entry, fields.what)
            totals.recent.append(
                {"score": deal.whole("score", -SCORE_LIMIT), "won": deal.get("won", bool)}
            )
        for entry in fields.list("days", RECENT_DAYS):
            day = Fields(entry, fields.what)
            totals.days.append(
                {"date": day.date("date"), "deals": day.whole("deals"), "wins": day.whole("wins")}
            )
        return totals

    def shown(self, rules: type[Rules]) -> Json:
        def scores(label: str, best: dict[str, int]) -> list[tuple[str, str]]:
            if rules.rule_set(rules.with_defaults({})) is None:
                return []
            others = [(f"{label}, {k}", _score(v)) for k, v in best.items() if k != "standard"]
            return [(label, _score(best.get("standard"))), *others]

        won = self.own_wins > 0
        return {
            "game": rules.id,
            "deals": self.deals,
            "headline": [
                ("Games" if issubclass(rules, Tricks) else "Deals", f"{self.deals:,}"),
                ("Wins", f"{self.wins:,}"),
                ("Win rate", _rate(self.wins, self.deals)),
            ],
            "rows": [
                *scores("Best score", self.best),
                *scores("Best without undo or hints", self.best_unaided),
                *[("Longest streak", str(self.longest_streak or NOTHING))]
                * issubclass(rules, Golf),
                ("Current winning run", f"{self.run:,}"),
                ("Best winning run", f"{self.best_run:,}"),
                ("Best winning time", duration(self.best_time) if won else NOTHING),
                (
                    "Average winning time",
                    duration(self.winning_time // self.own_wins) if won else NOTHING,
                ),
                ("Total time", duration(self.total_time)),
            ],
            "recent": self.recent,
            "days": self.days,
        }


def _score(points: int | None) -> str:
    return NOTHING if points is None else str(points).replace("-", "−")


def _rate(wins: int, deals: int) -> str:
    """Never rounded to all or to none."""
    if not deals:
        return NOTHING
    return f"{min(max(round(100 * wins / deals), int(wins > 0)), 100 - (wins < deals))}%"


def _raise(best: dict[str, int], rule_set: str, score: int) -> bool:
    """Keep the higher score, and say whether it beat an earlier one."""
    beaten = score > best.get(rule_set, LARGEST)
    best[rule_set] = max(score, best.get(rule_set, score))
    return beaten


@dataclass
class Summary:
    games: dict[str, Totals] = field(default_factory=dict)
    seen: Marks = field(default_factory=dict)  # what "Reset statistics" would record
    last: tuple[int, str] = (0, "")  # the place of the last result added

    def add(self, result: Result, reset: Marks) -> list[str]:
        """Count the next result in order, and return its records.

        One that a reset covers counts only in the daily calendar.
        """
        if result.place <= self.last:
            raise BadInput("Results are added to the summary once each, in order.")
        self.last = result.place
        # One device past the limit is enough for a reset to be refused. The others still count.
        if result.device in self.seen or len(self.seen) <= DEVICE_LIMIT:
            self.seen[result.device] = max(result.sequence, self.seen.get(result.device, 0))
        if result.daily:
            self._totals(result.game).dailies.add(result.daily, result.won)
        if result.sequence <= reset.get(result.device, 0):
            return []
        return self._totals(result.game).add(result)

    def _totals(self, game: str) -> Totals:
        if game not in self.games:
            self.games[game] = Totals()
        return self.games[game]

    def clear_statistics(self) -> None:
        """Leave what adding the same results under a reset would: the daily calendars."""
        self.games = {
            game: Totals(dailies=totals.dailies)
            for game, totals in self.games.items()
            if totals.dailies.tried
        }

    def shown(self) -> list[Json]:
        return [self.games.get(game, Totals()).shown(rules) for game, rules in GAMES.items()]

    def to_json(self) -> Json:
        return {
            "version": SUMMARY_VERSION,
            "games": {
                game: {**vars(totals), "dailies": vars(totals.dailies)}
                for game, totals in self.games.items()
            },
            "seen": self.seen,
            "last": {"order": self.last[0], "id": self.last[1]},
        }

    @classmethod
    def read(cls, data: object) -> "Summary":
        if data is None:
            return cls()
        fields = Fields(data, "tally's summary")
        fields.whole("version", SUMMARY_VERSION, SUMMARY_VERSION)
        games, last = fields.part("games"), fields.part("last")
        return cls(
            {game: Totals.read(games.part(game)) for game in games},
            read_marks(fields.part("seen")),
            (last.whole("order"), last.get("id", str)),
        )
