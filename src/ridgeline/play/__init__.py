"""A game in play, and what a player keeps: saves, results, the tally and settings."""
