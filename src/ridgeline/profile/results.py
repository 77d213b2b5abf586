"""The lasting record of a finished deal, and how the records of several devices merge."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ridgeline.cards import LAST_DEAL, whole_deck
from ridgeline.errors import BadInput, NewerVersion, TooLarge, quoted
from ridgeline.games import rules_of
from ridgeline.games.options import Options
from ridgeline.games.tricks import Tricks
from ridgeline.json_fields import ID, Fields, Json, compact
from ridgeline.play.game import CLOCK_LIMIT, LOG_LIMIT, Game

RESULT_VERSION = 1
SCORE_LIMIT = 10_000_000
DEVICE_LIMIT = 1_000
# Results travel in pages, so that no request has to hold a whole history.
PAGE_LIMIT = 1_000
# Far enough below the largest safe number that counting on from it never gets there.
COUNT_LIMIT = 2**50

# The highest sequence number of each device.
Marks = dict[str, int]


class Result(NamedTuple):
    id: str
    game: str
    options: Options
    deal: int | None
    cards: str | None  # of a typed-in deal only
    date: str
    won: bool
    score: int
    clock: int
    moves: int
    streak: int
    undos: int
    hints: int
    repeat: bool
    daily: str | None
    device: str
    sequence: int
    order: int
    reviewed: bool = False  # a review ended it
    revealed: bool = False  # its solution had been shown before

    @property
    def place(self) -> tuple[int, str]:
        """Its place in the one order of all results."""
        return self.order, self.id

    def to_json(self) -> Json:
        data = {"version": RESULT_VERSION, **self._asdict()}
        for flag in ("reviewed", "revealed"):
            if not data[flag]:
                del data[flag]
        return data

    @classmethod
    def read(cls, data: object, what: str = "result") -> "Result":
        fields = Fields(data, what)
        fields.version(RESULT_VERSION)
        rules = rules_of(fields.get("game", str))
        # A table with friends shuffles in secret, so its games have neither number nor cards.
        number = fields.whole("deal", 1, LAST_DEAL) if fields.has("deal") else None
        typed = not number and (fields.has("cards") or not issubclass(rules, Tricks))
        options = rules.with_defaults(fields.get("options", dict))
        cards = whole_deck(fields.get("cards", str).split(), rules.deck(options)) if typed else ()
        return cls(
            id=fields.id("id"),
            game=rules.id,
            options=options,
            deal=number,
            cards=" ".join(cards) or None,
            date=fields.date("date"),
            won=fields.get("won", bool),
            score=fields.whole("score", -SCORE_LIMIT, SCORE_LIMIT),
            clock=fields.whole("clock", 0, CLOCK_LIMIT),
            moves=fields.whole("moves", 0, LOG_LIMIT),
            streak=fields.whole("streak", 0, LOG_LIMIT),
            undos=fields.whole("undos", 0, LOG_LIMIT),
            hints=fields.whole("hints", 0, LOG_LIMIT),
            repeat=fields.get("repeat", bool),
            daily=fields.date("daily") if fields.has("daily") else None,
            device=fields.id("device"),
            sequence=fields.whole("sequence", 1, COUNT_LIMIT),
            order=fields.whole("order", 0, COUNT_LIMIT),
            reviewed=fields.flag("reviewed"),
            revealed=fields.flag("revealed"),
        )


def read_unless_damaged(data: object) -> Result | None:
    """A damaged result must not hold up the others. One of a later release is not damaged."""
    try:
        return Result.read(data, "stored result")
    except NewerVersion:
        raise
    except BadInput:
        return None


def outcome_of(game: Game, *, played_before: bool = False) -> Json:
    """A result, but for what the device that records it adds."""
    deal = game.deal
    return {
        "id": deal.id,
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


def _strength(result: Result) -> tuple[bool, int, int, int, str]:
    # A copy that has been through an older release has lost these flags, and must not win.
    flags = result.reviewed + result.revealed
    return result.won, result.score, -result.order, flags, compact(result.to_json())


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


def read_marks(fields: Fields) -> Marks:
    for device in fields:
        if not ID.fullmatch(device):
            raise BadInput(f"In the {fields.what}, {quoted(device)} is not a device's id.")
    return {device: fields.whole(device, 0, COUNT_LIMIT) for device in fields}


def merge_marks(ours: Mapping[str, int], theirs: Mapping[str, int]) -> Marks:
    """Every reset that is stored comes from here, and so keeps to the limit."""
    devices = sorted({*ours, *theirs})
    if len(devices) > DEVICE_LIMIT:
        raise TooLarge(f"A reset of the statistics can cover at most {DEVICE_LIMIT:,} devices.")
    return {device: max(ours.get(device, 0), theirs.get(device, 0)) for device in devices}
