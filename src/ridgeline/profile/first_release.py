"""What the first release can read of a result. These tables never change.

Its devices and servers refuse a whole page of a sync for one unknown game, option or value, and
drop the fields that they don't know.
"""

from collections.abc import Mapping
from typing import Any

from ridgeline.games import GAMES

_FIELDS = {
    *("version", "id", "game", "options", "deal", "cards", "date", "won", "score", "clock"),
    *("moves", "streak", "undos", "hints", "repeat", "daily", "device", "sequence", "order"),
    *("reviewed", "revealed"),
}
_SWITCH = (False, True)
_OPTIONS: dict[str, dict[str, tuple[object, ...]]] = {
    "tripeaks": {"scoring": ("streak", "off"), "timed": _SWITCH},
    "ridge": {},
    "klondike": {"draw": (1, 3), "scoring": ("standard", "vegas", "off"), "timed": _SWITCH},
    "freecell": {},
    "spider": {"suits": (1, 2, 4)},
    "hearts": {"target": (100, 50), "queen_breaks": _SWITCH, "jack": _SWITCH},
    "spades": {"target": (500, 200, 300), "blind_nil": _SWITCH},
}


def unknown(result: Mapping[str, Any]) -> int:
    """How many of a result's fields and options the first release doesn't know."""
    options = _OPTIONS.get(result["game"], {})
    return len(result.keys() - _FIELDS) + len(result["options"].keys() - options.keys())


def copy_of(result: Mapping[str, Any]) -> Mapping[str, Any] | None:
    """The result itself if nothing has to be left out, and None if its rules are later ones.

    A level's is None too, since the first release would count it as a win or a loss.

    A later option at its default is only left out, since those are the rules that were played then.
    """
    game, options = result["game"], result["options"]
    if game not in _OPTIONS or "level" in result:
        return None
    known = _OPTIONS[game]
    for key, value in options.items():
        allowed = known.get(key) or [o.default for o in GAMES[game].offers if o.key == key]
        if value not in allowed or type(value) is not type(allowed[0]):
            return None
    if not unknown(result):
        return result
    kept = {key: value for key, value in result.items() if key in _FIELDS}
    return {**kept, "options": {key: options[key] for key in options if key in known}}
