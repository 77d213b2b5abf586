"""The strongest Spades bot: which plans it tries, what it infers, and what an outcome is worth."""

from collections.abc import Callable, Mapping
from functools import cache
from math import exp, sqrt

from ridgeline.coach.bots.middle import spades as middle
from ridgeline.coach.bots.strong.plans import (
    Plan,
    Plans,
    chance_to_win,
    distinct_cards,
    from_here,
    only,
)
from ridgeline.coach.bots.strong.sampling import Likelihood, sampled_hands
from ridgeline.coach.bots.strong.spades_playout import BidsAndTricks, SpadesPlayout
from ridgeline.coach.counts import Counts
from ridgeline.coach.task import Task
from ridgeline.games.spades import BIDS, LOOK, NIL, Spades
from ridgeline.games.spades_scoring import BAG_COST, Played, earned
from ridgeline.games.tricks import HEIGHT, SEATS, Observation

_TAKE, _MAKE = "take every trick", "only make the contract"
# Playouts are rough, so another move has to beat the middle bot's by a margin. See `Plans.best`.
_MARGIN, _BID_MARGIN, _NIL_MARGIN = 0.02, 0.06, 0.1
# For each player of a side: a hand pays about so much, brings so many bags, and a lead of so much
# is worth odds of e in one hand.
_POINTS_A_HAND, _BAGS_A_HAND, _SPREAD = 28, 0.5, 22
# What a card adds to its holder's bid: in a side suit from the ace down, and in spades.
_SIDE_TRICKS, _SPADE_TRICKS, _LOW_SPADE_TRICKS = (1.0, 0.65, 0.25), (1.2, 1.0, 0.8, 0.6), 0.45
_TRUST_IN_BIDS = 0.6
# How likely a nil bidder is to hold a card, from the ace down.
_NIL_SIDE, _NIL_SPADES = (0.25, 0.35, 0.5, 0.65, 0.8), (0.01, 0.04, 0.12, 0.3, 0.45, 0.55, 0.6)
_UNLIKELY = 0.1


def choose(observation: Observation, effort: float) -> Task[str]:
    usual, seat = middle.choose(observation), observation.seat
    bidding = None in observation.bids
    # Before it has seen its cards, or while they change hands, there is no hand to play out.
    if LOOK in observation.legal or (observation.phase == "opening" and not bidding):
        return usual
    if bidding and usual == NIL and observation.options["exchange"]:
        return usual
    moves = _bids(observation, usual) if bidding else distinct_cards(observation, usual)
    if len(moves) == 1:
        return usual
    plans = Plans(moves, (_TAKE, _MAKE), effort)
    sampled = yield from sampled_hands(observation, plans.samples, _likelihood(observation))
    hands = plans.copied(sampled)
    yield 0
    every = (1 << plans.size) - 1
    bids = [
        _estimated_bid(hand, every) if bid is None else _counts({bid: every})
        for bid, hand in zip(observation.bids, hands, strict=True)
    ]
    if bidding:
        bids[seat] = _counts({BIDS.index(move): at for move, at in plans.by_move().items()})
    playout = SpadesPlayout(hands, plans.size, observation, bids)
    from_here(playout, observation)
    playout.always_takes[seat] = plans.where(lambda plan: plan.style == _TAKE)
    playout.never_sets[seat] = plans.where(lambda plan: plan.style == _MAKE)
    if not bidding:
        playout.first_plays.append(plans.by_move())
    yield from playout.run(only(observation.trick.leader, every))

    def handicap(plan: Plan) -> float:
        if plan.move == usual:
            return 0
        return _NIL_MARGIN if NIL in (plan.move, usual) else _BID_MARGIN if bidding else _MARGIN

    return (yield from plans.best(playout.outcomes(), _worth(observation), handicap))


def _bids(observation: Observation, usual: str) -> list[str]:
    """Nil, and those near the middle bot's. The end of a game may call for one further off."""
    near_end = max(observation.scores) >= int(observation.options["target"]) - 120
    number, reach = max(1, BIDS.index(usual)), 3 if near_end else 1
    return [b for b in observation.legal if b == NIL or abs(int(b) - number) <= reach]


def _counts(by_count: Mapping[int, int]) -> Counts:
    counts = Counts()
    counts.bits = [sum(at for n, at in by_count.items() if n >> bit & 1) for bit in range(4)]
    return counts


def _estimated_bid(hand: Mapping[str, int], every: int) -> Counts:
    """Its aces and kings, the queen of spades, and its spades past the third; and at least 1."""
    bid, spades = Counts(), Counts()
    for card, held in hand.items():
        if card[0] in "AK" or card == "QS":
            bid.add(held)
        if card[1] == "S":
            spades.add(held)
    for length in range(4, 8):
        bid.add(spades.at_least(length))
    bid.add(every ^ bid.at_least(1))
    return bid


def _from_the_top(table: tuple[float, ...], card: str, otherwise: float) -> float:
    place = 12 - HEIGHT[card]
    return table[place] if place < len(table) else otherwise


def _tricks(card: str) -> float:
    if card[1] == "S":
        return _from_the_top(_SPADE_TRICKS, card, _LOW_SPADE_TRICKS)
    return _from_the_top(_SIDE_TRICKS, card, 0)


def _likelihood(observation: Observation) -> Likelihood:
    """A bid speaks of the cards not yet played, and a nil loses a trick as high as it can."""
    played: list[list[str]] = [[] for _ in SEATS]
    unlikely = set()
    for leader, cards, _winner in (*observation.tricks, observation.trick):
        for turn, card in enumerate(cards):
            seat, best = (leader + turn) % 4, Spades.best(cards[: turn + 1])
            played[seat].append(card)
            if observation.bids[seat] == 0 and card[1] == best[1]:
                between = range(HEIGHT[card], HEIGHT[best])
                unlikely |= {(seat, c) for c in HEIGHT if c[1] == card[1] and HEIGHT[c] in between}

    def likelihood(seat: int, card: str) -> float:
        bid = observation.bids[seat]
        if (seat, card) in unlikely:
            return _UNLIKELY
        if bid is None or seat in observation.blind:
            return 1
        if not bid:
            spade = card[1] == "S"
            return _from_the_top(_NIL_SPADES if spade else _NIL_SIDE, card, 0.7 if spade else 1)
        return exp(_TRUST_IN_BIDS * _tricks(card) * max(-4, min(beyond_usual[seat], 4)))

    a_card = sum(map(_tricks, HEIGHT)) / len(HEIGHT)
    beyond_usual = [
        (bid or 0) + 0.5 - sum(map(_tricks, cards)) - a_card * (13 - len(cards))
        for bid, cards in zip(observation.bids, played, strict=True)
    ]
    return likelihood


def _worth(observation: Observation) -> Callable[[BidsAndTricks], float]:
    options, seat = observation.options, observation.seat
    own = Spades.side_of(options, seat)
    sides = [Spades.side_of(options, (seat + step) % 4) for step in range(4 // len(own))]
    limit = int(options["bags"])

    @cache
    def standing(side: tuple[int, ...], *bids_and_tricks: int) -> tuple[int, int]:
        pairs = zip(side, bids_and_tricks, bids_and_tricks[len(side) :], strict=False)
        hands = [Played(bid, won, s in observation.blind) for s, bid, won in pairs]
        paid = earned(options, hands, observation.bags[side[0]])
        return observation.scores[side[0]] + paid.points, paid.bags

    @cache
    def chance(*standings: tuple[int, int]) -> float:
        scores = [score for score, _bags in standings]
        to_go = max(0, int(options["target"]) - max(scores))
        hands_left = to_go / _POINTS_A_HAND / len(own) + 0.7
        ends, to_come = Spades.ends_at(options, scores), hands_left * _BAGS_A_HAND * len(own)
        # Bags cost nothing unless the game lasts until their penalty.
        ours, *theirs = (
            score - BAG_COST * bags * min(1, (bags + to_come) / limit) ** 2
            if limit and not ends
            else score
            for score, bags in standings
        )
        return chance_to_win(ours, theirs, _SPREAD * len(own) * sqrt(hands_left), ends=ends)

    def worth(outcome: BidsAndTricks) -> float:
        parts = (outcome[side[0] % (4 // len(side)) :: 4 // len(side)] for side in sides)
        return chance(*(standing((*sorted(s),), *p) for s, p in zip(sides, parts, strict=True)))

    return worth
