"""The Spades bot."""

from ridgeline.games.tricks import Sight


def choose(sight: Sight) -> str:
    return sight.legal[
        min(3, len(sight.legal) - 1) if sight.phase == "opening" and sight.hand else 0
    ]
