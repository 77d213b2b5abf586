"""Choosing among the deals that are proved winnable: by grade, or by date."""

from bisect import bisect_left
from datetime import date
from functools import cache

from ridgeline.deals.lists import LISTS
from ridgeline.errors import BadInput
from ridgeline.games.options import Option, Value
from ridgeline.games.rules import Rules

RANDOM, WINNABLE = "random", "winnable"
GRADES = {WINNABLE: "wemh", "easy": "e", "medium": "m", "hard": "h"}
FIRST_DAY = date(2026, 1, 1)

# A prime longer than any list, so that stepping by it visits every deal before any comes again.
_STRIDE = 1_000_003


def deals_option(rules: type[Rules]) -> list[Option]:
    """None for a game that has no list."""
    variant = rules.variant(rules.with_defaults({}))
    choices: dict[Value, str] = {g: g.title() for g in GRADES if proved(variant, g)}
    note = "All but Random can be won."
    return [Option("deals", "Deals", RANDOM, {RANDOM: "Random", **choices}, note)] * bool(choices)


@cache
def proved(variant: str, grade: str = WINNABLE) -> list[int]:
    marks = enumerate(LISTS.get(variant, ""), 1)
    return [number for number, mark in marks if mark in GRADES[grade]]


def graded(variant: str, grade: str, seed: int, last: int | None) -> int:
    """A deal of this grade. After the `last` one comes another that the player has not just had."""
    numbers = _some(variant, grade)
    place = bisect_left(numbers, last) + _STRIDE if last else seed
    return numbers[place % len(numbers)]


def daily(variant: str, day: date) -> int:
    """Frozen: which deals a list calls winnable must never change, nor may the list grow."""
    if day < FIRST_DAY:
        raise BadInput(f"Daily deals began on {FIRST_DAY}.")
    numbers = _some(variant, WINNABLE)
    return numbers[((day - FIRST_DAY).days + 1) * _STRIDE % len(numbers)]


def _some(variant: str, grade: str) -> list[int]:
    if not proved(variant, grade):
        raise BadInput("This game has no daily deal.")
    return proved(variant, grade)
