"""Translates the words that players read. The source holds the English, marked for gettext.

A message is a whole sentence or label with named blanks: `_("Play the {card}.", card=name)`. The
language comes in with a request, so a script and the command always get English.
"""

import pkgutil
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

_ENGLISH = NullTranslations()
_CODE = re.compile(r"[a-z]{2,3}(-[A-Z]{2})?")

_current = ContextVar("translations", default=_ENGLISH)


def _(message: str, /, **blanks: object) -> str:
    text = _current.get().gettext(message) if message else ""
    return text.format_map(blanks) if blanks else text


def ngettext(one: str, many: str, n: int, /, **blanks: object) -> str:
    """The form for the number `n`, which also fills the blank `{n}`."""
    return _current.get().ngettext(one, many, n).format(n=n, **blanks)


def pgettext(context: str, message: str, /, **blanks: object) -> str:
    """For a word that has two meanings in English."""
    return _current.get().pgettext(context, message).format_map(blanks)


def N_(message: str) -> str:
    """Marks a constant. It is translated where it is used, with `_`."""
    return message


@contextmanager
def in_language(code: object) -> Iterator[None]:
    """A language without a translation is English."""
    known = isinstance(code, str) and _CODE.fullmatch(code)
    before = _current.set(_translations(code) if known else _ENGLISH)
    try:
        yield
    finally:
        _current.reset(before)


@lru_cache(maxsize=32)
def _translations(code: str) -> NullTranslations:
    try:
        compiled = pkgutil.get_data("ridgeline", f"data/translations/{code}.mo")
    except OSError:
        return _ENGLISH
    return GNUTranslations(BytesIO(compiled)) if compiled else _ENGLISH
