"""One game in play: its log, undo, clock and save."""
