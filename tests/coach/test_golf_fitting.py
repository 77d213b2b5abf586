"""The fitting tool and the hint see a position alike."""

import json

import numpy as np
import pytest

from fit_usual_hint import FEATURES
from fitting.learner import Learner, chances
from fitting.self_play import SelfPlay
from ridgeline.coach.golf.observation import FACE_DOWN, Observation
from ridgeline.coach.golf.outlook import CERTAIN
from ridgeline.coach.golf.usual_network import usual_network, usual_rules
from ridgeline.data import DATA


def observed(rules, position):
    seen = Observation.face_down_deal(rules)
    for slot, rank in enumerate(position.ranks.tolist()):
        if rank != FACE_DOWN:
            seen = seen.after_turning(slot, rank)
    return seen._replace(unseen=tuple(position.unseen.tolist()), stock=int(position.stock))


@pytest.mark.parametrize("name", FEATURES)
def test_the_tool_finds_the_features_and_the_chance_that_the_hint_does(name):
    rules, rng = usual_rules(name), np.random.default_rng(1)
    learner, network = Learner(*FEATURES[name], rng), usual_network(rules)
    learner.load(json.loads((DATA / "weights" / f"{name}.json").read_bytes()))
    positions, _targets, _won = SelfPlay(rules, learner, rng).examples(30, trace=0, greed=0)
    counts, expected = learner.features(positions)[0], chances(learner.log_odds(positions))
    assert len(positions) > 200
    for n in range(len(positions)):
        end = observed(rules, positions[n]), int(positions.left[n]), int(positions.top[n])
        assert sorted(network.features(*end)) == [
            *np.repeat(range(counts.shape[1]), counts[n].astype(int))
        ]
        assert network.outlook(*end).win / CERTAIN == pytest.approx(expected[n], abs=1e-4)
