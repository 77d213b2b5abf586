"""What one seat of Hearts or Spades is shown: its observation, and what everyone has seen."""

from ridgeline.api.seat_view.players import BOT_NAMES, Player
from ridgeline.api.seat_view.shapes import Match, Reaction
from ridgeline.api.seat_view.view import seat_view, told

__all__ = ["BOT_NAMES", "Match", "Player", "Reaction", "seat_view", "told"]
