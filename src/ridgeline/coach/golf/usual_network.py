"""The larger networks that the two usual games have to themselves, in whole numbers."""

import json
from collections.abc import Callable, Sequence
from functools import cache
from operator import mul
from struct import Struct

from ridgeline.coach.golf import peaks_features, ridge_features
from ridgeline.coach.golf.observation import Observation
from ridgeline.coach.golf.outlook import CERTAIN, Outlook, chance_of
from ridgeline.data import DATA
from ridgeline.games.golf import GolfRules, next_ranks
from ridgeline.games.layouts import THREE_PEAKS, layout_slots
from ridgeline.games.ridge import Ridge

FIRST_UNITS, SECOND_UNITS = 48, 16
SCALE = 256  # a weight of 1; a feature's weights are stored as bytes, with half of SCALE added

Features = Callable[[Observation, int, int], list[int]]
FEATURES: dict[str, Features] = {
    "ridge": ridge_features.features,
    THREE_PEAKS: peaks_features.features,
}


class _Layer:
    """Units side by side in one `int`, so that one addition serves them all."""

    def __init__(self, units: int, code: str) -> None:
        self.struct = Struct(f"<{units}{code}")
        self.bits = 8 * self.struct.size // units
        self.ones = self.packed([1] * units)
        self.zero = self.ones << self.bits - 1  # a unit's top bit stays set unless it is negative

    def packed(self, weights: Sequence[int]) -> int:
        return sum(weight << self.bits * unit for unit, weight in enumerate(weights))

    def rectified(self, sums: int) -> tuple[int, ...]:
        sums += self.zero
        signs = sums & self.zero
        sums &= signs - (signs >> self.bits - 1)
        return self.struct.unpack(sums.to_bytes(self.struct.size, "little"))


_FIRST, _SECOND = _Layer(FIRST_UNITS, "H"), _Layer(SECOND_UNITS, "I")


class UsualNetwork:
    """Features feed two layers of rectified units, which feed the chance to win."""

    def __init__(self, name: str) -> None:
        """With the weights that `tools/fit_usual_hint.py` wrote."""
        weights = json.loads((DATA / "weights" / f"{name}.json").read_bytes())
        self.features = FEATURES[name]
        narrow = bytes.fromhex("".join(weights["rows"]))
        wide, size, added = bytearray(2 * len(narrow)), _FIRST.struct.size, SCALE // 2 * _FIRST.ones
        wide[::2] = narrow
        starts = range(0, len(wide), size)
        self.rows = [int.from_bytes(wide[at : at + size], "little") - added for at in starts]
        # The last entry of each is its constant term.
        self.second = [*map(_SECOND.packed, weights["second"])]
        self.head: list[int] = weights["head"]

    def outlook(self, observation: Observation, left: int, top: int) -> Outlook:
        """It doesn't estimate the cards that will be left."""
        if not left:
            return Outlook(CERTAIN, 0)
        found = self.features(observation, left, top)
        if not found:
            return Outlook(0, 0)
        units = _FIRST.rectified(sum(map(self.rows.__getitem__, found)))
        units = _SECOND.rectified(sum(map(mul, units, self.second), self.second[-1] * SCALE))
        log_odds: int = sum(map(mul, units, self.head), self.head[-1] * SCALE**2)
        return Outlook(chance_of(log_odds / SCALE**3), 0)


def usual_rules(name: str) -> GolfRules:
    if name == "ridge":
        return GolfRules(Ridge.slots, next_ranks(wraps=False), open=True)
    return GolfRules(layout_slots(THREE_PEAKS), next_ranks(wraps=True), open=False)


_network_named = cache(UsualNetwork)


@cache
def usual_network(rules: GolfRules) -> UsualNetwork | None:
    """None for any other layout or rule. The scoring makes no difference."""
    unscored = GolfRules(rules.slots, rules.next_ranks, rules.open)
    return next((_network_named(name) for name in FEATURES if usual_rules(name) == unscored), None)
