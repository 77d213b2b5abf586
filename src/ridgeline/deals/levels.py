"""The levels of the journey, from the frozen list that `tools/pick_levels.py` wrote."""

import json
from functools import cache
from typing import NamedTuple

from ridgeline.data import DATA
from ridgeline.errors import BadInput, quoted
from ridgeline.games import rules_of
from ridgeline.games.goals import Goal, read_goal
from ridgeline.games.options import Options
from ridgeline.games.rules import Rules
from ridgeline.i18n import N_, _

RANGE_NAMES = (
    N_("The Green Hills"),
    N_("The Red Canyons"),
    N_("The Crystal Caves"),
    N_("The Misty Falls"),
    N_("The Fire Mountains"),
    N_("The Ice Fields"),
    N_("The High Twins"),
    N_("The Night Islands"),
)
LEVELS_A_RANGE = 15
LAST_LEVEL = len(RANGE_NAMES) * LEVELS_A_RANGE


class Level(NamedTuple):
    number: int
    rules: type[Rules]
    options: Options
    deal: int
    goals: tuple[Goal, ...]  # the easiest first


@cache
def levels() -> tuple[Level, ...]:
    found = []
    for number, fields in enumerate(json.loads((DATA / "levels.json").read_bytes()), 1):
        rules, goals = rules_of(fields["game"]), tuple(map(read_goal, fields["goals"].split()))
        options = rules.with_defaults(fields["options"])
        found.append(Level(number, rules, options, fields["deal"], goals))
    return tuple(found)


def level(number: object) -> Level:
    """By its number, which may be given as digits."""
    if isinstance(number, str) and number.isascii() and number.isdecimal() and len(number) < 9:
        number = int(number)
    if type(number) is not int or not 1 <= number <= LAST_LEVEL:
        message = _(
            "There is no level {value}. The journey has levels 1 to {last}.",
            value=quoted(number),
            last=LAST_LEVEL,
        )
        raise BadInput(message)
    return levels()[number - 1]
