"""Which other seat may be going for the moon, how likely that is, and what it would then hold."""

from math import exp
from typing import NamedTuple

from ridgeline.games.hearts import QUEEN, penalty
from ridgeline.games.tricks import HEIGHT, Observation

# The share of the samples in which a seat goes for the moon, after one sign, two, and more.
_SHARES = (0.375, 0.625, 0.75)
# Taking so many tricks more than a quarter of them is one sign.
_EXTRA_TRICKS = 1.5
# In a shooter's hand each rank is likelier than the one below, by e to this power.
_HIGHER_CARDS = 0.6


class Shooter(NamedTuple):
    seat: int
    share: float  # of the samples

    def likelihood(self, seat: int, card: str) -> float:
        return exp(_HIGHER_CARDS * HEIGHT[card]) if seat == self.seat else 1.0


def point_takers(observation: Observation) -> set[int | None]:
    return {trick.winner for trick in observation.tricks if any(map(penalty, trick.cards))}


def possible_shooter(observation: Observation) -> Shooter | None:
    """Another seat that has all the points so far, and shows a sign of going for the moon."""
    takers = point_takers(observation)
    seat = takers.pop() if len(takers) == 1 else None
    if seat is None or seat == observation.seat or not (signs := _signs(observation, seat)):
        return None
    return Shooter(seat, _SHARES[min(signs, len(_SHARES)) - 1])


def _signs(observation: Observation, seat: int) -> int:
    """Each high lead is one. A spade below the queen is not, as it is led to force her out."""
    tricks = observation.tricks
    leads = [t.cards[0] for t in (*tricks, observation.trick) if t.cards and t.leader == seat]
    high = sum(HEIGHT[card] >= HEIGHT[QUEEN if card[1] == "S" else "9H"] for card in leads)
    taken = sum(trick.winner == seat for trick in tricks)
    return high + (taken >= len(tricks) / 4 + _EXTRA_TRICKS)
