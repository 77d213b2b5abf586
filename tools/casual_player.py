"""A simulated casual player of the Golf kind, who sees no hidden card."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ridgeline.cards import rank_of, shuffled
from ridgeline.coach.golf.observation import Layout
from ridgeline.games.golf import GolfRules

# The player plays whenever it can, and scores each card that it could play by these.
FORESIGHT = 3  # how many further cards of a run it sees
RUN_CARD, ROW, UNCOVERING, NOISE = 1.0, 0.3, 0.4, 0.35

Ints = NDArray[np.int64]


class Positions(NamedTuple):
    """Many games at once. Sets of slots have a bit for each."""

    deal: Ints
    left: Ints
    free: Ints
    shown: Ints  # the cards that the player can plan with
    top: Ints


class CasualPlayer:
    """Likes long runs, tall columns and uncovering cards, and often misjudges them."""

    def __init__(self, rules: GolfRules, numbers: list[int]) -> None:
        layout = Layout(rules)
        self.open, self.size = rules.open, len(rules.slots)
        self.random = np.random.default_rng(numbers)
        self.ranks = np.array([[*map(rank_of, shuffled(number))] for number in numbers])
        near = np.array([[b in rules.next_ranks[a] for b in range(13)] for a in range(13)])
        self.fitting = (near[:, self.ranks[:, : self.size]] @ (1 << np.arange(self.size))).T
        self.rows, self.covers = np.array(layout.rows), np.array(layout.covers)
        # Two for every slot. One that covers fewer names itself, which is gone once played.
        self.covered = np.array([[*c, s, s][:2] for s, c in enumerate(layout.covered)]).T

    def cards_left(self, plays: int) -> Ints:
        """By deal and play."""
        deal = np.repeat(np.arange(len(self.ranks)), plays)
        left = np.full_like(deal, (1 << self.size) - 1)
        free = np.full_like(deal, sum(1 << int(slot) for slot in np.flatnonzero(self.covers == 0)))
        for drawn in range(self.size, self.ranks.shape[1]):
            games, top = np.arange(len(deal)), self.ranks[deal, drawn]
            while len(games):
                shown = left[games] if self.open else free[games]
                able, after = self._choose(
                    Positions(deal[games], left[games], free[games], shown, top)
                )
                games, top = games[able], after.top
                left[games], free[games] = after.left, after.free
        return np.bitwise_count(left).astype(np.int64).reshape(-1, plays)

    def _choose(self, positions: Positions) -> tuple[Ints, Positions]:
        """The games in which a card plays, and those games after it."""
        best, choice = np.full(len(positions.deal), -np.inf), np.full_like(positions.deal, -1)
        for games, slot in self._plays(positions):
            after = self._after(positions, games, slot)
            score = (
                RUN_CARD * self._longest_run(after, FORESIGHT)
                + ROW * self.rows[slot]
                + UNCOVERING * np.bitwise_count(after.free & ~positions.free[games])
                + NOISE * self.random.gumbel(size=len(games))
            )
            better = score > best[games]
            best[games[better]], choice[games[better]] = score[better], slot[better]
        able = np.flatnonzero(choice >= 0)
        return able, self._after(positions, able, choice[able])

    def _longest_run(self, positions: Positions, most: int) -> Ints:
        longest = np.zeros_like(positions.deal)
        for games, slot in self._plays(positions):
            rest = (
                self._longest_run(self._after(positions, games, slot), most - 1) if most > 1 else 0
            )
            longest[games] = np.maximum(longest[games], 1 + rest)
        return longest

    def _plays(self, positions: Positions) -> Iterator[tuple[Ints, Ints]]:
        """Each game's first play, then the second of those that have one, and so on."""
        slots = positions.free & positions.shown & self.fitting[positions.deal, positions.top]
        while len(games := np.flatnonzero(slots)):
            lowest = slots[games] & -slots[games]
            yield games, np.bitwise_count(lowest - 1).astype(np.int64)
            slots[games] ^= lowest

    def _after(self, positions: Positions, games: Ints, slot: Ints) -> Positions:
        deal, left, free = (
            positions.deal[games],
            positions.left[games] ^ 1 << slot,
            positions.free[games],
        )
        for covered in self.covered:
            other = covered[slot]
            free |= (left & self.covers[other] == 0).astype(np.int64) << other
        return Positions(deal, left, free & left, positions.shown[games], self.ranks[deal, slot])
