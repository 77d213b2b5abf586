"""A request is checked against its TypedDict before its handler sees it."""

from typing import Annotated, Literal, NotRequired, TypedDict

import pytest

from ridgeline import BadInput
from ridgeline.api.validation import Day, Id, Unchecked, at_most, validated
from ridgeline.json_fields import Fields


class Part(TypedDict):
    day: Day


class Sample(TypedDict):
    id: Id
    kind: Literal["a", "b"]
    count: int | None
    words: list[str]
    stored: Unchecked[Part]
    page: NotRequired[Annotated[list[Part], at_most(2)]]
    parts: NotRequired[dict[str, Part]]
    flag: NotRequired[bool]


GOOD = {"id": "0" * 16, "kind": "a", "count": 3, "words": ["x"], "stored": "anything"}


def check(**changes):
    return validated(Sample, Fields({**GOOD, **changes}, "request"))


def test_a_null_is_left_out_only_where_the_field_is_not_required():
    assert check(count=None, flag=None) == {**GOOD, "count": None}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"id": "x"}, "“id” should be 16 to 32"),
        ({"id": None}, "“id” should be text, not null"),
        ({"kind": "c"}, "one of these: a, b"),
        ({"count": True}, "“count” should be a whole number"),
        ({"count": -1}, "“count” should be from 0"),
        ({"words": ["x", 1]}, "“words” should be text"),
        ({"page": [1, 2, 3]}, "limit of 2"),
        ({"parts": {"a": {"day": "2026-02-30"}}}, "“day” should be a date"),
        ({"parts": {"a": {}}}, "missing"),
        ({"flag": 1}, "true or false"),
    ],
)
def test_a_wrong_field_is_refused_by_name(changes, cause):
    with pytest.raises(BadInput, match=cause):
        check(**changes)
