"""The coach of Spider."""

from ridgeline.coach.spider.hints import hint
from ridgeline.coach.spider.solver import solution

__all__ = ["hint", "solution"]
