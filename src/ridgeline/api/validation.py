"""Checks a request against its TypedDict, so that a handler can trust the types."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from ridgeline.json_fields import Fields

T = TypeVar("T")
# Raises BadInput unless that field is right.
Check = Callable[[Fields, str], object]
# Handlers by the name of their operation. Each takes a TypedDict named `request`.
Operations = dict[str, Callable[[Any], Mapping[str, object]]]

Id = Annotated[str, Fields.id]
Day = Annotated[str, Fields.date]
# For what the device had stored, or a file or server sent. Its own reader checks it.
Unchecked = Annotated[T, lambda fields, key: None]


def at_most(limit: int) -> Check:
    """For a list whose entries are left to their own reader: `Annotated[list[X], at_most(9)]`."""
    return lambda fields, key: fields.list(key, limit)


def day_of(day: Day) -> date:
    return date.fromisoformat(day)


def validated(shape: type[T], fields: Fields) -> T:
    """A field that is not required may also be null. A whole number is never negative."""
    for key, required, check in _checks(cast(Any, shape)):
        if fields.data.get(key) is not None or required:
            check(fields, key)
            fields.data.setdefault(key, None)
        else:
            fields.data.pop(key, None)
    return cast(T, fields.data)


@cache
def _checks(shape: Any) -> list[tuple[str, bool, Check]]:
    hints = get_type_hints(shape, include_extras=True).items()
    return [(key, key in shape.__required_keys__, _check_for(hint)) for key, hint in hints]


def _check_for(hint: Any) -> Check:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is NotRequired:
        return _check_for(parts[0])
    if origin is Annotated:
        return cast(Check, parts[-1])
    if origin is Literal:
        return lambda fields, key: fields.one_of(key, parts)
    if origin in (Union, UnionType):
        checks = [_check_for(part) for part in parts if part is not NoneType]
        if len(checks) != 1:
            raise TypeError(f"{hint} has to be Unchecked, or have a check of its own.")
        return lambda fields, key: fields.has(key) and checks[0](fields, key)
    if origin in (list, dict):
        return _check_each(origin, _check_for(parts[-1]))
    if is_typeddict(hint):
        return lambda fields, key: validated(hint, fields.part(key))
    if hint is int:
        return Fields.whole
    if hint in (str, bool):
        return lambda fields, key: fields.get(key, hint)
    raise TypeError(f"A request can't hold {hint}.")


def _check_each(container: type[Any], check: Check) -> Check:
    def each(fields: Fields, key: str) -> None:
        entries = fields.get(key, container)
        for entry in entries.values() if isinstance(entries, dict) else entries:
            check(Fields({key: entry}, fields.what), key)

    return each
