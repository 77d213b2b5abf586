"""The errors that Ridgeline raises. Every message is written for the player."""

import json

from ridgeline.i18n import _


class BadInput(ValueError):
    """Something handed to Ridgeline was refused, and nothing changed."""

    code = "bad-input"


class IllegalMove(BadInput):
    """The rules don't allow this move now."""

    code = "illegal-move"


class MalformedMove(IllegalMove):
    """This could never be a move of the game."""

    code = "malformed-move"


class NewerVersion(BadInput):
    """The data was written by a later release."""

    code = "newer-version"


class NeedsSolver(BadInput):
    """A deal with unknown cards, or a game in progress: the solver takes it, and no new game."""

    code = "needs-solver"


class TooLarge(BadInput):
    """The input is past a stated limit."""

    code = "too-large"


def printable(text: object) -> str:
    """Text without control characters, which a terminal would obey."""
    return "".join(letter if letter.isprintable() else "?" for letter in str(text))


def quoted(value: object) -> str:
    """A short, printable form of someone's input, fit for a message. Values have JSON's names."""
    if value is None or isinstance(value, bool):
        return json.dumps(value)
    if isinstance(value, dict):
        return _("an object")
    if isinstance(value, list):
        return _("a list")
    if isinstance(value, str):
        text = value
    elif isinstance(value, float):
        text = json.dumps(value)
    elif isinstance(value, int):
        text = str(value) if value.bit_length() < 128 else _("a huge number")
    else:
        return f"a {type(value).__name__}"
    return _("“{text}”", text=printable(text[:24]) + ("…" if len(text) > 24 else ""))
