"""The exact solver for the Golf kind. It sees every card, and moves sets of positions."""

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

    def __init__(self, position: Golf) -> None:
        self.position = position
        self.space: Space = space_of(position.golf_rules)
        self.ranks = [rank_of(card) for card in position.cards]
        self.tops = [self.ranks[place] for place in (position.waste[-1], *position.stock)]
        self.plays: list[list[tuple[int, int]]] = [[] for _ in range(13)]
        for slot in sorted(position.left):
            self.plays[self.ranks[slot]].append((self.space.free[slot], self.space.stride[slot]))
        # Entry n is what can be reached before the nth of `tops` is on the waste.
        self.reached = [1 << self.space.index(position.left)]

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
        neighbours, plays = self.space.neighbours, self.plays
        waiting = [0] * 13  # by rank: the positions in which a card of it would go on the waste
        for rank in neighbours[top]:
            waiting[rank] = reached
        while any(waiting):
            for rank in _UP_AND_DOWN:
                positions, waiting[rank] = waiting[rank], 0
                if not positions or not plays[rank]:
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
                    for following in neighbours[rank]:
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
        for draws in reversed(range(len(self.reached) - 1)):
            before = self.space.members(self.reached[draws])
            if not before[index >> 3] >> (index & 7) & 1:
                for slot in self._put_back(index, None, self.tops[draws], before, set()):
                    moves.append(self.position.cards[slot])
                    index += self.space.stride[slot]
            if draws and moves:
                moves.append(DRAW)
        return moves[::-1]

    def _put_back(
        self, index: int, later: int | None, top: int, before: bytes, dead: set[tuple[int, int]]
    ) -> list[int]:
        """A run, last card first, from a position in `before` to here; `later` follows it."""
        space = self.space
        for chain in space.chains:
            height = space.height(index, chain[0])
            if height == len(chain) or (slot := chain[height]) not in self.position.left:
                continue
            rank, earlier = self.ranks[slot], index + space.stride[slot]
            if later is not None and rank not in space.neighbours[later]:
                continue
            if (earlier, rank) in dead or not space.is_free(earlier, slot):
                continue
            if top in space.neighbours[rank] and before[earlier >> 3] >> (earlier & 7) & 1:
                return [slot]
            if rest := self._put_back(earlier, rank, top, before, dead):
                return [slot, *rest]
            dead.add((earlier, rank))
        return []


def swept(position: Golf) -> Task[Sweep]:
    sweep = Sweep(position)
    yield from sweep.run()
    return sweep


def solution(position: Golf, effort: float = 1) -> Task[Solution]:
    """The verdict, with a shortest win. It is exact at any `effort`."""
    sweep = yield from swept(position)
    return Solution(sweep.won, sweep.moves_to(0) if sweep.won else [])
