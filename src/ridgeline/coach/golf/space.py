"""Numbers every position of a tableau, so that a set of positions is one `int`.

The tableau is split into chains, each card lying under the next. The chains' heights, read as a
mixed-radix number, are a position's index, and 0 is the cleared tableau. Playing a card lowers
the index by its chain's stride, so playing it in a whole set is a mask and a shift.
"""

from collections.abc import Iterable
from functools import cache, cached_property

from ridgeline.games.golf import GolfRules


def _repeated(pattern: int, width: int, times: int) -> int:
    whole, done = pattern, 1
    while done < times:
        whole |= whole << (width * done)
        done *= 2
    return whole & ((1 << (width * times)) - 1)


class Space:
    def __init__(self, rules: GolfRules) -> None:
        self.under = [slot.under for slot in rules.slots]
        self.neighbours = rules.neighbours
        self.chains = self._chains()
        self.stride, self.depth, self.radix = ([0] * len(self.under) for _ in range(3))
        self.size = 1
        for chain in self.chains:
            for depth, slot in enumerate(chain):
                self.stride[slot], self.depth[slot] = self.size, depth
                self.radix[slot] = len(chain) + 1
            self.size *= len(chain) + 1
        # For each slot, the positions in which its card is free.
        self.free = [self._free(slot) for slot in range(len(self.under))]
        self._free_at: dict[int, list[int]] = {}

    def _chains(self) -> list[list[int]]:
        chains, left = [], [*range(len(self.under))]
        while left:
            chain = [left.pop(0)]
            while following := [slot for slot in self.under[chain[-1]] if slot in left]:
                chain.append(following[0])
                left.remove(following[0])
            chains.append(chain)
        return chains

    def _heights(self, slot: int, low: int, high: int) -> int:
        """The positions in which this slot's chain has from `low` to `high` cards."""
        stride, period = self.stride[slot], self.stride[slot] * self.radix[slot]
        pattern = ((1 << (stride * (high - low + 1))) - 1) << (stride * low)
        return _repeated(pattern, period, self.size // period)

    def _free(self, slot: int) -> int:
        positions = self._heights(slot, self.depth[slot] + 1, self.depth[slot] + 1)
        for cover in self.under[slot]:
            positions &= self._heights(cover, 0, self.depth[cover])
        return positions

    @cached_property
    def by_cards_left(self) -> list[int]:
        levels = [1]
        for chain in self.chains:
            wider = [0] * (len(levels) + len(chain))
            for cards, positions in enumerate(levels):
                for height in range(len(chain) + 1):
                    wider[cards + height] |= positions << (height * self.stride[chain[0]])
            levels = wider
        return levels

    def index(self, left: Iterable[int]) -> int:
        return sum(self.stride[slot] for slot in left)

    def height(self, index: int, slot: int) -> int:
        return index // self.stride[slot] % self.radix[slot]

    def is_free(self, index: int, slot: int) -> bool:
        return self.height(index, slot) == self.depth[slot] + 1 and all(
            self.height(index, cover) <= self.depth[cover] for cover in self.under[slot]
        )

    def free_slots(self, index: int) -> list[int]:
        """Remembered, which suits a layout as tight as TriPeaks': it has 22,932 positions."""
        slots = self._free_at.get(index)
        if slots is None:
            tops = [c[height - 1] for c in self.chains if (height := self.height(index, c[0]))]
            slots = self._free_at[index] = [slot for slot in tops if self.is_free(index, slot)]
        return slots

    def members(self, positions: int) -> bytes:
        """A set in the form for looking positions up: `members[i >> 3] >> (i & 7) & 1`."""
        return positions.to_bytes(self.size // 8 + 1, "little")


@cache
def space_of(rules: GolfRules) -> Space:
    return Space(rules)
