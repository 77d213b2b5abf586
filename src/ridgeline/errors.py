"""The ways Ridgeline says no. Every message is written for the player."""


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


class TooLarge(BadInput):
    """The input is past a stated limit."""

    code = "too-large"


def quoted(value: object) -> str:
    """A short, printable form of someone's input, fit for a message."""
    if value is None or isinstance(value, bool | float | str):
        text = str(value)
    elif isinstance(value, int):
        text = str(value) if value.bit_length() < 128 else "a huge number"
    else:
        return f"a {type(value).__name__}"
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:24])
    return f"“{shown}{'…' if len(text) > 24 else ''}”"
