"""Which other seat may be going for the moon, how likely that is, and what it would then hold."""

from math import exp
from typing import NamedTuple

from ridgeline.games.hearts import QUEEN, penalty
from ridgeline.games.tricks import HEIGHT, Observation

# The share of the samples in which it is, after one sign, two, and more.
_CHANCES = (0.375, 0.625, 0.75)
# In a shooter's hand each rank is likelier than the one below, by e to this power.
_HIGHER_CARDS = 0.6


class Shooter(NamedTuple):
    seat: int
    chance: float

    def likelihood(self, seat: int, card: str) -> float:
        return exp(_HIGHER_CARDS * HEIGHT[card]) if seat == self.seat else 1.0


def point_takers(observation: Observation) -> set[int | None]:
    return {trick.winner for trick in observation.tricks if any(map(penalty, trick.cards))}


def possible_shooter(observation: Observation) -> Shooter | None:
    """Another seat that has all the points so far, unless it has given no sign."""
    takers = point_takers(observation)
    seat = takers.pop() if len(takers) == 1 else None
    if seat is None or seat == observation.seat or not (signs := _signs(observation, seat)):
        return None
    return Shooter(seat, _CHANCES[min(signs, len(_CHANCES)) - 1])


def _signs(observation: Observation, seat: int) -> int:
    """A player who avoids points leads low, or a spade below the queen, and takes few tricks."""
    tricks = observation.tricks
    leads = [t.cards[0] for t in (*tricks, observation.trick) if t.cards and t.leader == seat]
    high = sum(HEIGHT[card] >= HEIGHT[QUEEN if card[1] == "S" else "9H"] for card in leads)
    return high + (sum(trick.winner == seat for trick in tricks) >= len(tricks) / 4 + 1.5)
