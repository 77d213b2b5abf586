"""The coach of Klondike."""

from ridgeline.coach.klondike.hints import hint
from ridgeline.coach.klondike.solver import solution

__all__ = ["hint", "solution"]
