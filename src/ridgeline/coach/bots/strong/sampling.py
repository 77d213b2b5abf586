"""Deals the cards that a seat can't see, many times over, in ways that agree with what it saw."""

from collections.abc import Callable
from itertools import combinations
from random import Random
from zlib import crc32

from ridgeline.coach.bots.counting import Count
from ridgeline.coach.task import Task
from ridgeline.games.tricks import SEATS, Observation

# By seat: for each card still in a hand, the samples in which that seat holds it.
Hands = list[dict[str, int]]
# How likely a seat is to hold a card, against 1 for a card of which nothing is known.
Likelihood = Callable[[int, str], float]

# Swaps can't reach every deal where each seat lacks another suit, so they start from several.
_STARTS = 4
# Each round halves what is left of the start.
_ROUNDS = 10
_CHANCE_BITS = 4


def sampled_hands(observation: Observation, count: int, likelihood: Likelihood) -> Task[Hands]:
    """The same for the same observation. `count` is a multiple of 8."""
    seen, seat, every = Count(observation), observation.seat, (1 << count) - 1
    chance = Random(crc32(f"{observation.hand} {observation.trick}".encode()))
    others = [other for other in SEATS if other != seat]
    weights = {
        card: [likelihood(other, card) if _may_hold(seen, other, card) else 0.0 for other in SEATS]
        for cards in seen.out.values()
        for card in cards
    }
    hands = [dict.fromkeys([*observation.hand, *weights], 0) for _ in SEATS]
    hands[seat].update(dict.fromkeys(observation.hand, every))
    sizes = {other: len(observation.hand) - (other not in seen.later) for other in others}
    share = count // _STARTS
    for start in range(_STARTS):
        yield 0
        for card, holder in _one_deal(weights, sizes, chance).items():
            hands[holder][card] |= (1 << share) - 1 << start * share
    cards = [*weights]
    for _round in range(_ROUNDS):
        yield 0
        chance.shuffle(cards)
        for first, second in zip(cards[::2], cards[1::2], strict=False):
            for one, other in combinations(others, 2):
                this_way = weights[first][one] * weights[second][other]
                that_way = weights[first][other] * weights[second][one]
                if this_way and that_way:
                    kept = _some(this_way / (this_way + that_way), count, chance)
                    _swap(hands[one], hands[other], first, second, kept)
    return hands


def joined(first: Hands, count: int, second: Hands) -> Hands:
    """The `count` samples of the first, and then those of the second."""
    pairs = zip(first, second, strict=True)
    return [{card: one[card] | other[card] << count for card in one} for one, other in pairs]


def _may_hold(seen: Count, seat: int, card: str) -> bool:
    return seat in seen.holders[card[1]] and seen.placed.get(card, seat) == seat


def _swap(one: dict[str, int], other: dict[str, int], first: str, second: str, kept: int) -> None:
    """Where each hand has one of the cards, `one` ends with `first` just in the `kept` samples."""
    now = one[first] & other[second]
    changed = now ^ (now | one[second] & other[first]) & kept
    one[first] ^= changed
    one[second] ^= changed
    other[first] ^= changed
    other[second] ^= changed


def _some(share: float, count: int, chance: Random) -> int:
    """About this share of the samples, and never just none or all."""
    steps = min(max(round(share * 2**_CHANCE_BITS), 1), 2**_CHANCE_BITS - 1)
    lowest, chosen = (steps & -steps).bit_length() - 1, 0
    for bit in range(lowest, _CHANCE_BITS):
        half = chance.getrandbits(count)
        chosen = chosen | half if steps >> bit & 1 else chosen & half
    return chosen


def _one_deal(
    weights: dict[str, list[float]], sizes: dict[int, int], chance: Random
) -> dict[str, int]:
    """No group of seats may be left with less room than the cards that only it can hold."""
    groups = [{*group} for size in (1, 2) for group in combinations(sizes, size)]
    able = {card: {seat for seat in sizes if weights[card][seat]} for card in weights}
    spare = [
        sum(sizes[seat] for seat in group) - sum(seats <= group for seats in able.values())
        for group in groups
    ]
    room, holders = {**sizes}, {}
    for card in chance.sample([*weights], len(weights)):
        full = [g for g, left in zip(groups, spare, strict=True) if not (left or able[card] <= g)]
        seats = sorted(able[card].difference(*full))
        point = chance.randrange(sum(room[seat] for seat in seats))
        holder = next(seat for seat in seats if (point := point - room[seat]) < 0)
        for at, group in enumerate(groups):
            spare[at] += (able[card] <= group) - (holder in group)
        room[holder] -= 1
        holders[card] = holder
    return holders
