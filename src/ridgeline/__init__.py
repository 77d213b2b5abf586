"""Ridgeline's card games, for scripts. The names in `__all__` are the whole public surface."""

from ridgeline.errors import BadInput, IllegalMove
from ridgeline.play.game import Game, load, new_game

__all__ = ["BadInput", "Game", "IllegalMove", "load", "new_game"]
