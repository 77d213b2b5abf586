"""The coach of TriPeaks and Ridge: an exact solver, par, and a fitted hint."""
