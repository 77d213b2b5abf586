"""Solves a deal of the Golf kind in which some cards are unknown, or already gone."""
