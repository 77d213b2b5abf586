"""Reading JSON that anyone may have written. Each fault is named, with where it is.

`what` names the thing that is read, as "save". Callers mark it for translation.
"""

import json
import re
from collections.abc import Collection, Iterator
from datetime import date as Date
from typing import Any, TypeVar

from ridgeline.errors import BadInput, NewerVersion, TooLarge, quoted
from ridgeline.i18n import N_, _, figure

Json = dict[str, Any]
T = TypeVar("T")

# The largest whole number that survives a trip through JavaScript.
LARGEST = 2**53 - 1
ID = re.compile(r"[0-9a-f]{16,32}")
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")

_KINDS = {
    str: N_("text"),
    int: N_("a whole number"),
    bool: N_("true or false"),
    list: N_("a list"),
    dict: N_("an object"),
}


def compact(value: object) -> str:
    # Nothing here is circular, and looking for that would slow every move.
    return json.dumps(value, separators=(",", ":"), check_circular=False)


def parse(text: object, what: str, limit: int) -> "Fields":
    if not isinstance(text, str | bytes):
        raise _bad(N_("The {what} should be JSON text, not {found}."), what, found=quoted(text))
    if len(text) > limit:
        message = _("The {what} is larger than the limit of {size} MB.")
        raise TooLarge(message.format(what=_(what), size=limit // 1_000_000))
    if not text.strip():
        raise _bad(N_("The {what} is empty."), what)
    try:
        return Fields(json.loads(text.lstrip("\ufeff") if isinstance(text, str) else text), what)
    except BadInput:
        raise
    except json.JSONDecodeError as error:
        message = N_("The {what} is cut off or is not JSON (at line {line}, column {column}).")
        raise _bad(message, what, line=error.lineno, column=error.colno) from None
    except (ValueError, RecursionError):
        raise _bad(N_("The {what} is not JSON that Ridgeline can read."), what) from None


def _bad(message: str, what: str, **blanks: object) -> BadInput:
    return BadInput(_(message, what=_(what), **blanks))


def _is_date(text: str) -> bool:
    try:
        return bool(_DATE.fullmatch(text) and Date.fromisoformat(text))
    except ValueError:
        return False


class Fields:
    """One JSON object, read field by field."""

    def __init__(self, data: object, what: str) -> None:
        if not isinstance(data, dict):
            message = N_("The {what} should be a JSON object, not {found}.")
            raise _bad(message, what, found=quoted(data))
        self.data: Json = data
        self.what = what

    def __iter__(self) -> Iterator[str]:
        return iter(self.data)

    def has(self, key: str) -> bool:
        return self.data.get(key) is not None

    def fault(self, key: str, wanted: str) -> BadInput:
        if key in self.data:
            message = N_("In the {what}, {key} should be {wanted}, not {found}.")
        else:
            message = N_("In the {what}, {key} should be {wanted}, but it is missing.")
        found = quoted(self.data.get(key))
        return _bad(message, self.what, key=quoted(key), wanted=_(wanted), found=found)

    def get(self, key: str, kind: type[T]) -> T:
        value = self.data.get(key)
        if type(value) is not kind:
            raise self.fault(key, _KINDS[kind])
        return value

    def flag(self, key: str) -> bool:
        return self.has(key) and self.get(key, bool)

    def whole(self, key: str, low: int = 0, high: int = LARGEST) -> int:
        value = self.data.get(key)
        if type(value) is int and low <= value <= high:
            return value
        if type(value) is not int:
            raise self.fault(key, _KINDS[int])
        raise self.fault(key, _("from {low} to {high}", low=figure(low), high=figure(high)))

    def id(self, key: str) -> str:
        text = self.get(key, str)
        if not ID.fullmatch(text):
            raise self.fault(key, N_("16 to 32 hexadecimal digits"))
        return text

    def date(self, key: str) -> str:
        text = self.get(key, str)
        if not _is_date(text):
            raise self.fault(key, N_("a date, as 2026-01-31"))
        return text

    def day(self, key: str) -> Date:
        return Date.fromisoformat(self.date(key))

    def one_of(self, key: str, words: Collection[str]) -> str:
        if self.get(key, str) not in words:
            raise self.fault(key, _("one of these: {words}", words=", ".join(words)))
        return self.get(key, str)

    def list(self, key: str, limit: int) -> list[Any]:
        values = self.get(key, list)
        if len(values) > limit:
            message = _("In the {what}, “{key}” is past the limit of {limit} entries.")
            raise TooLarge(message.format(what=_(self.what), key=key, limit=figure(limit)))
        return values

    def part(self, key: str, what: str | None = None) -> "Fields":
        return Fields(self.get(key, dict), what or self.what)

    def version(self, newest: int) -> int:
        version = self.whole("version", 1)
        if version > newest:
            message = _(
                "The {what} is from a newer version of Ridgeline (format {version}; "
                "this one reads up to {newest}). Update Ridgeline to open it."
            )
            raise NewerVersion(message.format(what=_(self.what), version=version, newest=newest))
        return version
