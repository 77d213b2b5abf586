"""Fits the hint's networks by self-play, and writes them to `ridgeline/data/weights/`.

Each round plays fresh deals with the network so far, then moves its outlooks toward how those
deals went on (temporal differences). The deals are far from the ones that the benchmark uses.
"""

import argparse
import random
from collections import deque

import numpy as np
from numpy.typing import NDArray

from data_files import write_json
from ridgeline.cards import rank_of
from ridgeline.coach.golf.features import COUNT, features
from ridgeline.coach.golf.observation import Observation, Run
from ridgeline.coach.golf.outlook import CERTAIN, SCALE, UNITS, Network
from ridgeline.games.golf import Golf
from ridgeline.games.ridge import Ridge
from ridgeline.games.tripeaks import TriPeaks

GAMES: dict[str, type[Golf]] = {rules.id: rules for rules in (TriPeaks, Ridge)}
FIRST_DEAL = 100_000_001
ROUNDS = {"tripeaks": 50, "ridge": 120}
DEALS_A_ROUND = 250
ROUNDS_KEPT = 30
STEPS_A_ROUND, BATCH = 150, 512
EXPLORING = 0.06  # the share of choices made at random, so that poor runs are learnt too
TRACE = 0.6  # how much of a target comes from later than the next choice
DECAY = 0.02
CARDS_A_WIN = 100  # cards count for more than in the hint: at first, wins are too rare to steer by

Floats = NDArray[np.float32]
# The features of a run's end; its chance of a win, and the share of its cards never cleared.
Example = tuple[list[int], tuple[float, float]]


class Learner:
    """The network in floating point, trained by Adam through the rounding that it will get."""

    def __init__(self) -> None:
        self.random = np.random.default_rng(1)
        self.rows = self.random.normal(0, 0.03, (COUNT, UNITS)).astype(np.float32)
        self.heads = self.random.normal(0, 0.1, (UNITS + 1, 2)).astype(np.float32)
        self.moments = [(np.zeros_like(w), np.zeros_like(w)) for w in (self.rows, self.heads)]
        self.steps = 0

    def step(self, counts: Floats, targets: Floats, rate: float) -> None:
        rows, heads = (np.round(w * SCALE) / SCALE for w in (self.rows, self.heads))
        units = np.maximum(counts @ rows, 0)
        log_odds = np.clip(units @ heads[:-1] + heads[-1], -30, 30)
        errors = (1 / (1 + np.exp(-log_odds)) - targets) / len(counts)
        slopes = (
            counts.T @ (errors @ heads[:-1].T * (units > 0)),
            np.vstack([units.T @ errors, errors.sum(axis=0)]),
        )
        self.steps += 1
        for weights, slope, (mean, square) in zip(
            (self.rows, self.heads), slopes, self.moments, strict=True
        ):
            mean[:] += 0.1 * (slope - mean)
            square[:] += 0.001 * (slope**2 - square)
            spread = np.sqrt(square / (1 - 0.999**self.steps)) + 1e-6
            weights[:] -= rate * (mean / spread + DECAY * weights)
        np.clip(self.rows, -1, 1 - 1 / SCALE, out=self.rows)

    def rounded(self, used: NDArray[np.bool_]) -> tuple[str, list[tuple[int, int]]]:
        """Features that the game never has are zeroed, which makes the download smaller."""
        rows = (np.round(self.rows * SCALE) * used[:, None] + SCALE).astype(np.uint8)
        heads = [(round(a * SCALE), round(b * SCALE)) for a, b in self.heads.tolist()]
        return rows.tobytes().hex("\n", -2 * UNITS), heads


def run_ends(observation: Observation) -> dict[tuple[int, int], Run]:
    found: dict[tuple[int, int], Run] = (
        {(observation.left, observation.top): ()} if observation.stock else {}
    )
    for first in observation.plays():
        for run, left in observation.runs(first):
            found.setdefault((left, observation.ranks[run[-1]]), run)
    return found


def self_play(
    rules: type[Golf], deal: int, network: Network, rng: random.Random
) -> tuple[list[Example], int]:
    """The training examples of one deal, and the cards that it left."""
    opening = rules.numbered(deal)
    cards, observation = opening.cards, Observation.of(opening)
    choices = []
    while observation.left and (runs := run_ends(observation)):
        outlooks = {end: network.outlook(observation, *end) for end in runs}
        best = max(outlooks, key=lambda end: outlooks[end].worth(CARDS_A_WIN))
        end = rng.choice([*runs]) if rng.random() < EXPLORING else best
        choices.append((observation, end, outlooks[best], end == best))
        for slot in runs[end]:
            observation = observation.after_play(slot)
            if turned := observation.face_down(observation.free):
                for other in turned:
                    observation = observation.after_turning(other, rank_of(cards[other]))
                break
        else:
            if not observation.stock:
                break
            observation = observation.after_drawing(rank_of(cards[-observation.stock]))

    examples: list[Example] = []
    win, stay = float(not observation.left), float(observation.left.bit_count())
    for seen, (left, top), outlook, was_best in reversed(choices):
        found, fresh = features(seen, left, top)
        if left and (seen.stock or fresh):
            examples.append((found, (win, min(stay / left.bit_count(), 1))))
        trace = TRACE if was_best else 0
        win = trace * win + (1 - trace) * outlook.win / CERTAIN
        stay = trace * stay + (1 - trace) * outlook.cards / CERTAIN
    return examples, observation.left.bit_count()


def fit(rules: type[Golf], rounds: int) -> None:
    learner, rng = Learner(), random.Random(1)
    kept: deque[tuple[NDArray[np.uint8], Floats]] = deque(maxlen=ROUNDS_KEPT)
    used, lefts = np.zeros(COUNT, np.bool_), []
    for done in range(rounds):
        network, examples = Network.read(*learner.rounded(used)), []
        for deal in range(done * DEALS_A_ROUND, (done + 1) * DEALS_A_ROUND):
            found_in_deal, left = self_play(rules, FIRST_DEAL + deal, network, rng)
            examples += found_in_deal
            lefts.append(left)
        counts = np.array([np.bincount(found, minlength=COUNT) for found, _ in examples], np.uint8)
        kept.append((counts, np.array([target for _, target in examples], np.float32)))
        used |= counts.any(axis=0)

        # Early examples come from a much weaker player, so they are dropped sooner.
        recent = [*kept][-(done // 3 + 1) :]
        counts, targets = np.vstack([c for c, _ in recent]), np.vstack([t for _, t in recent])
        rate = 0.003 * (1 - done / rounds) ** 1.5 + 0.00005
        for batch in learner.random.integers(len(counts), size=(STEPS_A_ROUND, BATCH)):
            learner.step(counts[batch].astype(np.float32), targets[batch], rate)

        if done % 10 == 9:
            won, mean = lefts.count(0) / len(lefts), sum(lefts) / len(lefts)
            print(f"{rules.name}, round {done + 1}: {won:.1%} won, {mean:.2f} left", flush=True)
            lefts.clear()
    rows, heads = learner.rounded(used)
    write_json(f"weights/{rules.id}", {"rows": rows.split(), "heads": heads})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--rounds", type=int, help=f"of {DEALS_A_ROUND} deals each")
    arguments = parser.parse_args()
    fit(GAMES[arguments.game], arguments.rounds or ROUNDS[arguments.game])


if __name__ == "__main__":
    main()
