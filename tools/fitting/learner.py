"""A `UsualNetwork` in floating point, trained by Adam through the rounding that it will get."""

from collections.abc import Callable
from typing import Any

import numpy as np

from fitting.positions import Flags, Floats, Positions
from ridgeline.coach.golf.usual_network import FIRST_UNITS, SCALE, SECOND_UNITS

DECAY = 0.02
SURE = 30  # as log odds
_AT_ONCE = 512  # positions, so that their features stay in the processor's cache

Features = Callable[[Positions], tuple[Floats, Flags]]


def chances(log_odds: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-np.clip(log_odds, -SURE, SURE))), np.float32)


class Learner:
    def __init__(self, features: Features, count: int, rng: np.random.Generator) -> None:
        self.features, self.steps = features, 0
        # The last row of each later layer is its constant term.
        self.weights = [
            rng.normal(0, spread, shape).astype(np.float32)
            for spread, shape in (
                (0.02, (count, FIRST_UNITS)),
                (0.2, (FIRST_UNITS + 1, SECOND_UNITS)),
                (0.3, (SECOND_UNITS + 1,)),
            )
        ]
        self.moments = [(np.zeros_like(w), np.zeros_like(w)) for w in self.weights]
        self._round()

    def _round(self) -> None:
        np.clip(self.weights[0], -0.5, 0.5 - 1 / SCALE, out=self.weights[0])
        self.rounded = [np.rint(w * SCALE) / SCALE for w in self.weights]

    def _forward(self, counts: Floats) -> tuple[Floats, Floats, Floats]:
        rows, second, head = self.rounded
        first_units = np.maximum(counts @ rows, 0)
        second_units = np.maximum(first_units @ second[:-1] + second[-1], 0)
        return first_units, second_units, second_units @ head[:-1] + head[-1]

    def log_odds(self, positions: Positions) -> Floats:
        """Exactly `SURE` or its negative where the end is known, and between them elsewhere."""
        found = np.empty(len(positions), np.float32)
        for at in range(0, len(positions), _AT_ONCE):
            counts, lost = self.features(positions[at : at + _AT_ONCE])
            estimate = np.clip(self._forward(counts)[2], 1 - SURE, SURE - 1)
            found[at : at + _AT_ONCE] = np.where(lost, -SURE, estimate)
        found[positions.left == 0] = SURE
        return found

    def step(self, positions: Positions, targets: Floats, rate: float) -> None:
        counts, (_rows, second, head) = self.features(positions)[0], self.rounded
        first_units, second_units, log_odds = self._forward(counts)
        errors = (chances(log_odds) - targets) / len(counts)
        second_errors = np.outer(errors, head[:-1]) * (second_units > 0)
        slopes = (
            counts.T @ (second_errors @ second[:-1].T * (first_units > 0)),
            np.vstack([first_units.T @ second_errors, second_errors.sum(axis=0)]),
            np.append(errors @ second_units, errors.sum()),
        )
        self.steps += 1
        for weights, slope, (mean, square) in zip(self.weights, slopes, self.moments, strict=True):
            # The tiny terms keep unused features from subnormal numbers, which are slow.
            mean[:] += 0.1 * (slope - mean) + 1e-20
            square[:] += 0.001 * (slope**2 - square) + 1e-20
            spread = np.sqrt(square / (1 - 0.999**self.steps)) + 1e-5
            weights[:] -= rate * (mean / spread + DECAY * weights)
        self._round()

    def stored(self) -> dict[str, Any]:
        rows, second, head = (np.rint(w * SCALE).astype(int) for w in self.weights)
        text = (rows + SCALE // 2).astype(np.uint8).tobytes().hex("\n", -FIRST_UNITS)
        return {"rows": text.split(), "second": second.tolist(), "head": head.tolist()}

    def load(self, stored: dict[str, Any]) -> None:
        rows = np.frombuffer(bytes.fromhex("".join(stored["rows"])), np.uint8)
        self.weights[0][:] = rows.reshape(-1, FIRST_UNITS) / SCALE - 0.5
        self.weights[1][:] = np.array(stored["second"]) / SCALE
        self.weights[2][:] = np.array(stored["head"]) / SCALE
        self._round()
