"""Choosing among the deals that are proved winnable: by grade, or by date."""

from bisect import bisect_left
from datetime import date
from functools import cache

from ridgeline.deals.list_files import FOLDERS, GRADED, read_list
from ridgeline.errors import BadInput
from ridgeline.games.options import Option, Value
from ridgeline.games.rules import Rules
from ridgeline.i18n import N_, _

RANDOM, WINNABLE = "random", "winnable"
GRADES = {WINNABLE: "wemh", "easy": "e", "medium": "m", "hard": "h"}
GRADE_NAMES = {
    WINNABLE: N_("Winnable"),
    "easy": N_("Easy"),
    "medium": N_("Medium"),
    "hard": N_("Hard"),
}
FIRST_DAY = date(2026, 1, 1)

# A prime longer than any list, so that stepping by it visits every deal before any comes again.
_STRIDE = 1_000_003


def deals_option(rules: type[Rules]) -> list[Option]:
    """Empty for a game that has no list."""
    folder = FOLDERS.get(rules.variant(rules.with_defaults({})))
    if folder is None:
        return []
    grades = [*GRADES] if folder == GRADED else [WINNABLE]
    choices: dict[Value, str] = {RANDOM: N_("Random")}
    choices.update({grade: GRADE_NAMES[grade] for grade in grades})
    note = N_("A random deal may be impossible. Any other choice gives a deal that can be won.")
    return [Option("deals", N_("Difficulty"), RANDOM, choices, note)]


def offered_grades(variant: str) -> list[str]:
    """What the player can choose beside a random deal."""
    return [WINNABLE, *read_list(variant).grades] if variant in FOLDERS else []


def nearest_grade(variant: str, grade: str) -> str:
    """What a chosen grade comes to in this variant: an offered one, or RANDOM."""
    if grade == RANDOM or variant not in FOLDERS:
        return RANDOM
    holders = (name for name, marks in read_list(variant).grades.items() if GRADES[grade] in marks)
    return next(holders, WINNABLE)


@cache
def proved(variant: str, grade: str = WINNABLE) -> list[int]:
    if grade not in offered_grades(variant):
        return []
    listed = read_list(variant)
    wanted = listed.grades.get(grade, GRADES[WINNABLE])
    return [number for number, mark in enumerate(listed.marks, 1) if mark in wanted]


def graded(variant: str, grade: str, seed: int, last: int | None) -> int:
    """A deal of this grade. After the `last` one comes another that the player has not just had."""
    numbers = _proved_or_refused(variant, grade)
    place = bisect_left(numbers, last) + _STRIDE if last else seed
    return numbers[place % len(numbers)]


def daily(variant: str, day: date) -> int:
    """Frozen: which deals a list calls winnable must never change, nor may the list grow."""
    if day < FIRST_DAY:
        raise BadInput(_("Daily deals began on {date}.", date=FIRST_DAY))
    numbers = _proved_or_refused(variant, WINNABLE)
    return numbers[((day - FIRST_DAY).days + 1) * _STRIDE % len(numbers)]


def daily_grade(variant: str, day: date) -> str | None:
    """None in a game that offers no grades."""
    grades = read_list(variant).grades if variant in FOLDERS else {}
    if not grades:
        return None
    mark = read_list(variant).marks[daily(variant, day) - 1]
    return next(grade for grade, marks in grades.items() if mark in marks)


def _proved_or_refused(variant: str, grade: str) -> list[int]:
    if not proved(variant, grade):
        raise BadInput(_("This game has no daily deal."))
    return proved(variant, grade)
