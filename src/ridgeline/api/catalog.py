"""What the page knows before it has asked anything: the games, their help and the settings.

The build writes it into the page, so the browser's copy of the core leaves this module out.
"""

import tomllib
from importlib.resources import files
from typing import NotRequired, TypedDict, cast

from ridgeline.api.game_view import Picture, picture
from ridgeline.api.importing import EXPORT_FORMAT, EXPORT_LIMIT, EXPORT_VERSION
from ridgeline.api.range_info import RangeInfo, ranges
from ridgeline.coach.coaches import COACHES
from ridgeline.deals.daily_goals import GAMES_WITH_GOALS
from ridgeline.deals.levels import levels
from ridgeline.deals.winnable import deals_option
from ridgeline.games import GAMES
from ridgeline.games.options import Option, Value
from ridgeline.games.rules import Rules
from ridgeline.games.tricks import Tricks
from ridgeline.play.game import new_game
from ridgeline.play.origin import waiting_keys
from ridgeline.profile.journey import LEVELS_TO_FINISH
from ridgeline.profile.results import PAGE_LIMIT
from ridgeline.profile.settings import GROUPS, bot_keys
from ridgeline.profile.tally import StoredSummary, Summary


class HelpText(TypedDict):
    tagline: str
    emblem: NotRequired[list[str]]
    digits: str
    typing: str
    rules: list[str]
    scoring: list[tuple[str, str]]
    scoring_note: str
    tactics: list[str]
    # By an option's key, and then by its value as JSON writes it: what holds under it.
    house_rules: NotRequired[dict[str, dict[str, str]]]


class GameInfo(TypedDict):
    id: str
    name: str
    # Of its waiting deals, the ordinary one first.
    keys: list[str]
    rounds: bool
    # It is played with others, for tricks.
    tricks: bool
    # The settings of its bots' strengths, from the player's left.
    bots: list[str]
    # It has hints and a solver.
    coached: bool
    daily: bool
    # Its daily deals have goals.
    goals: bool
    help: HelpText
    picture: Picture


class OptionInfo(TypedDict):
    key: str
    label: str
    default: Value
    choices: list[tuple[Value, str]]
    note: str
    # It does nothing unless the game's option of that key has that value; or if it has.
    needs: tuple[str, Value] | None
    unless: tuple[str, Value] | None


class SettingsGroup(TypedDict):
    title: str
    game: str | None
    options: list[OptionInfo]


class ExportInfo(TypedDict):
    format: str
    version: int
    limit: int


class Catalog(TypedDict):
    games: list[GameInfo]
    settings: list[SettingsGroup]
    export: ExportInfo
    page: int
    # Of a device without results.
    emptySummary: StoredSummary
    # The game of each level of the journey.
    levels: list[str]
    ranges: list[RangeInfo]
    # So many levels with a star finish a range.
    levelsToFinish: int


def catalog() -> Catalog:
    owners = {rules.name: rules.id for rules in GAMES.values()}
    return {
        "games": [_game(rules) for rules in GAMES.values()],
        "settings": [
            {"title": title, "game": owners.get(title), "options": [*map(_option, options)]}
            for title, options in GROUPS.items()
            if options
        ],
        "export": {"format": EXPORT_FORMAT, "version": EXPORT_VERSION, "limit": EXPORT_LIMIT},
        "page": PAGE_LIMIT,
        "emptySummary": Summary().to_json(),
        "levels": [level.rules.id for level in levels()],
        "ranges": ranges(),
        "levelsToFinish": LEVELS_TO_FINISH,
    }


def help_of(rules: type[Rules]) -> HelpText:
    text = (files("ridgeline.games") / "help" / f"{rules.id}.toml").read_text(encoding="utf-8")
    return cast(HelpText, tomllib.loads(text))


def _game(rules: type[Rules]) -> GameInfo:
    return {
        "id": rules.id,
        "name": rules.name,
        "keys": waiting_keys(rules.id),
        "rounds": rules.rounds,
        "tricks": issubclass(rules, Tricks),
        "bots": bot_keys(rules),
        "coached": rules.id in COACHES,
        "daily": bool(deals_option(rules)),
        "goals": rules.id in GAMES_WITH_GOALS,
        "help": (words := help_of(rules)),
        # The home screen shows either a whole deal, for the games that lead, or an emblem.
        "picture": [] if "emblem" in words else picture(new_game(rules.id, 1).solitaires[0]),
    }


def _option(option: Option) -> OptionInfo:
    return {
        "key": option.key,
        "label": option.label,
        "default": option.default,
        "choices": [*option.choices.items()],
        "note": option.note,
        "needs": option.needs,
        "unless": option.unless,
    }
