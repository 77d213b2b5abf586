"""The fuzzer's targets still fit the code that they are aimed at."""

import random

import pytest

from fuzzing.targets import TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_a_target_accepts_its_samples_and_survives_some_edits(name):
    target, chance = TARGETS[name], random.Random(1)
    for seed in target.seeds():
        assert target.run(seed), seed
        target.run(seed + chance.randbytes(60))
