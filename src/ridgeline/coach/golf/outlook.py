"""How well a deal is likely to end after a run: a small fitted network, in whole numbers.

Whole numbers make every Python agree on which of two runs is better.
"""

import json
from dataclasses import dataclass
from functools import cache
from math import exp
from typing import NamedTuple

from ridgeline.coach.golf.features import features
from ridgeline.coach.golf.observation import Observation
from ridgeline.data import DATA
from ridgeline.games.golf import GolfRules

UNITS = 24
SCALE = 128  # a weight of 1; a feature's weights are stored as bytes, with SCALE added
CERTAIN = 1_000_000


class Outlook(NamedTuple):
    win: int  # the chance, out of CERTAIN
    cards: int  # how many will be left at the end, times CERTAIN

    def worth(self, cards_a_win: int) -> int:
        return self.win - self.cards // cards_a_win


@dataclass(frozen=True)
class Network:
    """Features feed one layer of rectified units, which feed the two parts of an outlook."""

    # By feature, its weights side by side in 16 bits each, so that one `sum` adds up every unit.
    rows: list[int]
    heads: list[tuple[int, int]]  # by unit, then the constant terms

    @classmethod
    def read(cls, rows: str, heads: list[tuple[int, int]]) -> "Network":
        weights = bytes.fromhex(rows)
        wide = bytearray(2 * len(weights))
        wide[::2] = weights
        starts = range(0, len(wide), 2 * UNITS)
        return cls([int.from_bytes(wide[at : at + 2 * UNITS], "little") for at in starts], heads)

    def outlook(self, observation: Observation, left: int, top: int) -> Outlook:
        """With only `left` in the tableau and `top` on the waste, and a draw to come."""
        if not left:
            return Outlook(CERTAIN, 0)
        found, fresh = features(observation, left, top)
        if not observation.stock and not fresh:
            return Outlook(0, left.bit_count() * CERTAIN)
        sums, added = sum(map(self.rows.__getitem__, found)), SCALE * len(found)
        win, stay = (constant * SCALE for constant in self.heads[UNITS])
        for to_win, to_stay in self.heads[:UNITS]:
            if (unit := (sums & 0xFFFF) - added) > 0:
                win += unit * to_win
                stay += unit * to_stay
            sums >>= 16
        return Outlook(chance_of(win / SCALE**2), left.bit_count() * chance_of(stay / SCALE**2))


def network_name(rules: GolfRules) -> str:
    """Each network serves every layout."""
    if not rules.open:
        return "closed"
    return "open" if rules.wraps else "open-no-wrap"


@cache
def network_of(name: str) -> Network:
    """The weights that `tools/fit_hint.py` wrote."""
    weights = json.loads((DATA / "weights" / f"{name}.json").read_bytes())
    return Network.read("".join(weights["rows"]), [(win, stay) for win, stay in weights["heads"]])


def chance_of(log_odds: float) -> int:
    """Never quite certain, so that a sure win beats any estimate."""
    return int((CERTAIN - 1) / (1 + exp(min(-log_odds, 50))))
