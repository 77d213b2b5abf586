"""Reading JSON that anyone may have written. Each fault is named, with where it is."""

import json
import re
from collections.abc import Collection, Iterator
from datetime import date as Date
from typing import Any, TypeVar

from ridgeline.errors import BadInput, NewerVersion, TooLarge, quoted

Json = dict[str, Any]
T = TypeVar("T")

# The largest whole number that survives a trip through JavaScript.
LARGEST = 2**53 - 1
ID = re.compile(r"[0-9a-f]{16,32}")
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")

_KINDS = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def parse(text: object, what: str, limit: int) -> "Fields":
    if not isinstance(text, str | bytes):
        raise BadInput(f"The {what} should be JSON text, not {quoted(text)}.")
    if len(text) > limit:
        raise TooLarge(f"The {what} is larger than the limit of {limit // 1_000_000} MB.")
    if not text.strip():
        raise BadInput(f"The {what} is empty.")
    try:
        return Fields(json.loads(text.lstrip("\ufeff") if isinstance(text, str) else text), what)
    except BadInput:
        raise
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise BadInput(f"The {what} is cut off or is not JSON (at {place}).") from None
    except (ValueError, RecursionError):
        raise BadInput(f"The {what} is not JSON that Ridgeline can read.") from None


def _is_date(text: str) -> bool:
    try:
        return bool(_DATE.fullmatch(text) and Date.fromisoformat(text))
    except ValueError:
        return False


class Fields:
    """One JSON object, read field by field."""

    def __init__(self, data: object, what: str) -> None:
        if not isinstance(data, dict):
            raise BadInput(f"The {what} should be a JSON object, not {quoted(data)}.")
        self.data: Json = data
        self.what = what

    def __iter__(self) -> Iterator[str]:
        return iter(self.data)

    def has(self, key: str) -> bool:
        return self.data.get(key) is not None

    def fault(self, key: str, wanted: str) -> BadInput:
        found = f"not {quoted(self.data[key])}" if key in self.data else "but it is missing"
        return BadInput(f"In the {self.what}, {quoted(key)} should be {wanted}, {found}.")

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
        raise self.fault(key, f"from {low:,} to {high:,}" if type(value) is int else _KINDS[int])

    def id(self, key: str) -> str:
        text = self.get(key, str)
        if not ID.fullmatch(text):
            raise self.fault(key, "16 to 32 hexadecimal digits")
        return text

    def date(self, key: str) -> str:
        text = self.get(key, str)
        if not _is_date(text):
            raise self.fault(key, "a date, as 2026-01-31")
        return text

    def day(self, key: str) -> Date:
        return Date.fromisoformat(self.date(key))

    def one_of(self, key: str, words: Collection[str]) -> str:
        if self.get(key, str) not in words:
            raise self.fault(key, " or ".join(words))
        return self.get(key, str)

    def list(self, key: str, limit: int) -> list[Any]:
        values = self.get(key, list)
        if len(values) > limit:
            raise TooLarge(f"In the {self.what}, “{key}” is past the limit of {limit:,} entries.")
        return values

    def part(self, key: str, what: str | None = None) -> "Fields":
        return Fields(self.get(key, dict), what or self.what)

    def version(self, newest: int) -> int:
        version = self.whole("version", 1)
        if version > newest:
            raise NewerVersion(
                f"The {self.what} is from a newer version of Ridgeline (format {version}; "
                f"this one reads up to {newest}). Update Ridgeline to open it."
            )
        return version
