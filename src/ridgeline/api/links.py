"""Finds the deal that a link names, and the link or deal number in what a player has typed."""

import re
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from ridgeline.api.request import Request
from ridgeline.cards import deal_number
from ridgeline.deals import winnable
from ridgeline.errors import BadInput
from ridgeline.games import GAMES
from ridgeline.games.options import Options
from ridgeline.games.rules import Rules
from ridgeline.json_fields import Fields
from ridgeline.notation import read_deal, stated_options
from ridgeline.play.game import Deal

_NUMBER = re.compile(
    r"""(?:(?P<game>[a-z]+?)[,:]?\s*)??
    (?:(?:game|deal)\s*)?(?:(?:number|no\.?|nr\.?|[\#№])\s*)?(?::\s*)?
    (?P<number>-?\d{1,3}(?:[,.'\s]\d{3}){1,4}|-?\d{1,20})
    (?:\s*·\s*[a-z]+)?\.?""",  # the table's own title may end in a grade
    re.IGNORECASE | re.VERBOSE,
)
_LONGEST_NUMBER = 60
_LINK = re.compile(r"/(?P<game>\w{1,30})/?\?(?P<query>[^\s<>\"'`*|#()\[\]]+)")
_ANY_LINK = re.compile(r"https?://\S+", re.IGNORECASE)
_ESCAPES = re.compile(r"(?:%[0-9a-f]{2})+", re.IGNORECASE)


class Address(NamedTuple):
    rules: type[Rules]
    link: Fields
    rest: str = ""  # the text around it


def address_in(text: str, rules: type[Rules]) -> Address | None:
    """None if the text has neither number nor link. A bare number is a deal of these rules."""
    text = text.strip().strip("\ufeff\u200b")
    if len(text) <= _LONGEST_NUMBER and (found := _NUMBER.fullmatch(text)):
        game = (found["game"] or rules.id).lower()
        if game in GAMES:
            digits = re.sub(r"[^-\d]", "", found["number"])
            return Address(GAMES[game], Fields({"deal": digits}, "link"))
    for found in _LINK.finditer(text):
        query = found["query"].replace("&amp;", "&").rstrip(".,;:!?")
        link = Fields(_parameters(query), "link")
        if found["game"].lower() in GAMES and names_a_deal(link):
            rest = text[: found.start()] + text[found.end() :]
            return Address(GAMES[found["game"].lower()], link, rest)
    if _ANY_LINK.fullmatch(text):
        if "/join/" in text:
            raise BadInput("That link is an invitation to a table. Open it to join your friends.")
        raise BadInput("That link names no deal. Use Copy link, in the menu of the table.")
    return None


def _parameters(query: str) -> dict[str, str]:
    """Not by `urllib.parse`, which would add 109 KB of modules to every browser's core."""

    def decoded(escapes: re.Match[str]) -> str:
        return bytes.fromhex(escapes[0].replace("%", "")).decode(errors="replace")

    pairs = (pair.partition("=") for pair in query.replace("+", " ").split("&"))
    return {key: _ESCAPES.sub(decoded, value) for key, _, value in pairs}


def names_a_deal(link: Fields) -> bool:
    return any(key in link.data for key in ("deal", "cards", "daily"))


def linked_deal(request: Request, rules: type[Rules], link: Fields) -> Deal:
    """Options that the link leaves out come from the settings."""
    settings = request.settings().options_for(rules)
    options = dict(settings)
    if link.has("cards"):
        options.update(stated_options(rules, link.get("cards", str)))
    for option in rules.offers:
        if link.has(option.key):
            options[option.key] = option.from_link(link.get(option.key, str))
    overridden = {key: value for key, value in settings.items() if value != options[key]}
    return replace(_named(request, rules, options, link), overridden=overridden)


def _named(request: Request, rules: type[Rules], options: Options, link: Fields) -> Deal:
    deal_id = request.id("id")
    if "deal" in link.data:
        return Deal.of(deal_id, rules, options, deal_number(link.data["deal"]))
    if "cards" in link.data:
        return Deal(deal_id, rules, options, read_deal(rules, link.get("cards", str), options))
    day = request.day("today") if link.data["daily"] in ("", "today") else link.day("daily")
    # A friend's link may come from a time zone that is a day ahead.
    if (day - request.day("today")).days > 1:
        raise BadInput(f"The deal of {day} is still to come.")
    return daily_deal(deal_id, rules, options, day)


def daily_deal(deal_id: str, rules: type[Rules], options: Options, day: date) -> Deal:
    number = winnable.daily(rules.variant(options), day)
    return replace(Deal.of(deal_id, rules, options, number), daily=str(day))
