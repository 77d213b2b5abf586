"""The player's settings, and how those of several devices merge."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, NotRequired, TypedDict

from ridgeline.deals.winnable import RANDOM, deals_option
from ridgeline.errors import BadInput, TooLarge, quoted
from ridgeline.games import GAMES
from ridgeline.games.options import Option, Value
from ridgeline.games.rules import Rules
from ridgeline.games.tricks import Tricks
from ridgeline.i18n import N_, _
from ridgeline.json_fields import LARGEST, Fields, compact
from ridgeline.play import strengths
from ridgeline.profile.journey import RANGE_BACKS
from ridgeline.profile.results import COUNT_LIMIT

SETTINGS_VERSION = 1
# Only those of later releases count, so that there is always room to change one of ours.
UNKNOWN_LIMIT = 200
_KEY = re.compile(r"[a-z][a-z0-9._-]{0,39}")

_BOT_SEATS = {
    "bot-left": N_("Bot on your left"),
    "bot-across": N_("Bot across"),
    "bot-right": N_("Bot on your right"),
}


def bot_keys(rules: type[Rules]) -> list[str]:
    return [f"{rules.id}.{option.key}" for option in _bot_options(rules)]


def _bot_options(rules: type[Rules]) -> list[Option]:
    if not issubclass(rules, Tricks):
        return []
    choices: dict[Value, str] = dict(strengths.NAMES.items())
    return [Option(key, label, strengths.STRONGEST, choices) for key, label in _BOT_SEATS.items()]


GROUPS: dict[str, tuple[Option, ...]] = {
    N_("Table"): (
        Option("left-handed", N_("Left-handed"), False, note=N_("Puts the stock on the left.")),
        Option("mark-playable", N_("Mark playable cards"), False),
        Option(
            "safe-cards",
            N_("Move safe cards to the foundations"),
            True,
            note=N_("Those that no column can need any more."),
        ),
        Option("calm", N_("Hide score and clock"), False),
        Option(
            "rival",
            N_("Show a friend's progress"),
            True,
            note=N_("In a challenge: their score at the same time."),
        ),
        Option("shortcuts", N_("Letter and number keys"), True, note=N_("Press ? to list them.")),
    ),
    N_("Appearance"): (
        Option(
            "theme",
            N_("Theme"),
            "system",
            {
                "system": N_("Auto"),
                "dusk": N_("Dusk"),
                "dawn": N_("Dawn"),
                "felt": N_("Felt"),
                "contrast": N_("Contrast"),
            },
        ),
        Option(
            "back",
            N_("Card back"),
            "summit",
            {
                "summit": N_("Summit"),
                "pines": N_("Pines"),
                "stars": N_("Stars"),
                "ember": N_("Ember"),
                **RANGE_BACKS,
            },
        ),
        Option("four-colour", N_("Four-colour deck"), False),
        Option("local-letters", N_("Local letters on the cards"), False),
    ),
    N_("Motion and sound"): (
        Option(
            "speed",
            N_("Animation"),
            "normal",
            {"slow": N_("Slow"), "normal": N_("Normal"), "fast": N_("Fast"), "off": N_("Off")},
        ),
        Option("sound", N_("Sound"), True),
        Option("vibration", N_("Vibration"), True),
    ),
    **{
        rules.name: tuple(
            replace(o, key=f"{rules.id}.{o.key}")
            for o in (*deals_option(rules), *rules.offers, *_bot_options(rules))
        )
        for rules in GAMES.values()
    },
}
# These suit a device rather than a player, and are never synced.
OF_THE_DEVICE = ("left-handed", "shortcuts", "sound", "vibration")
OPTIONS = {option.key: option for group in GROUPS.values() for option in group}


class StoredChoice(TypedDict):
    value: Value
    counter: int
    device: str
    at: NotRequired[int]


class StoredSettings(TypedDict):
    version: int
    values: dict[str, StoredChoice]


class Entry(NamedTuple):
    """One choice. Of two, the later wins, by the server's clock once it has been synced."""

    value: Value
    # Above that of the choice that it replaced. The server raises it to the time of the choice.
    counter: int
    device: str
    # The device's own clock at the choice, until the server has it.
    at: int | None = None

    def strength(self) -> tuple[int, str, str, int, int]:
        time = max(self.counter, self.at or 0)
        return time, self.device, compact(self.value), self.counter, self.at or 0

    def to_json(self) -> StoredChoice:
        stored: StoredChoice = {"value": self.value, "counter": self.counter, "device": self.device}
        if self.at:
            stored["at"] = self.at
        return stored


@dataclass(frozen=True)
class Settings:
    """What the player has chosen. Keys and values of a later release are kept, and not used."""

    entries: dict[str, Entry] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if len(self.entries.keys() - OPTIONS) > UNKNOWN_LIMIT:
            raise TooLarge(
                _("The settings are past the limit of {n} unknown entries.", n=UNKNOWN_LIMIT)
            )

    def __getitem__(self, key: str) -> Value:
        option, entry = OPTIONS[key], self.entries.get(key)
        return entry.value if entry and option.allows(entry.value) else option.default

    def options_for(self, rules: type[Rules]) -> dict[str, Value]:
        return {option.key: self[f"{rules.id}.{option.key}"] for option in rules.offers}

    def bots_for(self, rules: type[Rules]) -> tuple[strengths.Strength, ...]:
        return tuple(strengths.checked(self[key]) for key in bot_keys(rules))

    def grade_for(self, rules: type[Rules]) -> str:
        key = f"{rules.id}.deals"
        return str(self[key]) if key in OPTIONS else RANDOM

    def changed(self, key: str, value: object, device: str, now: int) -> "Settings":
        if key not in OPTIONS:
            raise BadInput(f"There is no setting {quoted(key)}.")
        counter = min(self.entries[key].counter + 1, COUNT_LIMIT) if key in self.entries else 1
        entry = Entry(OPTIONS[key].checked(value), counter, device, min(max(now, 1), COUNT_LIMIT))
        return Settings({**self.entries, key: entry})

    def merged(self, other: "Settings") -> "Settings":
        """Key by key, the later choice wins."""
        entries = dict(self.entries)
        for key, entry in other.entries.items():
            entries[key] = max(entries.get(key, entry), entry, key=Entry.strength)
        return Settings(entries)

    def ages(self, now: int) -> dict[str, int]:
        """How long ago each choice that the server lacks was made. A wrong clock knows that too."""
        return {key: max(now - entry.at, 0) for key, entry in self.entries.items() if entry.at}

    def stamped(self, times: Mapping[str, int]) -> "Settings":
        """Without any device's clock, and with these times from the server's."""
        return Settings(
            {
                key: Entry(entry.value, max(entry.counter, times.get(key, 0)), entry.device)
                for key, entry in self.entries.items()
            }
        )

    def synced(self, sent: "Settings", theirs: "Settings") -> "Settings":
        """After the server answered `sent` with `theirs`. A choice made meanwhile stands."""
        entries = dict(self.entries)
        for key, their in theirs.entries.items():
            own = entries.get(key, their)
            if own.at and own != sent.entries.get(key):
                counter = min(max(own.counter, their.counter + 1), COUNT_LIMIT)
                entries[key] = own._replace(counter=counter)
            else:
                entries[key] = max(own._replace(at=None), their, key=Entry.strength)
        return Settings(entries)

    def missing_from(self, other: "Settings") -> "Settings":
        return Settings({k: own for k, own in self.entries.items() if own != other.entries.get(k)})

    def shared(self) -> "Settings":
        return Settings({k: entry for k, entry in self.entries.items() if k not in OF_THE_DEVICE})

    def of_the_device(self) -> "Settings":
        return Settings({k: entry for k, entry in self.entries.items() if k in OF_THE_DEVICE})

    def to_json(self) -> StoredSettings:
        values = {key: self.entries[key].to_json() for key in sorted(self.entries)}
        return {"version": SETTINGS_VERSION, "values": values}

    @classmethod
    def read(cls, data: object) -> "Settings":
        if data is None:
            return cls()
        fields = Fields(data, N_("settings record"))
        fields.version(SETTINGS_VERSION)
        values, entries = fields.part("values"), {}
        for key in values:
            if not _KEY.fullmatch(key):
                raise BadInput(_("{key} can't be the name of a setting.", key=quoted(key)))
            entry = values.part(key, _("setting “{key}”", key=key))
            value = entry.data.get("value")
            if not isinstance(value, Value) or len(quoted(value)) > 24:
                raise entry.fault("value", N_("a word, a whole number, true or false"))
            if type(value) is int:
                entry.whole("value", -LARGEST)
            counter = entry.whole("counter", 1, COUNT_LIMIT)
            at = entry.whole("at", 1, COUNT_LIMIT) if entry.has("at") else None
            entries[key] = Entry(value, counter, entry.id("device"), at)
        return cls(entries)
