"""Choosing among the deals that are proved winnable: by grade, or by date."""

from bisect import bisect_left
from datetime import date
from functools import cache

from ridgeline.coach.lists import ridge, tripeaks
from ridgeline.errors import BadInput
from ridgeline.games.options import Option, Value
from ridgeline.games.solitaire import Solitaire

RANDOM = "random"
GRADES = {"winnable": "emh", "easy": "e", "medium": "m", "hard": "h"}
FIRST_DAY = date(2026, 1, 1)

_LISTS = {"tripeaks": tripeaks.DEALS, "ridge": ridge.DEALS}
# A prime longer than any list, so that stepping by it visits every deal before any comes again.
_STRIDE = 1_000_003


def deals_option(rules: type[Solitaire]) -> Option:
    choices: dict[Value, str] = {name: name.title() for name in (RANDOM, *GRADES)}
    return Option("deals", "Deals", RANDOM, choices, "All but Random can be won.")


@cache
def _numbers(name: str, grade: str) -> list[int]:
    return [number for number, mark in enumerate(_LISTS[name], 1) if mark in GRADES[grade]]


def graded(rules: type[Solitaire], grade: str, seed: int, last: int | None) -> int:
    """A deal of this grade. After the `last` one comes another that the player has not just had."""
    numbers = _numbers(rules.id, grade)
    place = bisect_left(numbers, last) + _STRIDE if last else seed
    return numbers[place % len(numbers)]


def daily(rules: type[Solitaire], day: date) -> int:
    """Frozen: which deals a list calls winnable must never change, nor may the list grow."""
    if day < FIRST_DAY:
        raise BadInput(f"Daily deals began on {FIRST_DAY}.")
    numbers = _numbers(rules.id, "winnable")
    return numbers[((day - FIRST_DAY).days + 1) * _STRIDE % len(numbers)]
