"""Finds the deal that a link names, and the link or deal number in what a player has typed."""

import re
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from ridgeline.api.request import WithSettings, settings_of
from ridgeline.api.validation import Day, Id, day_of
from ridgeline.cards import deal_number
from ridgeline.deals.levels import level
from ridgeline.errors import BadInput
from ridgeline.games import GAMES
from ridgeline.games.options import Options
from ridgeline.games.rules import Rules
from ridgeline.i18n import N_, _
from ridgeline.json_fields import Fields
from ridgeline.notation import read_deal, stated_options
from ridgeline.notation.challenges.links import NamedDeal, is_challenge, read_link, written
from ridgeline.play.challenge import best_first, deal_of
from ridgeline.play.deal import Deal
from ridgeline.play.origin import Origin, Received

_NUMBER = re.compile(
    r"""(?:(?P<game>[a-z]+?)[,:]?\s*)??
    (?:(?:game|deal)\s*)?(?:(?:number|no\.?|nr\.?|[\#№])\s*)?(?::\s*)?
    (?P<number>-?\d{1,3}(?:[,.'\s]\d{3}){1,4}|-?\d{1,20})
    (?:\s*·\s*[a-z]+)?\.?""",  # the table's own title may end in a grade
    re.IGNORECASE | re.VERBOSE,
)
_LONGEST_NUMBER = 60
_LINK = re.compile(r"/(?P<game>\w{1,30})/?\?(?P<query>[^\s<>\"'`*|#()\[\]]+)")
_LEVEL_LINK = re.compile(r"/journey/(?P<level>\d{1,8})\b")
_ANY_LINK = re.compile(r"https?://\S+", re.IGNORECASE)
_ESCAPES = re.compile(r"(?:%[0-9a-f]{2})+", re.IGNORECASE)


# A link's query.
Parameters = dict[str, str]


class LinkRequest(WithSettings):
    # For the deal, if one is dealt.
    id: Id
    today: Day


class Link(NamedTuple):
    rules: type[Rules]
    parameters: Parameters
    rest: str = ""  # the text around it
    is_number: bool = False  # a bare number, which says nothing about the rules


def link_in(text: str, rules: type[Rules]) -> Link | None:
    """None if the text has neither number nor link. A bare number is a deal of these rules."""
    text = text.strip().strip("\ufeff\u200b")
    if len(text) <= _LONGEST_NUMBER and (found := _NUMBER.fullmatch(text)):
        game = (found["game"] or rules.id).lower()
        if game in GAMES:
            digits = re.sub(r"[^-\d]", "", found["number"])
            return Link(GAMES[game], {"deal": digits}, is_number=True)
    if is_challenge(text):
        return Link(read_link(text).deal.rules, {"challenge": text})
    for found in _LINK.finditer(text):
        query = found["query"].replace("&amp;", "&").rstrip(".,;:!?")
        parameters = _parameters(query)
        if found["game"].lower() in GAMES and names_a_deal(parameters):
            rest = text[: found.start()] + text[found.end() :]
            return Link(GAMES[found["game"].lower()], parameters, rest)
    if found := _LEVEL_LINK.search(text):
        rest = text[: found.start()] + text[found.end() :]
        return Link(level(found["level"]).rules, {"level": found["level"]}, rest)
    if _ANY_LINK.fullmatch(text):
        if "/join/" in text:
            raise BadInput(
                _("That link is an invitation to a table. Open it to join your friends.")
            )
        raise BadInput(_("That link names no deal. Use Copy link, in the menu of the table."))
    return None


def _parameters(query: str) -> Parameters:
    """Not by `urllib.parse`, which would add 109 KB of modules to every browser's core."""

    def decoded(escapes: re.Match[str]) -> str:
        return bytes.fromhex(escapes[0].replace("%", "")).decode(errors="replace")

    pairs = (pair.partition("=") for pair in query.replace("+", " ").split("&"))
    return {key: _ESCAPES.sub(decoded, value) for key, _equals, value in pairs}


def names_a_deal(link: Parameters) -> bool:
    return any(key in link for key in ("deal", "cards", "daily", "level", "challenge"))


def linked_deal(
    request: LinkRequest, rules: type[Rules], link: Parameters, *, is_number: bool = False
) -> Deal:
    """Options that the link leaves out come from the settings, but for `default_unless_stated`."""
    if "challenge" in link:
        return _challenge_deal(request, rules, link["challenge"])
    if "level" in link:
        return _level_deal(request["id"], rules, link["level"])
    settings = settings_of(request).options_for(rules)
    options = dict(settings) if is_number else rules.with_usual_puzzle(settings)
    if "cards" in link:
        options.update(stated_options(rules, link["cards"]))
    for option in rules.offers:
        if option.key in link:
            options[option.key] = option.from_link(link[option.key])
    deal = _named_deal(request, rules, options, link)
    overridden = {key: value for key, value in settings.items() if value != deal.options[key]}
    return replace(deal, overridden=overridden)


def _level_deal(deal_id: str, rules: type[Rules], number: str) -> Deal:
    deal = Deal.of_level(deal_id, number)
    if deal.rules is not rules:
        raise BadInput(
            _("Level {number} is a deal of {game}.", number=number, game=_(deal.rules.name))
        )
    return deal


def _named_deal(
    request: LinkRequest, rules: type[Rules], options: Options, link: Parameters
) -> Deal:
    deal_id, today = request["id"], day_of(request["today"])
    if "deal" in link:
        return Deal.of(deal_id, rules, options, deal_number(link["deal"]))
    if "cards" in link:
        return Deal(deal_id, rules, options, read_deal(rules, link["cards"], options))
    day = today if link["daily"] in ("", "today") else Fields(link, N_("link")).day("daily")
    check_not_to_come(day, today)
    return Deal.of_daily(deal_id, rules, options, day)


def check_not_to_come(day: date, today: date) -> None:
    """A friend's link may come from a time zone that is a day ahead."""
    if (day - today).days > 1:
        raise BadInput(_("The deal of {date} is still to come.", date=day))


def challenged_deal(named: NamedDeal, deal_id: str, today: date) -> Deal:
    """The deal that a challenge is about, as if it had come by its own link."""
    deal = deal_of(named, deal_id)
    if deal.daily:
        check_not_to_come(date.fromisoformat(deal.daily), today)
    return deal


def _challenge_deal(request: LinkRequest, rules: type[Rules], link: str) -> Deal:
    named, tries, fault = read_link(link)
    if not tries or named.rules is not rules:
        raise BadInput(fault or _("That is not the link of a challenge."))
    deal = challenged_deal(named, request["id"], day_of(request["today"]))
    best_first(named, tries)
    return replace(deal, origin=Origin("challenge", Received(written(named, tries), deal.origin)))
