"""Fits the hint's general networks by self-play, and writes them to `ridgeline/data/weights/`.

Each round plays fresh deals with the network so far, then moves its outlooks toward how those
deals went on (temporal differences). It goes on from the weights that are there, unless told to
start afresh. The cards are shuffled here, so no numbered deal is used.
"""

import argparse
import json
import random
from collections import deque
from dataclasses import replace
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from data_files import write_json
from ridgeline.cards import DECK, rank_of
from ridgeline.coach.golf.features import COUNT, features
from ridgeline.coach.golf.observation import Observation, Run
from ridgeline.coach.golf.outlook import CERTAIN, SCALE, UNITS, Network
from ridgeline.data import DATA
from ridgeline.games.golf import GolfRules, Slot, column_slots, next_ranks
from ridgeline.games.layouts import THREE_PEAKS, drawn_slots, layout_slots, layouts
from ridgeline.games.ridge import Ridge

NETWORKS = ("closed", "open", "open-no-wrap")
DEALS_A_ROUND = 250
ROUNDS_KEPT = 30
STEPS_A_ROUND, BATCH = 150, 512
RUNS_FOLLOWED, RUNS_WEIGHED = 150, 8  # from each first card; fewer than the hint, for speed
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

    def load(self, name: str) -> None:
        weights = json.loads((DATA / "weights" / f"{name}.json").read_bytes())
        rows = np.frombuffer(bytes.fromhex("".join(weights["rows"])), np.uint8)
        self.rows[:] = rows.reshape(COUNT, UNITS) / SCALE - 1
        self.heads[:] = np.array(weights["heads"]) / SCALE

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

    def rounded(self) -> tuple[str, list[tuple[int, int]]]:
        rows = (np.round(self.rows * SCALE) + SCALE).astype(np.uint8)
        heads = [(round(a * SCALE), round(b * SCALE)) for a, b in self.heads.tolist()]
        return rows.tobytes().hex("\n", -2 * UNITS), heads


def random_slots(rng: random.Random) -> tuple[Slot, ...]:
    """Columns, or rows like bricks with some missing."""
    while True:
        width, height = rng.randint(4, 13), rng.randint(2, 7)
        if rng.random() < 0.3:
            if 15 <= width * height <= 40:
                return column_slots(width, height)
            continue
        lines = [
            " " * (y % 2) + " ".join(rng.choice("### ") for _ in range(width - y % 2))
            for y in range(height)
        ]
        drawing = "\n".join(lines)
        if 15 <= drawing.count("#") <= 40 and all("#" in line for line in lines):
            return drawn_slots(drawing, "a random drawing")


def random_rules(name: str, rng: random.Random) -> GolfRules:
    """One of those that this network serves. The most played come most often."""
    if name == "open-no-wrap":
        rules = Ridge.golf_rules_for({"wrap": False, "queen_on_king": rng.random() < 0.7})
        return replace(rules, slots=random_slots(rng)) if rng.random() < 0.1 else rules
    usual = layout_slots(THREE_PEAKS) if name == "closed" else Ridge.slots
    choices = usual, layout_slots(rng.choice(layouts())), random_slots(rng)
    return GolfRules(rng.choices(choices, (20, 65, 15))[0], next_ranks(wraps=True), name == "open")


def run_ends(observation: Observation) -> dict[tuple[int, int], Run]:
    found: dict[tuple[int, int], Run] = (
        {(observation.left, observation.top): ()} if observation.stock else {}
    )
    for first in observation.plays():
        runs = islice(observation.runs(first), RUNS_FOLLOWED)
        for run, left in sorted(runs, key=lambda end: -len(end[0]))[:RUNS_WEIGHED]:
            # With no card to turn up, a draw comes next and buries the top.
            top = observation.top if observation.layout.rules.open else observation.ranks[run[-1]]
            found.setdefault((left, top), run)
    return found


def self_play(rules: GolfRules, network: Network, rng: random.Random) -> tuple[list[Example], int]:
    """The training examples of one deal, and the cards that it left."""
    cards = rng.sample(DECK, len(DECK))
    observation = Observation.face_down_deal(rules).after_drawing(rank_of(cards[len(rules.slots)]))
    for slot in observation.face_down(observation.left if rules.open else observation.free):
        observation = observation.after_turning(slot, rank_of(cards[slot]))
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


def fit(name: str, rounds: int, fresh: bool) -> None:
    learner, rng = Learner(), random.Random(1)
    if not fresh:
        learner.load(name)
    kept: deque[tuple[NDArray[np.uint8], Floats]] = deque(maxlen=ROUNDS_KEPT)
    lefts = []
    for done in range(rounds):
        network, examples = Network.read(*learner.rounded()), []
        for _deal in range(DEALS_A_ROUND):
            found_in_deal, left = self_play(random_rules(name, rng), network, rng)
            examples += found_in_deal
            lefts.append(left)
        counts = np.array([np.bincount(found, minlength=COUNT) for found, _ in examples], np.uint8)
        kept.append((counts, np.array([target for _, target in examples], np.float32)))

        # Early examples come from a much weaker player, so they are dropped sooner.
        recent = [*kept][-(done // 2 + 1) :]
        counts, targets = np.vstack([c for c, _ in recent]), np.vstack([t for _, t in recent])
        rate = (0.003 if fresh else 0.001) * (1 - done / rounds) ** 1.5 + 0.00005
        for batch in learner.random.integers(len(counts), size=(STEPS_A_ROUND, BATCH)):
            learner.step(counts[batch].astype(np.float32), targets[batch], rate)

        if done % 10 == 9:
            won, mean = lefts.count(0) / len(lefts), sum(lefts) / len(lefts)
            print(f"{name}, round {done + 1}: {won:.1%} won, {mean:.2f} left", flush=True)
            lefts.clear()
    rows, heads = learner.rounded()
    write_json(f"weights/{name}", {"rows": rows.split(), "heads": heads})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=NETWORKS)
    parser.add_argument("--rounds", type=int, default=60, help=f"of {DEALS_A_ROUND} deals each")
    parser.add_argument("--fresh", action="store_true", help="start from random weights")
    arguments = parser.parse_args()
    fit(arguments.network, arguments.rounds, arguments.fresh)


if __name__ == "__main__":
    main()
