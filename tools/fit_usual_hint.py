"""Fits the network of Ridge or of the three peaks, and writes it to `ridgeline/data/weights/`.

It learns by self-play as `fit_hint.py` does, but from far more deals, which it plays side by side.
It starts from random weights. The cards are shuffled here, so no numbered deal is used.
"""

import argparse
import time
from collections import deque
from statistics import mean

import numpy as np

from data_files import write_json
from fitting import peaks, ridge
from fitting.learner import Learner
from fitting.positions import Floats, Positions
from fitting.self_play import SelfPlay
from ridgeline.coach.golf.usual_network import usual_rules
from ridgeline.games.layouts import THREE_PEAKS

FEATURES = {"ridge": (ridge.features, ridge.COUNT), THREE_PEAKS: (peaks.features, peaks.COUNT)}
DEALS_A_ROUND = 1000
ROUNDS_KEPT = 30
USES, BATCH = 3, 512  # an example is used so many times on average
RATE = 0.002
FIRST_ROUNDS = 25  # until the network knows better, it takes long runs and learns from deals' ends
FIRST_TRACE, TRACE = 0.9, 0.4


def fit(name: str, rounds: int) -> None:
    rng = np.random.default_rng(1)
    learner = Learner(*FEATURES[name], rng)
    play = SelfPlay(usual_rules(name), learner, rng)
    kept: deque[tuple[Positions, Floats]] = deque(maxlen=ROUNDS_KEPT)
    wins = []
    for done in range(rounds):
        early = max(0, 1 - done / FIRST_ROUNDS)
        trace = TRACE + (FIRST_TRACE - TRACE) * FIRST_ROUNDS / (FIRST_ROUNDS + done)
        positions, targets, won = play.examples(DEALS_A_ROUND, trace, greed=early**2)
        kept.append((positions, targets))
        wins.append(won)
        steps = USES * len(positions) // BATCH

        # Early examples come from a much weaker player, so they are dropped sooner.
        recent = [*kept][-(done // 8 + 1) :]
        positions = Positions.joined([some for some, _ in recent])
        targets = np.concatenate([some for _, some in recent])
        rate = RATE * (1 - done / rounds) ** 1.5 + 0.00002
        for batch in rng.integers(len(positions), size=(steps, BATCH)):
            learner.step(positions[batch], targets[batch], rate)

        if done % 10 == 9:
            seconds = time.process_time()
            print(f"round {done + 1}: {mean(wins[-10:]):.1%} won, {seconds:.0f} s", flush=True)
    write_json(f"weights/{name}", learner.stored())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=FEATURES)
    parser.add_argument("--rounds", type=int, default=300, help=f"of {DEALS_A_ROUND} deals each")
    arguments = parser.parse_args()
    fit(arguments.network, arguments.rounds)


if __name__ == "__main__":
    main()
