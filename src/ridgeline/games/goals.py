"""The goals of a deal of the Golf kind. Each that is met is a star.

A goal is judged from the position alone, so undo takes a star back with the move that earned it.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from ridgeline.cards import RANKS, SUITS, rank_of
from ridgeline.games.golf import Golf
from ridgeline.games.layouts import peaks_of
from ridgeline.i18n import N_, _, listed, ngettext

_RANK_PLURALS = (
    *(N_("aces"), N_("2s"), N_("3s"), N_("4s"), N_("5s"), N_("6s"), N_("7s")),
    *(N_("8s"), N_("9s"), N_("10s"), N_("jacks"), N_("queens"), N_("kings")),
)


class Goal(ABC):
    @abstractmethod
    def words(self, position: Golf) -> str:
        """What to do: "Clear 2 peaks"."""

    @abstractmethod
    def progress(self, position: Golf) -> tuple[int, int]:
        """How much is done, and how much is needed."""

    def is_met(self, position: Golf) -> bool:
        done, needed = self.progress(position)
        return done >= needed

    def is_possible(self, position: Golf) -> bool:
        """False only if the cards in view rule it out, so it gives no hidden card away."""
        return self.is_met(position) or self._could_be_met(position, clearable(position))

    def _could_be_met(self, position: Golf, slots: frozenset[int]) -> bool:
        """If these slots were cleared, in the best way that can be imagined."""
        return self.is_met(replace(position, left=position.left - slots))


def _cleared(position: Golf) -> int:
    return len(position.golf_rules.slots) - len(position.left)


@dataclass(frozen=True)
class ClearBoard(Goal):
    def words(self, position: Golf) -> str:
        return _("Clear the board")

    def progress(self, position: Golf) -> tuple[int, int]:
        return _cleared(position), len(position.golf_rules.slots)


@dataclass(frozen=True)
class ClearCards(Goal):
    count: int

    def words(self, position: Golf) -> str:
        return ngettext("Clear {n} card", "Clear {n} cards", self.count)

    def progress(self, position: Golf) -> tuple[int, int]:
        return _cleared(position), self.count


@dataclass(frozen=True)
class ClearPeaks(Goal):
    """In Ridge, the top of each column is a peak."""

    count: int

    def words(self, position: Golf) -> str:
        if position.golf_rules.streak_scoring:
            return ngettext("Clear {n} peak", "Clear {n} peaks", self.count)
        return ngettext("Clear {n} column", "Clear {n} columns", self.count)

    def progress(self, position: Golf) -> tuple[int, int]:
        return len(peaks_of(position.golf_rules.slots) - position.left), self.count


@dataclass(frozen=True)
class ClearRanks(Goal):
    """The player is told how many of them the board has, though some may lie face down."""

    ranks: str  # as in a card's name: "QK"

    def words(self, position: Golf) -> str:
        names = [_(_RANK_PLURALS[RANKS.index(rank)]) for rank in self.ranks]
        return _("Clear all {ranks}", ranks=listed(names))

    def slots(self, position: Golf) -> list[int]:
        board = position.cards[: len(position.golf_rules.slots)]
        return [slot for slot, card in enumerate(board) if card[0] in self.ranks]

    def progress(self, position: Golf) -> tuple[int, int]:
        slots = self.slots(position)
        return sum(slot not in position.left for slot in slots), len(slots)

    def _could_be_met(self, position: Golf, slots: frozenset[int]) -> bool:
        wanted = position.left.intersection(self.slots(position))
        shown = {slot for slot in wanted if position.shows(slot)}
        # The others could be in any face-down place.
        places = sum(not position.shows(slot) for slot in slots)
        return shown <= slots and len(wanted - shown) <= places


@dataclass(frozen=True)
class MakeStreak(Goal):
    length: int

    def words(self, position: Golf) -> str:
        return _("Make a streak of {n}", n=self.length)

    def progress(self, position: Golf) -> tuple[int, int]:
        made = position.longest >= self.length
        return position.longest if made else position.streak, self.length

    def _could_be_met(self, position: Golf, slots: frozenset[int]) -> bool:
        return _streak_ahead(position) + len(slots) >= self.length


@dataclass(frozen=True)
class ReachScore(Goal):
    points: int

    def words(self, position: Golf) -> str:
        return _("Score {points:,}", points=self.points)

    def progress(self, position: Golf) -> tuple[int, int]:
        return position.untimed_score, self.points

    def _could_be_met(self, position: Golf, slots: frozenset[int]) -> bool:
        scoring = position.golf_rules.streak_scoring
        if scoring is None:
            return super()._could_be_met(position, slots)
        streak, cleared = _streak_ahead(position), len(scoring.peaks - position.left)
        cards = sum(scoring.card_points(streak + nth) for nth in range(1, len(slots) + 1))
        peaks = sum(scoring.peak_points[cleared:][: len(scoring.peaks & slots)])
        return position.untimed_score + cards + peaks >= self.points


@dataclass(frozen=True)
class WinWithStock(Goal):
    cards: int

    def words(self, position: Golf) -> str:
        return ngettext(
            "Win with {n} card in the stock", "Win with {n} cards in the stock", self.cards
        )

    def progress(self, position: Golf) -> tuple[int, int]:
        enough = len(position.stock) >= self.cards
        return _cleared(position) if enough else 0, len(position.golf_rules.slots)


_COUNTED: dict[str, Callable[[int], Goal]] = {
    "cards": ClearCards,
    "peaks": ClearPeaks,
    "streak": MakeStreak,
    "score": ReachScore,
    "stock": WinWithStock,
}


def read_goal(text: str) -> Goal:
    """As the data files write one: "clear", "rank:QK", or a kind and a number, as "peaks:2"."""
    kind, _colon, amount = text.partition(":")
    if kind == "clear":
        return ClearBoard()
    return ClearRanks(amount) if kind == "rank" else _COUNTED[kind](int(amount))


def stars(goals: Iterable[Goal], position: Golf) -> int:
    return sum(goal.is_met(position) for goal in goals)


def _plays(position: Golf) -> bool:
    return any(position.fits(position.cards[slot]) for slot in position.free_slots())


def _streak_ahead(position: Golf) -> int:
    """The streak that the next card would add to."""
    return position.streak if _plays(position) else 0


def clearable(position: Golf) -> frozenset[int]:
    """The slots that may still be cleared, for all that the player can see.

    A face-up card stays for good once every card that it goes on is buried in the waste, and so
    does all that lies under it.
    """
    if not position.stock and not _plays(position):
        return frozenset()
    rules, to_come = position.golf_rules, [len(SUITS)] * len(RANKS)
    for place in position.waste[:-1]:
        to_come[rank_of(position.cards[place])] -= 1
    staying: set[int] = set()
    for slot in sorted(position.left, reverse=True):
        rank = rank_of(position.cards[slot])
        hopeless = position.shows(slot) and not any(to_come[r] for r in rules.previous_ranks[rank])
        if hopeless or not staying.isdisjoint(rules.slots[slot].under):
            staying.add(slot)
    return position.left - staying
