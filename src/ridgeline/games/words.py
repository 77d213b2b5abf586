"""Lists of words, and marked text that has to wait for a language."""

from collections.abc import Iterable
from functools import reduce
from typing import Self

from ridgeline.i18n import _


def one_of(words: Iterable[str]) -> str:
    """One or more, for a blank: "a or b or c"."""
    return reduce(lambda a, b: _("{first} or {second}", first=a, second=b), words)


class Phrase(str):
    """A constant with its blanks filled: `Phrase(N_("peak {n}"), n=2)`. It reads as English."""

    message: str
    blanks: dict[str, object]

    def __new__(cls, message: str, /, **blanks: object) -> Self:
        phrase = super().__new__(cls, message.format_map(blanks) if blanks else message)
        phrase.message, phrase.blanks = message, blanks
        return phrase


def translated(text: str) -> str:
    """For a constant, which may be a `Phrase`."""
    return _(text.message, **text.blanks) if isinstance(text, Phrase) else _(text)
