"""Compares plans, each a move and a way to go on from it, over the same samples."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import islice
from math import exp, sqrt
from typing import NamedTuple, TypeVar

from ridgeline.coach.bots.counting import Count
from ridgeline.coach.bots.strong.playout import Playout
from ridgeline.coach.bots.strong.sampling import Hands
from ridgeline.coach.task import Task
from ridgeline.games.tricks import HEIGHT, SEATS, Observation

Outcome = TypeVar("Outcome", bound=Hashable)

SAMPLES = 512
_FEWEST_SAMPLES = 64
_WORTHS_A_STEP = 16
# Points decide between outcomes that are equally sure to win the game, or to lose it.
_POINTS_WEIGHT = 0.002


class Plan(NamedTuple):
    move: str
    style: str


class Plans:
    """Each plan has its own copy of the samples, and all are played out together."""

    def __init__(self, moves: Iterable[str], styles: Iterable[str], effort: float) -> None:
        self.plans = [Plan(move, style) for style in styles for move in [*moves]]
        self.samples = max(_FEWEST_SAMPLES, round(SAMPLES * effort / 8) * 8)
        self.size = self.samples * len(self.plans)

    def where(self, holds: Callable[[Plan], object]) -> int:
        block = (1 << self.samples) - 1
        return sum(block << at * self.samples for at, plan in enumerate(self.plans) if holds(plan))

    def by_move(self) -> dict[str, int]:
        return {
            move: self.where(lambda plan: plan.move == move)  # noqa: B023
            for move, _style in self.plans
        }

    def for_each_plan(self, samples: int) -> int:
        return samples and int.from_bytes(samples.to_bytes(self.samples // 8) * len(self.plans))

    def copied(self, hands: Hands) -> Hands:
        return [{card: self.for_each_plan(held) for card, held in hand.items()} for hand in hands]

    def best(
        self,
        outcomes: Iterable[Outcome],
        worth: Callable[[Outcome], float],
        handicap: Callable[[Plan], float],
    ) -> Task[str]:
        """A plan's `handicap` is in standard deviations of the worth of one outcome."""
        remaining, by_plan = iter(outcomes), []
        counts: Counter[Outcome] = Counter()
        for _plan in self.plans:
            yield 1
            by_plan.append([*islice(remaining, self.samples)])
            counts.update(by_plan[-1])
        worths: dict[Outcome, float] = {}
        for outcome in counts:
            if not len(worths) % _WORTHS_A_STEP:
                yield 1
            worths[outcome] = worth(outcome)
        mean = sum(worths[outcome] * count for outcome, count in counts.items()) / self.size
        spread = sqrt(sum((worths[o] - mean) ** 2 * n for o, n in counts.items()) / self.size)

        merits = {}
        for plan, own in zip(self.plans, by_plan, strict=True):
            yield 1
            behind, total = handicap(plan), sum(map(worths.__getitem__, own))
            merits[plan] = round(total / self.samples - behind * spread, 12), -behind
        return max(merits, key=merits.__getitem__).move


def distinct_cards(observation: Observation, usual: str, apart: Iterable[str] = ()) -> list[str]:
    """One of each run of legal cards with no other player's between. Those `apart` stand alone."""
    seen, special = Count(observation), {*apart}
    runs: dict[object, str] = {}
    for card in [usual, *observation.legal]:
        between = (*seen.out[card[1]], *observation.trick.cards, *special)
        below = sum(other[1] == card[1] and HEIGHT[other] < HEIGHT[card] for other in between)
        runs.setdefault(card if card in special else (card[1], below), card)
    return [*runs.values()]


def from_here(playout: Playout, observation: Observation) -> None:
    """Tells a playout what the earlier tricks have shown."""
    for voids, known in zip(playout.voids, Count(observation).voids, strict=True):
        voids.update(dict.fromkeys(known, playout.every))
    if any(card[1] == playout.guarded for trick in observation.tricks for card in trick.cards):
        playout.broken = playout.every


def only(seat: int, samples: int) -> list[int]:
    return [samples if other == seat else 0 for other in SEATS]


def chance_to_win(own: float, rivals: Sequence[float], spread: float, *, ends: bool) -> float:
    """From the sides' standings, where more is better. A lead of `spread` is worth odds of e."""
    lead = (own - sum(rivals) / len(rivals)) / spread * _POINTS_WEIGHT
    best = max(own, *rivals)
    if ends and [own, *rivals].count(best) == 1:
        return lead + (own == best)
    return lead + 1 / (1 + sum(exp(min((rival - own) / spread, 50)) for rival in rivals))
