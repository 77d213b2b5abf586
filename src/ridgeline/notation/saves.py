"""Finds the game and the options in a pasted save or link, or in a line of `solve --json`."""

import json
import re

from ridgeline.errors import BadInput
from ridgeline.games import GAMES
from ridgeline.games.options import Options
from ridgeline.games.rules import Rules
from ridgeline.i18n import _
from ridgeline.json_fields import Json
from ridgeline.notation.rows import LINK, TEXT_LIMIT
from ridgeline.notation.words import plain

# A title or a fence may stand around the JSON.
_OBJECT_START = re.compile(r'\{\s*"')
# People who edit JSON leave these.
_TRAILING_COMMA = re.compile(r",(?=\s*[\]}])")


def stated_options(rules: type[Rules], text: str) -> Options:
    """Empty if the text names none. Another game's deal is refused."""
    text = plain(text[:TEXT_LIMIT])
    for fields in _objects(text) or _links(rules, text):
        named = GAMES.get("".join(filter(str.isalnum, str(fields.get("game")))).lower())
        if named is rules:
            options = fields.get("options")
            return rules.with_defaults(options) if isinstance(options, dict) else {}
        if named:
            message = _("That is a deal of {game}, not of {wanted}.")
            raise BadInput(message.format(game=_(named.name), wanted=_(rules.name)))
    return {}


def _links(rules: type[Rules], text: str) -> list[Json]:
    """The game and options of each link that holds cards, as a save would have them."""
    offers = {option.key: option for option in rules.offers}
    links: list[Json] = []
    for word in filter(LINK.search, text.split()):
        path, _mark, query = word.partition("?")
        pairs = re.findall(r"(?:^|&)(\w+)=([\w-]*)", query)
        options = {key: offers[key].from_link(value) for key, value in pairs if key in offers}
        links.append({"game": path.rpartition("/")[2], "options": options or None})
    return links


def _objects(text: str) -> list[Json]:
    """The first JSON object in the text, and those inside it."""
    objects: list[Json] = []

    def keep(fields: Json) -> Json:
        objects.append(fields)
        return fields

    if start := _OBJECT_START.search(text):
        decoder = json.JSONDecoder(object_hook=keep, strict=False)
        try:
            decoder.raw_decode(_TRAILING_COMMA.sub(" ", text), start.start())
        except (ValueError, RecursionError):
            # Its cards may still be read as typed text, but not under the wrong options.
            if re.search(r"\boptions\b", text):
                raise BadInput(
                    _("The “options” of that deal can't be read: its JSON is cut off or damaged.")
                ) from None
    return objects
