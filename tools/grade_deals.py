"""Writes the lists of winnable and graded deals to `ridgeline/data/deals/graded/`.

The exact solver alone says which deals can be won. A casual player who sees no hidden card then
plays each of those many times, and they are cut into thirds by how often it wins.
"""

import argparse
import os
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from data_files import write_deal_list
from ridgeline.cards import rank_of, shuffled
from ridgeline.coach.golf.observation import Layout
from ridgeline.coach.golf.solver import solution
from ridgeline.coach.task import finish
from ridgeline.deals.list_files import GRADED
from ridgeline.games.golf import Golf
from ridgeline.games.ridge import Ridge
from ridgeline.games.tripeaks import TriPeaks

# The last deal listed, and the plays of each: wins at Ridge are rare, so it takes more.
SIZES: dict[type[Golf], tuple[int, int]] = {TriPeaks: (10_000, 200), Ridge: (16_000, 400)}
DEALS_A_BATCH = 100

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

    def __init__(self, rules: type[Golf], numbers: list[int]) -> None:
        layout = Layout(rules.numbered(1).golf_rules)
        self.open, self.size = layout.rules.open, len(layout.rows)
        self.random = np.random.default_rng(numbers)
        self.ranks = np.array([[*map(rank_of, shuffled(number))] for number in numbers])
        near = np.array([[b in layout.neighbours[a] for b in range(13)] for a in range(13)])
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


def is_winnable(rules: type[Golf], number: int) -> bool:
    return bool(finish(solution(rules.numbered(number))).winnable)


def hardness(rules: type[Golf], first: int) -> list[tuple[int, int, int]]:
    """For a batch's winnable deals: the plays lost, the cards that they left, and the number."""
    last, plays = SIZES[rules]
    batch = range(first, min(first + DEALS_A_BATCH, last + 1))
    numbers = [number for number in batch if is_winnable(rules, number)]
    left = CasualPlayer(rules, numbers).cards_left(plays)
    lost, cards = (left > 0).sum(axis=1).tolist(), left.sum(axis=1).tolist()
    return [*zip(lost, cards, numbers, strict=True)]


def grade(rules: type[Golf], pool: ProcessPoolExecutor) -> str:
    last, plays = SIZES[rules]
    batches = pool.map(partial(hardness, rules), range(1, last + 1, DEALS_A_BATCH))
    ranked = sorted(deal for batch in batches for deal in batch)
    marks = ["-"] * last
    for third, mark in enumerate("emh"):
        deals = ranked[len(ranked) * third // 3 : len(ranked) * (third + 1) // 3]
        for _, _, number in deals:
            marks[number - 1] = mark
        won = 1 - sum(lost for lost, _, _ in deals) / (len(deals) * plays)
        print(f"{rules.name}, {mark}: {len(deals):,} deals, {won:.1%} of plays won", flush=True)
    return "".join(marks)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="default: every core")
    with ProcessPoolExecutor(parser.parse_args().jobs) as pool:
        for rules in SIZES:
            write_deal_list(GRADED, rules.id, grade(rules, pool))


if __name__ == "__main__":
    main()
