"""The Hearts bot."""

from ridgeline.games.tricks import Sight


def choose(sight: Sight) -> str:
    return sight.legal[0]
