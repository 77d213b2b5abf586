"""The strongest Hearts bot: which plans it tries, what it infers, and what an outcome is worth."""

from functools import lru_cache
from math import sqrt

from ridgeline.coach.bots.middle import hearts as middle
from ridgeline.coach.bots.strong.hearts_playout import HeartsPlayout, Taken, after_passing
from ridgeline.coach.bots.strong.hearts_shooter import point_takers, possible_shooter
from ridgeline.coach.bots.strong.plans import (
    Plan,
    Plans,
    chance_to_win,
    distinct_cards,
    from_here,
    only,
)
from ridgeline.coach.bots.strong.sampling import Hands, Likelihood, joined, sampled_hands
from ridgeline.coach.task import Task
from ridgeline.games.hearts import JACK, OPENER, PASSED, QUEEN, Hearts, hand_points, penalty
from ridgeline.games.options import Value
from ridgeline.games.tricks import HEIGHT, SEATS, Observation, in_order

_AVOID, _MOON = "avoid", "moon"
_PASSES_TRIED = 10
# Playouts are rough, so another move has to beat the middle bot's by a margin. See `Plans.best`.
_MARGIN, _PASS_MARGIN, _MOON_MARGIN = 0.02, 0.04, 0.1
# A hand adds about so much to the highest score; a lead of so much is worth odds of e in one hand.
_POINTS_A_HAND, _SPREAD = 8, 6.5
_UNLIKELY, _VERY_UNLIKELY = 0.3, 0.06


def choose(observation: Observation, effort: float) -> Task[str]:
    usual, seat = middle.choose(observation), observation.seat
    passing = observation.phase == "opening"
    special = (QUEEN, JACK) if observation.options["jack"] else (QUEEN,)
    moves = _passes(observation) if passing else distinct_cards(observation, usual, special)
    if len(moves) == 1:
        return usual
    styles = (_AVOID, _MOON) if point_takers(observation) <= {seat} else (_AVOID,)
    yield 0
    plans = Plans(moves, styles, effort)
    sampled, others_shoot = yield from _sampled(observation, plans.samples)
    hands = plans.copied(sampled)
    yield 0
    if passing:
        hands = after_passing(hands, observation, plans.by_move(), (1 << plans.size) - 1)
    shoots = [*map(plans.for_each_plan, others_shoot)]
    shoots[seat] = plans.where(lambda plan: plan.style == _MOON)
    playout = HeartsPlayout(hands, plans.size, observation, shoots)
    from_here(playout, observation)
    if passing:
        leader, first = [hand[OPENER] for hand in hands], {OPENER: playout.every}
    else:
        leader, first = only(observation.trick.leader, playout.every), plans.by_move()
    playout.first_plays.append(first)
    yield from playout.run(leader)

    def handicap(plan: Plan) -> float:
        margin = (_PASS_MARGIN if passing else _MARGIN) * (plan.move != usual)
        return margin + _MOON_MARGIN * (plan.style == _MOON)

    game = (*observation.options.items(),), observation.scores, seat
    return (yield from plans.best(playout.outcomes(), lambda taken: _worth(*game, taken), handicap))


def _sampled(observation: Observation, count: int) -> Task[tuple[Hands, list[int]]]:
    """The hands and, by seat, the samples in which another seat is going for the moon."""
    shooter = possible_shooter(observation)
    shooting = round(count * shooter.share / 8) * 8 if shooter else 0
    hands = yield from sampled_hands(observation, count - shooting, _likelihood(observation))
    if not shooter:
        return hands, [0] * 4
    with_shooter = yield from sampled_hands(observation, shooting, shooter.likelihood)
    return joined(with_shooter, shooting, hands), only(shooter.seat, (1 << shooting) - 1)


def _passes(observation: Observation) -> list[str]:
    """The middle bot's best, and one that leaves the best hand for the moon."""

    def kept_for_the_moon(card: str) -> int:
        return (
            HEIGHT[card]
            + sum(held[1] == card[1] for held in observation.hand)
            - 2 * (card[1] == "H")
        )

    weakest = " ".join(in_order(sorted(observation.hand, key=kept_for_the_moon)[:PASSED]))
    return [*dict.fromkeys([*middle.Hand(observation).passes()[:_PASSES_TRIED], weakest])]


def _likelihood(observation: Observation) -> Likelihood:
    """Players give the queen away when they safely can, and lose a trick as high as they can."""
    weights: dict[tuple[int, str], float] = {}
    for number, (leader, cards, _winner) in enumerate((*observation.tricks, observation.trick)):
        for turn, card in enumerate(cards[1:], 1):
            seat, best = (leader + turn) % 4, Hearts.best(cards[:turn])
            if card[1] == best[1]:
                for other, height in HEIGHT.items():
                    if other[1] == card[1] and HEIGHT[card] < height < HEIGHT[best]:
                        weights[seat, other] = _VERY_UNLIKELY if other == QUEEN else _UNLIKELY
            elif number or observation.options["first_trick_points"]:
                weights[seat, QUEEN] = _VERY_UNLIKELY
    return lambda seat, card: weights.get((seat, card), 1.0)


@lru_cache(maxsize=20_000)
def _worth(
    options: tuple[tuple[str, Value], ...], before: tuple[int, ...], seat: int, taken: Taken
) -> float:
    *hearts, queen, jack = taken
    penalties = [count + penalty(QUEEN) * (other == queen) for other, count in enumerate(hearts)]
    rules = dict(options)
    scores = [*map(int.__add__, before, hand_points(rules, penalties, jack))]
    hands_left = max(0, int(rules["target"]) - max(scores)) / _POINTS_A_HAND + 1
    rivals = [-scores[other] for other in SEATS if other != seat]
    ends = Hearts.ends_at(rules, scores)
    return chance_to_win(-scores[seat], rivals, _SPREAD * sqrt(hands_left), ends=ends)
