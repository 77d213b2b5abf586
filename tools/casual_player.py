"""A simulated casual player of the Golf kind, who sees no hidden card."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ridgeline.cards import rank_of, shuffled
from ridgeline.coach.golf.observation import Layout, slots_in
from ridgeline.games.golf import Golf, GolfRules
from ridgeline.games.options import Options
from ridgeline.games.tripeaks import TriPeaks

# The player plays whenever it can, and scores each card that it could play by these.
FORESIGHT = 3  # how many further cards of a run it sees
RUN_CARD, ROW, UNCOVERING, NOISE = 1.0, 0.3, 0.4, 0.35
CARELESS = 1000  # with so much noise it takes any card that plays

Ints = NDArray[np.int64]


class Positions(NamedTuple):
    """Many games at once. Sets of slots have a bit for each."""

    deal: Ints
    left: Ints
    free: Ints
    shown: Ints  # the cards that the player can plan with
    top: Ints


class Outcomes(NamedTuple):
    """By deal and play."""

    left: Ints
    longest: Ints
    draws: Ints
    streak_points: Ints


class CasualPlayer:
    """Likes long runs, tall columns and uncovering cards, and often misjudges them."""

    def __init__(
        self, rules: GolfRules, numbers: list[int], seed: int = 0, noise: float = NOISE
    ) -> None:
        self.scoring, self.noise = rules.streak_scoring, noise
        layout = Layout(rules)
        self.open, self.size = rules.open, len(rules.slots)
        self.random = np.random.default_rng([seed, *numbers] if seed else numbers)
        self.ranks = np.array([[*map(rank_of, shuffled(number))] for number in numbers])
        near = np.array([[b in rules.next_ranks[a] for b in range(13)] for a in range(13)])
        self.fitting = (near[:, self.ranks[:, : self.size]] @ (1 << np.arange(self.size))).T
        self.rows, self.covers = np.array(layout.rows), np.array(layout.covers)
        # Two for every slot. One that covers fewer names itself, which is gone once played.
        self.covered = np.array([[*c, s, s][:2] for s, c in enumerate(layout.covered)]).T

    def play(self, plays: int) -> Outcomes:
        deal = np.repeat(np.arange(len(self.ranks)), plays)
        left = np.full_like(deal, (1 << self.size) - 1)
        free = np.full_like(deal, sum(1 << int(slot) for slot in np.flatnonzero(self.covers == 0)))
        longest, draws, points = (np.zeros_like(deal) for _ in range(3))
        for drawn in range(self.size, self.ranks.shape[1]):
            games, top, streak = np.arange(len(deal)), self.ranks[deal, drawn], 0
            draws[left > 0] = drawn - self.size
            while len(games):
                shown = left[games] if self.open else free[games]
                able, after = self._choose(
                    Positions(deal[games], left[games], free[games], shown, top)
                )
                games, top = games[able], after.top
                left[games], free[games] = after.left, after.free
                streak += 1
                longest[games] = np.maximum(longest[games], streak)
                points[games] += self.scoring.card_points(streak) if self.scoring else 0
        return Outcomes(*(each.reshape(-1, plays) for each in (left, longest, draws, points)))

    def _choose(self, positions: Positions) -> tuple[Ints, Positions]:
        """The games in which a card plays, and those games after it."""
        best, choice = np.full(len(positions.deal), -np.inf), np.full_like(positions.deal, -1)
        for games, slot in self._plays(positions):
            after = self._after(positions, games, slot)
            score = (
                RUN_CARD * self._longest_run(after, FORESIGHT)
                + ROW * self.rows[slot]
                + UNCOVERING * np.bitwise_count(after.free & ~positions.free[games])
                + self.noise * self.random.gumbel(size=len(games))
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


def last_positions(
    rules: type[Golf],
    options: Options,
    numbers: list[int],
    plays: int,
    seed: int = 0,
    noise: float = NOISE,
) -> Iterator[list[tuple[Golf, int]]]:
    """For each deal, how its plays ended and how often. The score leaves out what draws cost."""
    outcomes = CasualPlayer(rules.golf_rules_for(options), numbers, seed, noise).play(plays)
    for number, *figures in zip(numbers, *(each.tolist() for each in outcomes), strict=True):
        opening, counted = rules.numbered(number, **options), Counter(zip(*figures, strict=True))
        yield [(_ended(opening, *outcome), count) for outcome, count in counted.items()]


def _ended(opening: Golf, left: int, longest: int, draws: int, streak_points: int) -> Golf:
    end = replace(opening, left=frozenset(slots_in(left)), longest=longest, draws=draws)
    if isinstance(end, TriPeaks):
        points = streak_points + sum(end.scoring.peak_points[: end.peaks_cleared])
        return replace(end, points=points, streak_points=streak_points)
    return end
