"""The strongest Hearts bot: which plans it tries, what it infers, and what an outcome is worth."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from math import exp, sqrt

from ridgeline.coach.bots.middle import hearts as middle
from ridgeline.coach.bots.strong.hearts_playout import (
    HeartsPlayout,
    Taken,
    after_passing,
    shot_the_moon,
)
from ridgeline.coach.bots.strong.plans import (
    Plan,
    Plans,
    chance_to_win,
    distinct_cards,
    from_here,
    only,
)
from ridgeline.coach.bots.strong.sampling import Likelihood, sampled_hands
from ridgeline.coach.task import Task
from ridgeline.games.hearts import JACK, OPENER, PASSED, QUEEN, Hearts, hand_points, penalty
from ridgeline.games.options import Value
from ridgeline.games.tricks import HEIGHT, SEATS, Observation, in_order

_AVOID, _MOON, _RIVALS_MOON = "avoid", "moon", "rival's moon"
_PASSES_TRIED = 10
# Playouts are rough, so another move has to beat the middle bot's by a margin. See `Plans.best`.
_MARGIN, _PASS_MARGIN, _MOON_MARGIN = 0.02, 0.04, 0.1
# A hand adds about so much to the highest score; a lead of so much is worth odds of e in one hand.
_POINTS_A_HAND, _SPREAD = 8, 6.5
_UNLIKELY, _VERY_UNLIKELY = 0.3, 0.06
# For each trick that a shooter has taken beyond its share, each rank is so much likelier than the
# one below it to be in its hand.
_SHOOTERS_HAND, _MOST_TRICKS = 0.16, 3


def choose(observation: Observation, effort: float) -> Task[str]:
    usual, seat = middle.choose(observation), observation.seat
    passing = observation.phase == "opening"
    special = (QUEEN, JACK) if observation.options["jack"] else (QUEEN,)
    moves = _passes(observation) if passing else distinct_cards(observation, usual, special)
    if len(moves) == 1:
        return usual
    takers = {trick.winner for trick in observation.tricks if any(map(penalty, trick.cards))}
    rival = _likeliest_shooter(observation, takers)
    styles = [_AVOID, *[_MOON] * (takers <= {seat}), *[_RIVALS_MOON] * (rival is not None)]
    yield 0
    plans = Plans(moves, styles, effort)
    sampled = yield from sampled_hands(observation, plans.samples, _likelihood(observation, rival))
    hands = plans.copied(sampled)
    yield 0
    if passing:
        hands = after_passing(hands, observation, plans.by_move(), (1 << plans.size) - 1)
    shoots, watched = only(seat, plans.where(lambda plan: plan.style == _MOON)), 0
    if rival is not None:
        shoots[rival] = watched = plans.where(lambda plan: plan.style == _RIVALS_MOON)
    playout = HeartsPlayout(hands, plans.size, observation, shoots, watched)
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

    outcomes = playout.outcomes()
    if rival is not None:
        outcomes = _shooting_where_it_works(playout, plans.size // len(styles), rival)
    game = (*observation.options.items(),), observation.scores, seat
    return (yield from plans.best(outcomes, lambda taken: _worth(*game, taken), handicap))


def _likeliest_shooter(observation: Observation, takers: set[int | None]) -> int | None:
    """The other seat that has all the points so far or, before any, is taking this trick."""
    leader, cards, _winner = observation.trick
    if not takers and cards:
        return (leader + cards.index(Hearts.best(cards))) % 4
    return next(iter(takers)) if len(takers) == 1 and takers != {observation.seat} else None


def _shooting_where_it_works(playout: HeartsPlayout, per_style: int, rival: int) -> Iterator[Taken]:
    """The rival chooses its own style, so the first and the last style get the same outcomes."""
    tries = islice(playout.outcomes(), playout.size - per_style, None)
    outcomes, merged = playout.outcomes(), []
    for tried, avoided in zip(tries, outcomes, strict=False):
        merged.append(tried if shot_the_moon(tried, rival) else avoided)
        yield merged[-1]
    yield from islice(outcomes, playout.size - 2 * per_style)
    yield from merged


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


def _likelihood(observation: Observation, shooter: int | None) -> Likelihood:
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
    # Whoever has taken trick after trick, and all the points, probably has more high cards.
    won = sum(trick.winner == shooter for trick in observation.tricks)
    beyond_a_share = min(won - len(observation.tricks) / 4, _MOST_TRICKS)

    def likelihood(seat: int, card: str) -> float:
        if seat == shooter and beyond_a_share >= 1:
            return exp(_SHOOTERS_HAND * beyond_a_share * HEIGHT[card])
        return weights.get((seat, card), 1.0)

    return likelihood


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
