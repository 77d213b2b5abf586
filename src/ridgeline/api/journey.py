"""The request for the player's progress on the journey."""

from typing import TypedDict

from ridgeline.api.storage import Storage, WithProfile, with_storage
from ridgeline.api.summary import current_summary
from ridgeline.api.validation import Operations
from ridgeline.deals.levels import RANGE_NAMES
from ridgeline.profile.journey import Journey, levels_of


class LevelProgress(TypedDict):
    stars: int
    unaided: bool
    tried: bool
    open: bool


class RangeProgress(TypedDict):
    stars: int
    # How many of its levels have a star.
    starred: int
    levels: list[LevelProgress]


class JourneyProgress(TypedDict):
    next: int | None
    stars: int
    ranges: list[RangeProgress]
    # The ranges, counted from 0, in the order of finishing.
    finished: list[int]


def _level(journey: Journey, level: int) -> LevelProgress:
    best = journey.best.get(level)
    return {
        "stars": journey.stars(level),
        "unaided": best is not None and best.unaided,
        "tried": best is not None,
        "open": journey.is_open(level),
    }


def _range(journey: Journey, mountains: int) -> RangeProgress:
    return {
        "stars": sum(map(journey.stars, levels_of(mountains))),
        "starred": journey.starred(mountains),
        "levels": [_level(journey, level) for level in levels_of(mountains)],
    }


@with_storage
def progress(request: WithProfile, storage: Storage) -> JourneyProgress:
    journey = current_summary(storage).journey
    return {
        "next": journey.next_level,
        "stars": journey.all_stars,
        "ranges": [_range(journey, mountains) for mountains in range(len(RANGE_NAMES))],
        "finished": journey.finished,
    }


OPERATIONS: Operations = {"journey": progress}
