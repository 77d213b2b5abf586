"""Plays many shuffled deals side by side, and turns them into training examples."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fitting.learner import SURE, Learner, chances
from fitting.positions import Flags, Floats, Ints, Positions, members, size_of, slots_of, tally
from ridgeline.coach.golf.observation import FACE_DOWN, Layout
from ridgeline.games.golf import GolfRules

NOISE = 0.08  # on the log odds of each choice, so that the close rivals are learnt too
EXPLORING = 0.03  # the share of choices made at random, so that poor runs are learnt too
DECIDED = 6  # with log odds past this, a deal has little more to teach
DROPPED = 0.4  # the share of decided deals that stop at each choice


@dataclass(frozen=True)
class Runs:
    """The ends of the runs from some positions. The empty run, a draw, is among them."""

    owner: Ints
    left: Ints
    top: Ints
    # How far the run is played before the next choice: to its end, or until a card turns up.
    played_left: Ints
    played_top: Ints


class SelfPlay:
    def __init__(self, rules: GolfRules, learner: Learner, rng: np.random.Generator) -> None:
        self.rules, self.learner, self.rng = rules, learner, rng
        self.size, self.covers = len(rules.slots), np.array(Layout(rules).covers)
        self.bits = 1 << np.arange(self.size)

    def _free(self, left: Ints) -> Ints:
        free: Ints = left & (left[:, None] & self.covers == 0) @ self.bits
        return free

    def _runs(self, now: Positions) -> Runs:
        fitting = np.zeros((len(now), 13), np.int64)
        of_rank = [(now.ranks == rank) @ self.bits for rank in range(13)]
        for host, following in enumerate(self.rules.next_ranks):
            fitting[:, host] = sum(of_rank[rank] for rank in following)
        face_down = (now.ranks == FACE_DOWN) @ self.bits
        levels = [Runs(np.arange(len(now)), now.left, now.top, now.left, now.top)]
        while len(levels[-1].owner):
            runs = levels[-1]
            free = self._free(runs.left)
            run, slot = members(free & fitting[runs.owner, runs.top])
            owner, left = runs.owner[run], runs.left[run] ^ 1 << slot
            top = now.ranks[owner, slot].astype(np.int64)
            kept = np.unique((owner * 13 + top) << self.size | left, return_index=True)[1]
            run, owner, left, top = run[kept], owner[kept], left[kept], top[kept]
            stopped = free[run] & face_down[owner] != 0
            played_left = np.where(stopped, runs.played_left[run], left)
            played_top = np.where(stopped, runs.played_top[run], top)
            levels.append(Runs(owner, left, top, played_left, played_top))
        return Runs(*map(np.concatenate, zip(*(vars(r).values() for r in levels), strict=True)))

    def _turn_up(self, now: Positions, cards: Ints) -> Flags:
        """Changes the positions in place, and says in which of them a card turned up."""
        showing = now.left if self.rules.open else self._free(now.left)
        turning = slots_of(showing)[:, : self.size] & (now.ranks == FACE_DOWN)
        owner, slot = np.nonzero(turning)
        now.ranks[owner, slot] = cards[owner, slot]
        now.unseen[:] -= tally(owner, cards[owner, slot], len(now), 13)
        return np.asarray(turning.any(axis=1))

    def _draw(self, now: Positions, cards: Ints, drawing: Flags) -> None:
        owner = np.flatnonzero(drawing)
        now.top[owner] = cards[owner, -now.stock[owner]]
        now.unseen[owner, now.top[owner]] -= 1
        now.stock[owner] -= 1

    def examples(self, count: int, trace: float, greed: float) -> tuple[Positions, Floats, float]:
        """The ends of the chosen runs, their chances to learn, and the mean chance of the deals.

        `trace` is how much of a chance comes from later than the next choice. `greed` is added
        to a run's log odds for each card that it plays.
        """
        cards = self.rng.permuted(np.tile(np.arange(52) % 13, (count, 1)), axis=1)
        now = Positions(
            np.full((count, self.size), FACE_DOWN, np.int8),
            np.full((count, 13), 4, np.int8),
            np.full(count, (1 << self.size) - 1),
            np.zeros(count, np.int64),
            np.full(count, 52 - self.size),
        )
        self._turn_up(now, cards)
        self._draw(now, cards, np.ones(count, bool))
        deals, steps, last = np.arange(count), [], np.zeros(count, np.float32)
        while len(deals):
            runs = self._runs(now)
            ends = replace(now[runs.owner], left=runs.left, top=runs.top)
            log_odds = self.learner.log_odds(ends)
            liked = log_odds - greed * size_of(runs.left)
            noise = np.where(self.rng.random(len(deals)) < EXPLORING, 3, NOISE)[runs.owner]
            best = _greatest(runs.owner, liked)
            chosen = _greatest(runs.owner, liked + noise * self.rng.normal(size=len(liked)))
            value, sureness = chances(log_odds), np.abs(log_odds[chosen])
            dropped = (sureness > DECIDED) & (self.rng.random(len(deals)) < DROPPED)
            going = (sureness < SURE) & ~dropped
            last[deals] = value[chosen]
            steps.append((deals, ends[chosen], going, value[best], value[chosen]))

            deals, chosen = deals[going], chosen[going]
            now = replace(now[going], left=runs.played_left[chosen], top=runs.played_top[chosen])
            self._draw(now, cards[deals], ~self._turn_up(now, cards[deals]))

        learnt, targets, later = [], [], last.copy()
        for deals, ends, going, best_value, chosen_value in reversed(steps):
            learnt.append(ends[going])
            targets.append(later[deals[going]])
            # What followed a worse choice counts as its gain on that choice's own value.
            later[deals] = best_value + trace * (later[deals] - chosen_value)
        return Positions.joined(learnt), np.concatenate(targets), float(last.mean())


def _greatest(owners: Ints, values: NDArray[np.floating[Any]]) -> Ints:
    """For each owner in order, the index of its greatest value."""
    tops = np.full(owners.max() + 1, -np.inf, values.dtype)
    np.maximum.at(tops, owners, values)
    found, at = np.zeros(len(tops), np.int64), np.flatnonzero(values == tops[owners])
    found[owners[at]] = at
    return found
