"""The lasting record of a finished deal, and how the records of several devices merge.

A result is stored and passed on exactly as it came, with whatever a later release put into it.
"""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple, NotRequired, TypedDict, cast

from ridgeline.cards import LAST_DEAL, whole_deck
from ridgeline.errors import BadInput, NewerVersion, TooLarge, quoted
from ridgeline.games import GAMES
from ridgeline.games.options import Options, Value
from ridgeline.games.tricks import Tricks
from ridgeline.i18n import N_, _
from ridgeline.json_fields import ID, LARGEST, Fields, compact
from ridgeline.play.game import CLOCK_LIMIT, LOG_LIMIT, Game
from ridgeline.play.origin import RECORDS
from ridgeline.profile import first_release

RESULT_VERSION = 1
SCORE_LIMIT = 10_000_000
DEVICE_LIMIT = 1_000
# Results travel in pages, so that no request has to hold a whole history.
PAGE_LIMIT = 1_000
# Far enough below the largest safe number that counting on from it never gets there.
COUNT_LIMIT = 2**50
# Of one result as compact JSON, and of the nesting in it.
SIZE_LIMIT = 2_000
DEPTH_LIMIT = 8

# The highest sequence number of each device.
Marks = dict[str, int]


class Outcome(TypedDict):
    """A result, but for what the device that records it adds."""

    id: str
    game: str
    options: dict[str, Value]
    won: bool
    score: int
    clock: int
    moves: int
    streak: int
    undos: int
    hints: int
    repeat: bool
    # A game with friends has none of these three.
    deal: NotRequired[int | None]
    cards: NotRequired[str | None]  # of a typed-in deal only
    daily: NotRequired[str | None]
    reviewed: NotRequired[bool]  # a review ended it
    revealed: NotRequired[bool]  # its solution had been shown before
    level: NotRequired[object]  # its number
    stars: NotRequired[object]  # of a deal with goals
    course: NotRequired[object]  # of a hole: its course, as it stood afterwards


class StoredResult(Outcome):
    version: int
    date: str
    device: str
    sequence: int
    order: int


class Place(TypedDict):
    """A place in the one order of all results."""

    order: int
    id: str


# These are left to whoever reads them, since a later release may have changed them.
_UNCHECKED = {*RECORDS, "level", "stars"}
_CHECKED_FIELDS = (StoredResult.__required_keys__ | StoredResult.__optional_keys__) - _UNCHECKED


class Result(NamedTuple):
    data: StoredResult
    # With the defaults filled in. None if this release lacks the game, an option or its value;
    # then only the fields that merging needs have been checked.
    options: Options | None

    @property
    def id(self) -> str:
        return self.data["id"]

    @property
    def sequence(self) -> int:
        return self.data["sequence"]

    @property
    def place(self) -> tuple[int, str]:
        return self.data["order"], self.data["id"]

    def is_reset(self, reset: Marks) -> bool:
        return self.sequence <= reset.get(self.data["device"], 0)

    @classmethod
    def read(cls, data: object, what: str = N_("result")) -> "Result":
        fields = Fields(data, what)
        fields.version(RESULT_VERSION)
        fields.id("id")
        fields.id("device")
        fields.whole("sequence", 1, COUNT_LIMIT)
        fields.whole("order", 0, COUNT_LIMIT)
        fields.get("won", bool)
        fields.whole("score", -SCORE_LIMIT, SCORE_LIMIT)
        options = known_options(fields.get("game", str), fields.get("options", dict))
        if options is not None:
            _check_figures(fields, options)
        all_known = options is not None and fields.data.keys() <= _CHECKED_FIELDS
        if not (all_known or _survives_javascript(data)):
            raise BadInput(_("The {what} holds a value that can't be stored.", what=_(what)))
        if len(compact(data)) > SIZE_LIMIT:
            message = _("The {what} is past the limit of {n:,} bytes.", what=_(what), n=SIZE_LIMIT)
            raise TooLarge(message)
        return cls(cast(StoredResult, data), options)


def known_options(game: str, chosen: Mapping[str, object]) -> Options | None:
    try:
        return GAMES[game].with_defaults(chosen) if game in GAMES else None
    except BadInput:
        return None


def _check_figures(fields: Fields, options: Options) -> None:
    rules = GAMES[fields.data["game"]]
    if fields.has("deal"):
        fields.whole("deal", 1, LAST_DEAL)
    # A game with friends is shuffled in secret, so it has neither number nor cards.
    if fields.has("cards") or not (fields.has("deal") or issubclass(rules, Tricks)):
        whole_deck(fields.get("cards", str).split(), rules.deck(options))
    fields.date("date")
    if fields.has("daily"):
        fields.date("daily")
    fields.whole("clock", 0, CLOCK_LIMIT)
    for key in ("moves", "streak", "undos", "hints"):
        fields.whole(key, 0, LOG_LIMIT)
    fields.get("repeat", bool)
    fields.flag("reviewed")
    fields.flag("revealed")


def _survives_javascript(value: object, depth: int = DEPTH_LIMIT) -> bool:
    if isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value
        return depth > 0 and all(_survives_javascript(part, depth - 1) for part in parts)
    return not isinstance(value, int | float) or (abs(value) <= LARGEST and math.isfinite(value))


def read_unless_damaged(data: object) -> Result | None:
    """A damaged result must not hold up the others. One of a later release is not damaged."""
    try:
        return Result.read(data, N_("stored result"))
    except NewerVersion:
        raise
    except BadInput:
        return None


def for_first_release(data: StoredResult) -> StoredResult | None:
    """As much of a result as the first release can read, or None if it would refuse it."""
    copy = first_release.copy_of(data)
    return data if copy is data else (result := read_unless_damaged(copy)) and result.data


def is_unfinished_level(game: Game) -> bool:
    """Such a try has a result for each number of stars that it reaches, so it never loses any."""
    return game.deal.origin.level is not None and not game.final


def _result_id(game: Game) -> str:
    own = game.deal.id
    if not is_unfinished_level(game):
        return own
    return f"{int(own, 16) ^ ((game.stars + 1) << 60):0{len(own)}x}"


def outcome_of(game: Game, *, played_before: bool = False) -> Outcome:
    deal = game.deal
    outcome: Outcome = {
        "id": _result_id(game),
        "game": deal.rules.id,
        "options": dict(deal.options),
        "deal": deal.number,
        "cards": None if deal.number else " ".join(deal.cards),
        "won": game.status == "won",
        "score": game.score,
        "clock": game.clock,
        "moves": game.moves,
        "streak": game.position.longest_streak,
        "undos": game.undos,
        "hints": game.hints,
        "repeat": deal.repeat or deal.revealed or played_before,
        "daily": deal.daily,
        "reviewed": game.reviewed,
        "revealed": deal.revealed,
    }
    if deal.goals:
        outcome["stars"] = game.stars
    return cast(Outcome, {**outcome, **game.reached.record_field()})


def _strength(result: Result) -> tuple[bool, int, int, int, str]:
    data = result.data
    # A copy that has been through an older release has lost these, and must not win.
    extras = bool(data.get("reviewed")) + bool(data.get("revealed")) + first_release.unknown(data)
    return data["won"], data["score"], -data["order"], extras, compact(data)


def merge(held: Iterable[Result], incoming: Iterable[Result]) -> list[Result]:
    """The incoming results that have to be stored: the union by id, with a fixed winner.

    Two results share an id when one deal was finished on two devices. A win beats a loss, then
    the higher score wins, then the earlier one.
    """
    best = {result.id: result for result in held}
    changed = {}
    for result in incoming:
        rival = best.get(result.id)
        if rival is None or (result != rival and _strength(result) > _strength(rival)):
            best[result.id] = changed[result.id] = result
    return list(changed.values())


def stored_place(place: tuple[int, str]) -> Place:
    return {"order": place[0], "id": place[1]}


def read_place(fields: Fields, key: str) -> tuple[int, str] | None:
    if not fields.has(key):
        return None
    return fields.part(key).whole("order"), fields.part(key).get("id", str)


def read_marks(fields: Fields) -> Marks:
    for device in fields:
        if not ID.fullmatch(device):
            blanks = {"what": _(fields.what), "id": quoted(device)}
            raise BadInput(_("In the {what}, {id} is not a device's id.", **blanks))
    return {device: fields.whole(device, 0, COUNT_LIMIT) for device in fields}


def merge_marks(ours: Mapping[str, int], theirs: Mapping[str, int]) -> Marks:
    """Every reset that is stored comes from here, and so keeps to the limit."""
    devices = sorted({*ours, *theirs})
    if len(devices) > DEVICE_LIMIT:
        raise TooLarge(
            _("A reset of the statistics can cover at most {n:,} devices.", n=DEVICE_LIMIT)
        )
    return {device: max(ours.get(device, 0), theirs.get(device, 0)) for device in devices}
