"""What the solver can be asked for, and the best play for each when the cards are known."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from functools import reduce
from operator import or_
from typing import NamedTuple

from ridgeline.cards import RANKS, rank_of
from ridgeline.coach.golf.observation import slots_in
from ridgeline.coach.golf.solver import Sweep
from ridgeline.coach.golf.space import Space
from ridgeline.coach.golf.streaks import SCORED_POSITION_LIMIT, StreakSearch
from ridgeline.coach.task import Task
from ridgeline.errors import BadInput, quoted
from ridgeline.games.golf import Golf
from ridgeline.i18n import _, figure

SCORE_LIMIT = 1_000_000
# A search for a score takes about as long as so many sweeps.
_SWEEPS_A_SCORE = 30


class Best(NamedTuple):
    value: int  # more is better; each goal says what it counts
    moves: list[str]


class Milestone(NamedTuple):
    """Reaching one of these positions with `keep` cards still in the stock."""

    positions: int
    keep: int = 0


class SolverGoal(ABC):
    @property
    def wanted(self) -> int | None:
        """The value that meets the goal. None asks for as much as possible."""
        return None

    @abstractmethod
    def best(self, sweep: Sweep) -> Task[Best]:
        """`sweep` has been run."""

    def cost(self, position: Golf) -> int:
        """Of `best`, in sweeps."""
        return 1

    def milestones(self, position: Golf, space: Space) -> list[Milestone]:
        """The more of these are in reach, the better a position is for the goal.

        A win with cards to spare is one that a player who can't see every card may still find.
        """
        nearly = reduce(or_, space.by_cards_left[: len(position.left) // 4 + 2])
        keeps = {len(position.stock) * sixths // 6 for sixths in range(4)}
        return [Milestone(nearly), *(Milestone(1, keep) for keep in sorted(keeps))]


@dataclass(frozen=True)
class Clear(SolverGoal):
    """The value is minus the cards left."""

    @property
    def wanted(self) -> int:
        return 0

    def best(self, sweep: Sweep) -> Task[Best]:
        index = sweep.fewest_left()
        yield 1
        return Best(-sweep.space.filled(index).bit_count(), sweep.moves_to(index))


@dataclass(frozen=True)
class Score(SolverGoal):
    """With no `points`, the best possible score: that of a win, if there is any.

    The value is the score, and in that case SCORE_LIMIT more for a win.
    """

    points: int | None = None

    @property
    def wanted(self) -> int | None:
        return self.points

    def cost(self, position: Golf) -> int:
        return _SWEEPS_A_SCORE if position.golf_rules.streak_scoring else 1

    def best(self, sweep: Sweep) -> Task[Best]:
        if sweep.won:
            win = yield from best_score(sweep, 1)
            if self.points is None:
                return Best(win.value + SCORE_LIMIT, win.moves)
            if win.value >= self.points:
                return win
        return (yield from best_score(sweep, sweep.space.every))


def best_score(sweep: Sweep, targets: int) -> Task[Best]:
    """In any of the targets, one of which must be in reach."""
    start, space = sweep.position, sweep.space
    if scoring := start.golf_rules.streak_scoring:
        if space.size > SCORED_POSITION_LIMIT:
            raise BadInput(_("This layout has too many positions for the solver."))
        found = yield from StreakSearch(sweep, scoring).best_ending_in(targets)
        assert found
        return Best(*found)
    index, draws = sweep.fewest_left(), start.draws + max(0, len(sweep.reached) - 2)
    end = replace(start, left=frozenset(slots_in(space.filled(index))), draws=draws)
    return Best(end.untimed_score, sweep.moves_to(index))


@dataclass(frozen=True)
class Rank(SolverGoal):
    """The value is the number of the tableau's cards of this rank that are played."""

    rank: int

    def played(self, position: Golf) -> int:
        size = len(position.golf_rules.slots)
        return sum(at < size and rank_of(position.cards[at]) == self.rank for at in position.waste)

    def best(self, sweep: Sweep) -> Task[Best]:
        slots, unknown = sweep.slots[self.rank], sweep.unknown
        there = len({*slots} - unknown.places) + unknown.ranks.count(self.rank)
        reached = [sweep.reached[-1] & level for level in sweep.space.by_count_cleared(slots)]
        count = max(count for count, positions in enumerate(reached) if positions)
        yield 1
        moves = sweep.moves_to(sweep.space.with_fewest_cards(reached[count]))
        return Best(self.played(sweep.position) + min(count, there), moves)

    def milestones(self, position: Golf, space: Space) -> list[Milestone]:
        slots = [slot for slot in position.left if rank_of(position.cards[slot]) == self.rank]
        levels = space.by_count_cleared(slots)
        at_least = [reduce(or_, levels[count:]) for count in range(1, len(levels))]
        keeps = (0, len(position.stock) // 3)
        return [Milestone(positions, keep) for positions in at_least for keep in keeps]


def goal_from(text: str, position: Golf) -> SolverGoal:
    """From `clear`, `score`, `score:N` or `rank:K`."""
    kind, colon, value = (word.strip() for word in text.lower().partition(":"))
    if kind == "clear" and not colon:
        return Clear()
    if kind == "score":
        if not position.rule_set(position.options):
            raise BadInput(_("A score can't be the goal while scoring is off."))
        return Score(_points(value) if colon else None)
    if kind == "rank" and colon:
        rank = {"10": "T", "1": "A"}.get(value, value.upper())
        if rank not in [*RANKS]:
            raise BadInput(
                _("{value} is not a rank: use A, 2 to 10, J, Q or K.", value=quoted(value))
            )
        return Rank(RANKS.index(rank))
    raise BadInput(
        _("{value} is not a goal: use clear, score, score:N or rank:K.", value=quoted(text))
    )


def _points(text: str) -> int:
    digits = text.replace(",", "")
    if not (digits.isdecimal() and len(digits) < 10 and 0 < int(digits) <= SCORE_LIMIT):
        raise BadInput(
            _(
                "A score to reach is a number from 1 to {limit}, not {value}.",
                limit=figure(SCORE_LIMIT),
                value=quoted(text),
            )
        )
    return int(digits)
