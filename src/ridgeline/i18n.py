"""Translates the words that players read. The source holds the English, marked for gettext.

A message is a whole sentence or label with named blanks: `_("Play the {card}.", card=name)`. The
language comes in with a request, so a script and the command always get English.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, reduce
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import TypeVarTuple

from ridgeline.data import DATA

_ENGLISH = NullTranslations()
# By language, what the build has compiled from its `.po` file.
_FILES = {
    file.name.removesuffix(".mo"): file
    for file in (DATA / "translations").iterdir()
    if file.name.endswith(".mo")
}

_loaded: dict[str, NullTranslations] = {}
# The build adds this message to each language, with what it puts between thousands.
THOUSANDS = "thousands separator"

Arguments = TypeVarTuple("Arguments")

_current = ContextVar("translations", default=_ENGLISH)


def _(message: str, /, **blanks: object) -> str:
    text = _current.get().gettext(message) if message else ""
    return _filled(text, blanks) if blanks else text


def ngettext(one: str, many: str, n: int, /, **blanks: object) -> str:
    """The form for the number `n`, which also fills the blank `{n}`."""
    return _filled(_current.get().ngettext(one, many, n), {"n": n, **blanks})


def pgettext(context: str, message: str, /, **blanks: object) -> str:
    """For a word that has two meanings in English."""
    return _filled(_current.get().pgettext(context, message), blanks)


def figure(number: int) -> str:
    """With the language's own mark between thousands. A blank such as `{n:,}` gets it too."""
    return f"{number:,}".replace(",", pgettext(THOUSANDS, ",")).replace("-", "−")


def _filled(text: str, blanks: dict[str, object]) -> str:
    if ":,}" in text:
        for name, value in blanks.items():
            if isinstance(value, int):
                text = text.replace(f"{{{name}:,}}", figure(value))
    return text.format_map(blanks)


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
    before = _current.set(_translations(code))
    try:
        yield
    finally:
        _current.reset(before)


def use_language(code: str) -> None:
    """From now on, in this thread."""
    _current.set(_translations(code))


def nearest_language(wanted: Iterable[str]) -> str:
    """The first of these that there is, whatever its region: "pt-PT" gets "pt-BR"."""
    codes = {code.partition("-")[0]: code for code in (*_FILES, "en")}
    found = (tag if tag in _FILES else codes.get(tag.partition("-")[0]) for tag in wanted)
    return next(filter(None, found), "en")


def install(code: str, compiled: bytes) -> None:
    """The browser's core has no language files, and is handed the player's."""
    _loaded[code] = GNUTranslations(BytesIO(compiled))


def _translations(code: object) -> NullTranslations:
    """A language without a translation is English."""
    if not isinstance(code, str):
        return _ENGLISH
    if code in _FILES and code not in _loaded:
        install(code, _FILES[code].read_bytes())
    return _loaded.get(code, _ENGLISH)
