"""Translates the words that players read. The source holds the English, marked for gettext.

A message is a whole sentence or label with named blanks: `_("Play the {card}.", card=name)`. The
language comes in with a request, so a script and the command always get English.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache, reduce
from gettext import GNUTranslations, NullTranslations
from typing import TypeVarTuple

from ridgeline.data import DATA

_ENGLISH = NullTranslations()
# By language, what the build has compiled from its `.po` file.
_FILES = {
    file.name.removesuffix(".mo"): file
    for file in (DATA / "translations").iterdir()
    if file.name.endswith(".mo")
}

Arguments = TypeVarTuple("Arguments")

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


def listed(items: Sequence[str]) -> str:
    """One item or more, for a blank: "3, 6 and 9"."""
    *others, last = items
    if not others:
        return last
    start = reduce(lambda start, item: _("{items}, {next}", items=start, next=item), others)
    return _("{items} and {last}", items=start, last=last)


def per_language(words: Callable[[*Arguments], str]) -> Callable[[*Arguments], str]:
    """Caches words for each language, where every move would translate them for every card."""

    @lru_cache(maxsize=8192, typed=True)
    def cached(translations: NullTranslations, *arguments: *Arguments) -> str:
        return words(*arguments)

    return lambda *arguments: cached(_current.get(), *arguments)


@contextmanager
def in_language(code: object) -> Iterator[None]:
    """A language without a translation is English."""
    known = isinstance(code, str) and code in _FILES
    before = _current.set(_translations(code) if known else _ENGLISH)
    try:
        yield
    finally:
        _current.reset(before)


@cache
def _translations(code: str) -> NullTranslations:
    with _FILES[code].open("rb") as compiled:
        return GNUTranslations(compiled)
