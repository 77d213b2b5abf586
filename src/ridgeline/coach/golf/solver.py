"""The exact solver for the Golf kind. It sees every card, and moves sets of positions."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ridgeline.cards import rank_of
from ridgeline.coach.answers import Solution
from ridgeline.coach.golf.space import Space, is_member, space_of
from ridgeline.coach.task import Task
from ridgeline.games.golf import Golf
from ridgeline.games.solitaire import DRAW

# Up the ranks and down again: a run that keeps its direction is followed in a single pass.
_UP_AND_DOWN = (*range(13), *range(11, 0, -1))
# In a sweep, the rank of a card that is not known.
UNKNOWN_RANK = 13


class Unknown(NamedTuple):
    """Each card at these places may be any of these ranks. With none, it is of no use."""

    places: frozenset[int] = frozenset()
    ranks: tuple[int, ...] = ()


ALL_KNOWN = Unknown()


class Sweep:
    """Every position that can be reached from here, after each further draw."""

    def __init__(
        self, position: Golf, space: Space, keep: int = 0, unknown: Unknown = ALL_KNOWN
    ) -> None:
        """The last `keep` cards of the stock are never drawn."""
        self.position, self.space, self.rules = position, space, position.golf_rules
        self.unknown, self.ranks = unknown, [rank_of(card) for card in position.cards]
        for place in unknown.places:
            self.ranks[place] = UNKNOWN_RANK
        on_unknown = {rank for top in unknown.ranks for rank in self.rules.next_ranks[top]}
        self.next_ranks = (*self.rules.next_ranks, tuple(sorted(on_unknown)))
        self.previous_ranks = [
            (*tops, UNKNOWN_RANK) if rank in on_unknown else tops
            for rank, tops in enumerate(self.rules.previous_ranks)
        ]
        stock = position.stock[: max(0, len(position.stock) - keep)]
        self.tops = [self.ranks[place] for place in (position.waste[-1], *stock)]
        # By rank: the slots of its cards, and each one's mask and stride.
        self.slots: list[list[int]] = [[] for _ in self.next_ranks]
        for slot in sorted(position.left):
            for rank in {*unknown.ranks} if slot in unknown.places else (self.ranks[slot],):
                self.slots[rank].append(slot)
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
        next_ranks, plays = self.next_ranks, self.plays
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

    def leading_to(self, targets: int) -> Task[list[list[int]]]:
        """By the draws made and the waste's rank: the positions from which a target is in reach."""
        found, known, later = [], [0] * len(self.plays), targets
        for top in reversed(self.tops):
            fresh = [later & ~positions for positions in known]
            known = [later | positions for positions in known]
            while any(fresh):
                for rank, plays in enumerate(self.plays):
                    positions, fresh[rank], before = fresh[rank], 0, 0
                    for free, stride in plays if positions else ():
                        before |= positions << stride & free
                    for other in self.previous_ranks[rank] if before else ():
                        fresh[other] |= before & ~known[other]
                        known[other] |= before
            found.append(known)
            later = known[top]
            yield len(found) / len(self.tops)
        return found[::-1]

    def fewest_left(self) -> int:
        """The index of a reached position with as few cards as any."""
        return self.space.with_fewest_cards(self.reached[-1])

    def moves_to(self, index: int, last_rank: int | None = None) -> list[str]:
        """The moves to a reached position, found from the end by putting cards back.

        With `last_rank`, they end with a card of it, played after the sweep's last draw.
        """
        moves: list[str] = []
        left, before = self.space.filled(index) if index else 0, b""

        def was_reached(_left: int, index: int) -> bool:
            return is_member(index, before)

        for draws in reversed(range(len(self.reached) - 1)):
            before = self.space.members(self.reached[draws])
            for slot in self.run_to(left, index, draws, was_reached, None if moves else last_rank):
                moves.append(self.position.cards[slot])
                left, index = left | 1 << slot, index + self.space.stride[slot]
            if draws and moves:
                moves.append(DRAW)
        return moves[::-1]

    def run_to(
        self,
        left: int,
        index: int,
        draws: int,
        is_start: Callable[[int, int], bool],
        last_rank: int | None = None,
    ) -> list[int]:
        """The slots of a run after so many draws that ends in this position, the last one first.

        A position is given both as its set of filled slots and as its index.
        """
        beneath, stride = self.space.beneath, self.space.stride
        first_ranks = self.next_ranks[self.tops[draws]]
        dead: set[tuple[int, int]] = set()

        def put_back(left: int, index: int, last_ranks: Sequence[int]) -> list[int]:
            for rank in last_ranks:
                for slot in self.slots[rank]:
                    if left >> slot & 1 or beneath[slot] & ~left:
                        continue
                    with_it, earlier = left | 1 << slot, index + stride[slot]
                    if (earlier, rank) in dead:
                        continue
                    if rank in first_ranks and is_start(with_it, earlier):
                        return [slot]
                    if rest := put_back(with_it, earlier, self.previous_ranks[rank]):
                        return [slot, *rest]
                    dead.add((earlier, rank))
            return []

        if last_rank is not None:
            return put_back(left, index, [last_rank])
        return [] if is_start(left, index) else put_back(left, index, range(13))


def swept(position: Golf, keep: int = 0) -> Task[Sweep | None]:
    """None if the layout has too many positions."""
    space = space_of(position.golf_rules)
    if space is None:
        return None
    sweep = Sweep(position, space, keep)
    yield from sweep.run()
    return sweep


def solution(position: Golf, effort: float = 1) -> Task[Solution]:
    """The verdict, with a shortest win. It is exact at any `effort`."""
    sweep = yield from swept(position)
    if sweep is None:
        return Solution(None, [])
    return Solution(sweep.won, sweep.moves_to(0) if sweep.won else [])
