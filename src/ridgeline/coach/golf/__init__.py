"""The coach of the Golf kind, for any `GolfRules`: an exact solver, par, and a fitted hint."""

from ridgeline.coach.golf.hints import hint
from ridgeline.coach.golf.solver import solution

__all__ = ["hint", "solution"]
