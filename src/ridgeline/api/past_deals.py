"""The tally's list of the last deals, and the save that the review of one of them needs."""

from contextlib import suppress
from datetime import date
from typing import TypedDict

from ridgeline.api.profile import FINISHED_LIMIT
from ridgeline.api.storage import (
    READ_LIMIT,
    Query,
    Storage,
    WithProfile,
    results_in,
    with_storage,
)
from ridgeline.api.validation import Operations
from ridgeline.errors import BadInput
from ridgeline.games import GAMES
from ridgeline.games.solitaire import Solitaire
from ridgeline.i18n import _, ngettext
from ridgeline.json_fields import Fields
from ridgeline.play.clock import duration
from ridgeline.play.deal import Deal
from ridgeline.play.game import Game
from ridgeline.play.saves import load
from ridgeline.profile.calendar import day_name
from ridgeline.profile.results import Result, stored_place


class PastDeal(TypedDict):
    id: str
    game: str
    title: str
    date: str
    result: str
    # Moves don't sync, so a result of another device has none.
    hasMoves: bool


class PastDealRequest(WithProfile):
    id: str
    game: str


class EndedSave(TypedDict):
    save: str
    # Why it holds no moves.
    note: str


@with_storage
def past_deals(request: WithProfile, storage: Storage) -> list[PastDeal]:
    """Of every solitaire, the latest first. Like the tally, it leaves out what a reset covers."""
    reset, saved = storage.reset(), _saved(storage)
    found = storage.read({"finished": True, "results": [*saved], "latest": READ_LIMIT})
    # A level has a result for each star on the way, and only its last has the moves.
    latest = [one for one in results_in(found, "latest") if "level" not in one.data]
    results = {one.id: one for one in [*latest[:FINISHED_LIMIT], *results_in(found, "results")]}
    return [
        _listed(one, has_moves=one.id in saved)
        for one in sorted(results.values(), key=lambda one: one.place, reverse=True)
        if _is_solitaire(one) and not one.is_reset(reset)
    ]


@with_storage
def past_deal(request: PastDealRequest, storage: Storage) -> EndedSave:
    name, saved = request["id"], _saved(storage)
    query: Query = {"finished": True, "results": [name]}
    if name in saved:
        query["save"] = stored_place((saved[name], name))
    found = storage.read(query)
    result = next(filter(_is_solitaire, results_in(found, "results")), None)
    if result is None or result.data["game"] != request["game"]:
        raise BadInput(_("That deal is not among the results on this device."))
    note = _("This device doesn't have your moves in this deal.")
    if found.has("save"):
        note = _("Your moves in this deal could not be read.")
        with suppress(BadInput):
            game = load(found.get("save", str))
            if game.deal.rules.id == result.data["game"]:
                return _ended(game, "")
    return _ended(Game(_deal_of(result)), note)


def _ended(game: Game, note: str) -> EndedSave:
    """A deal that was left for another is kept as it stood, and so has yet to end."""
    game.open_review()
    return {"save": game.save(), "note": note}


def _saved(storage: Storage) -> dict[str, int]:
    """The order of each finished deal whose save is kept, by its id."""
    places = storage.read({"finished": True}).get("finished", list)
    entries = [Fields(entry, "finished deal") for entry in places[-FINISHED_LIMIT:]]
    return {entry.get("id", str): entry.whole("order") for entry in entries}


def _is_solitaire(result: Result) -> bool:
    return result.options is not None and issubclass(GAMES[result.data["game"]], Solitaire)


def _deal_of(result: Result) -> Deal:
    data, rules, options = result.data, GAMES[result.data["game"]], result.options or {}
    number = data.get("deal")
    if number is None:
        return Deal(result.id, rules, options, tuple((data.get("cards") or "").split()))
    if day := data.get("daily"):
        with suppress(BadInput):
            daily = Deal.of_daily(result.id, rules, options, date.fromisoformat(day))
            if daily.number == number:
                return daily
    return Deal.of(result.id, rules, options, number)


def _listed(result: Result, *, has_moves: bool) -> PastDeal:
    data = result.data
    parts = [_("Won") if data["won"] else _("Not won")]
    if isinstance(stars := data.get("stars"), int):
        parts.append(ngettext("{n} star", "{n} stars", stars))
    if "course" not in data and GAMES[data["game"]].rule_set(result.options or {}) is not None:
        parts.append(ngettext("{n:,} point", "{n:,} points", data["score"]))
    return {
        "id": result.id,
        "game": data["game"],
        "title": _title(result),
        "date": data["date"],
        "result": " · ".join([*parts, duration(data["clock"])]),
        "hasMoves": has_moves,
    }


def _title(result: Result) -> str:
    data = result.data
    if isinstance(level := data.get("level"), int):
        return _("Level {number}", number=level)
    if day := data.get("daily"):
        return _("Daily deal, {day}", day=day_name(day))
    if "course" in data:
        return _("Nine holes, deal {number}", number=data.get("deal"))
    return _("Deal {number}", number=data["deal"]) if data.get("deal") else _("Typed-in deal")


OPERATIONS: Operations = {"pastDeals": past_deals, "pastDeal": past_deal}
