"""Finds the game and the options in a pasted save, or in a line of `solve --json`."""

import json
import re

from ridgeline.errors import BadInput
from ridgeline.games import GAMES
from ridgeline.games.options import Options
from ridgeline.games.rules import Rules
from ridgeline.i18n import _
from ridgeline.json_fields import Json
from ridgeline.notation.rows import TEXT_LIMIT, tokens_of
from ridgeline.notation.words import plain

# A title or a fence may stand around the JSON.
_OBJECT_START = re.compile(r'\{\s*"')
# People who edit JSON leave these.
_TRAILING_COMMA = re.compile(r",(?=\s*[\]}])")


def stated_options(rules: type[Rules], text: str) -> Options:
    """Empty if the text names none. Another game's deal is refused."""
    for fields in _objects(plain(text[:TEXT_LIMIT])):
        named = GAMES.get("".join(tokens_of(str(fields.get("game")))).lower())
        if named is rules:
            options = fields.get("options")
            return rules.with_defaults(options) if isinstance(options, dict) else {}
        if named:
            message = _("That is a deal of {game}, not of {wanted}.")
            raise BadInput(message.format(game=_(named.name), wanted=_(rules.name)))
    return {}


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
            if "options" in tokens_of(text):
                raise BadInput(
                    _("The “options” of that deal can't be read: its JSON is cut off or damaged.")
                ) from None
    return objects
