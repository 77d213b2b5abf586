"""What the catalog says of the journey's ranges."""

from typing import TypedDict

from ridgeline.deals.levels import RANGE_NAMES, level
from ridgeline.games.layouts import layout_label
from ridgeline.profile.journey import RANGE_BACKS, levels_of


class RangeInfo(TypedDict):
    name: str
    back: str
    # The names of those that no earlier range has.
    layouts: list[str]


def ranges() -> list[RangeInfo]:
    found: list[RangeInfo] = []
    for mountains, (name, back) in enumerate(zip(RANGE_NAMES, RANGE_BACKS, strict=True)):
        used = (level(number).options.get("layout") for number in levels_of(mountains))
        names = dict.fromkeys(layout_label(str(layout)) for layout in used if layout)
        known = {layout for earlier in found for layout in earlier["layouts"]}
        new = [layout for layout in names if layout not in known]
        found.append({"name": name, "back": str(back), "layouts": new})
    return found
