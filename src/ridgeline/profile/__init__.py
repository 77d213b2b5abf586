"""What a player keeps: results, the tally, settings, and the state of their sync."""
