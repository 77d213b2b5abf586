"""Takes the luck of the cards out of a deal's result, so that few deals give a narrow interval.

Each card that turns up changes a quick estimate of the chance to win. Its luck is that estimate
less the mean over every card that it could have been. That averages to exactly 0 however poor the
estimate is, so wins less luck have the same mean as wins.
"""

from math import sqrt
from statistics import mean, variance

from ridgeline.cards import rank_of
from ridgeline.coach.golf.chance import move_chances
from ridgeline.coach.golf.endgame import is_endgame
from ridgeline.coach.golf.observation import Observation
from ridgeline.coach.golf.outlook import CERTAIN
from ridgeline.coach.golf.planner import Planner
from ridgeline.coach.task import finish
from ridgeline.games.solitaire import DRAW


def estimate(observation):
    rules = observation.layout.rules
    plans = finish((Planner.usual(rules) or Planner.general(rules)).plans(observation))
    return max(plan.outlook.win for plan in plans) / CERTAIN


def _luck_of_card(observation, slot, card):
    """`slot` is None for a draw."""
    estimates = {
        rank: estimate(
            observation.after_drawing(rank)
            if slot is None
            else observation.after_turning(slot, rank)
        )
        for rank, count in enumerate(observation.unseen)
        if count
    }
    expected = sum(observation.unseen[rank] * each for rank, each in estimates.items())
    return estimates[rank_of(card)] - expected / sum(observation.unseen)


def luck_of_move(position, move):
    observation = Observation.of(position)
    if move == DRAW and is_endgame(position):
        before, after = (finish(move_chances(each)) for each in (position, position.after(move)))
        return max(after.values(), default=0) - before[move]
    if move == DRAW:
        return _luck_of_card(observation, None, position.cards[position.stock[0]])
    observation, luck = observation.after_play(position.cards.index(move)), 0
    for slot in observation.face_down(observation.free):
        luck += _luck_of_card(observation, slot, position.cards[slot])
        observation = observation.after_turning(slot, rank_of(position.cards[slot]))
    return luck


def mean_and_margin(groups):
    """The mean of the groups' means, and half of its 95% interval."""
    spread = sqrt(sum(variance(group) / len(group) for group in groups)) / len(groups)
    return mean(map(mean, groups)), 1.96 * spread
