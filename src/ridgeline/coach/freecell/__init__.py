"""The coach of FreeCell."""

from ridgeline.coach.freecell.hints import hint
from ridgeline.coach.freecell.solver import solution

__all__ = ["hint", "solution"]
