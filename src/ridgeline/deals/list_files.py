"""Reads the lists of proved deals in `data/deals`, one file for each variant of a game.

A list has one mark for every deal from 1 up: `-` when the solver found no win. The other deals are
`w` in `winnable/`. In `graded/` they are `e`, `m` or `h`, for the easiest, middle and hardest third
for a player who sees no hidden card. Its `grades` say which marks each offered grade has.
"""

import json
from functools import cache
from typing import NamedTuple

from ridgeline.data import DATA

GRADED, UNGRADED = "graded", "winnable"
# For each variant that has a list, the folder that holds it.
FOLDERS = {
    file.name.removesuffix(".json"): folder
    for folder in (GRADED, UNGRADED)
    for file in (DATA / "deals" / folder).iterdir()
}


class DealList(NamedTuple):
    marks: str
    effort: float  # the share of the solver's usual budget that found the wins
    grades: dict[str, str]


@cache
def read_list(variant: str) -> DealList:
    fields = json.loads((DATA / "deals" / FOLDERS[variant] / f"{variant}.json").read_bytes())
    return DealList("".join(fields["marks"]), fields.get("effort", 1), fields.get("grades", {}))
