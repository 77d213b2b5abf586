"""What moves bring about. Cheers and spoken words are made from these.

A `key` is a card's place in the deal. No event names a card that is still hidden.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class CardTurned:
    """A face-down card of the tableau has turned face up."""

    key: int
    card: str


@dataclass(frozen=True)
class CardUncovered:
    """A card of the tableau now has nothing on it. It may also have just turned, or arrived."""

    key: int
    card: str


@dataclass(frozen=True)
class PeakCleared:
    count: int  # of the peaks cleared so far, this one included


@dataclass(frozen=True)
class ColumnCleared:
    column: int  # from 1, at the left


@dataclass(frozen=True)
class SuitCompleted:
    """All thirteen ranks of a suit have reached the foundations."""

    suit: str


@dataclass(frozen=True)
class StreakEnded:
    """A draw or the win has ended a streak of cards played in a row."""

    length: int


Event = CardTurned | CardUncovered | PeakCleared | ColumnCleared | SuitCompleted | StreakEnded
