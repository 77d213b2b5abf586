"""Solving, hinting, grading and reviewing TriPeaks and Ridge, and reading typed deals."""
