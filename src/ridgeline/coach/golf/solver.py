"""The exact solver for the Golf kind. It sees every card, and moves sets of positions."""

from collections.abc import Sequence

from ridgeline.cards import rank_of
from ridgeline.coach.answers import Solution
from ridgeline.coach.golf.space import Space, space_of
from ridgeline.coach.task import Task
from ridgeline.games.golf import Golf
from ridgeline.games.solitaire import DRAW

# Up the ranks and down again: a run that keeps its direction is followed in a single pass.
_UP_AND_DOWN = (*range(13), *range(11, 0, -1))


class Sweep:
    """Every position that can be reached from here, after each further draw."""

    def __init__(self, position: Golf, space: Space) -> None:
        self.position, self.space, self.rules = position, space, position.golf_rules
        self.ranks = [rank_of(card) for card in position.cards]
        self.tops = [self.ranks[place] for place in (position.waste[-1], *position.stock)]
        # By rank: the slots of its cards, and each one's mask and stride.
        self.slots: list[list[int]] = [[] for _ in range(13)]
        for slot in sorted(position.left):
            self.slots[self.ranks[slot]].append(slot)
        self.plays = [[(space.free[s], space.stride[s]) for s in slots] for slots in self.slots]
        # Entry n is what can be reached before the nth of `tops` is on the waste.
        self.reached = [1 << space.index(position.left)]

    @property
    def won(self) -> bool:
        return bool(self.reached[-1] & 1)

    def run(self) -> Task[None]:
        """Go on until the first win, which so has the fewest draws, or the end of the stock."""
        tried = [0] * 13  # by rank: the positions in which cards of it have been tried
        for draws, top in enumerate(self.tops):
            if self.won:
                return
            self.reached.append(self._runs(self.reached[-1], top, tried))
            yield draws / len(self.tops)

    def _runs(self, reached: int, top: int, tried: list[int]) -> int:
        next_ranks, plays = self.rules.next_ranks, self.plays
        waiting = [0] * 13  # by rank: the positions in which a card of it would go on the waste
        for rank in next_ranks[top]:
            waiting[rank] = reached
        while any(waiting):
            for rank in _UP_AND_DOWN:
                if not (positions := waiting[rank]):
                    continue
                waiting[rank] = 0
                if not plays[rank]:
                    continue
                # Whatever was tried with more of the stock left can't do better now.
                known = tried[rank]
                tried[rank] = known | positions
                positions = tried[rank] ^ known
                after = 0
                for free, stride in plays[rank] if positions else ():
                    if able := positions & free:
                        after = after | able >> stride if after else able >> stride
                if after:
                    reached |= after
                    for following in next_ranks[rank]:
                        other = waiting[following]
                        waiting[following] = other | after if other else after
        return reached

    def fewest_left(self) -> int:
        """The index of a reached position with as few cards as any."""
        found = next(filter(None, (self.reached[-1] & s for s in self.space.by_cards_left)))
        return found.bit_length() - 1

    def moves_to(self, index: int) -> list[str]:
        """The moves to a reached position, found from the end by putting cards back."""
        moves: list[str] = []
        left = self.space.filled(index) if index else 0
        for draws in reversed(range(len(self.reached) - 1)):
            before = self.space.members(self.reached[draws])
            if not before[index >> 3] >> (index & 7) & 1:
                first = self.rules.next_ranks[self.tops[draws]]
                for slot in self._put_back(left, index, range(13), first, before, set()):
                    moves.append(self.position.cards[slot])
                    left, index = left | 1 << slot, index + self.space.stride[slot]
            if draws and moves:
                moves.append(DRAW)
        return moves[::-1]

    def _put_back(
        self,
        left: int,
        index: int,
        last: Sequence[int],
        first: Sequence[int],
        before: bytes,
        dead: set[tuple[int, int]],
    ) -> list[int]:
        """A run, last card first, from a position in `before` to this one.

        Its last card has one of the ranks in `last`, and its first one of those in `first`.
        """
        space, gone = self.space, ~left
        for rank in last:
            for slot in self.slots[rank]:
                if left >> slot & 1 or space.beneath[slot] & gone:
                    continue
                earlier = index + space.stride[slot]
                if rank in first and before[earlier >> 3] >> (earlier & 7) & 1:
                    return [slot]
                if (earlier, rank) in dead:
                    continue
                previous = self.rules.previous_ranks[rank]
                if rest := self._put_back(left | 1 << slot, earlier, previous, first, before, dead):
                    return [slot, *rest]
                dead.add((earlier, rank))
        return []


def swept(position: Golf) -> Task[Sweep | None]:
    """None if the layout has too many positions."""
    space = space_of(position.golf_rules.slots)
    if space is None:
        return None
    sweep = Sweep(position, space)
    yield from sweep.run()
    return sweep


def solution(position: Golf, effort: float = 1) -> Task[Solution]:
    """The verdict, with a shortest win. It is exact at any `effort`."""
    sweep = yield from swept(position)
    if sweep is None:
        return Solution(None, [])
    return Solution(sweep.won, sweep.moves_to(0) if sweep.won else [])
