"""Ridgeline's card games, for scripts. The names in `__all__` are the whole public surface."""

from ridgeline.errors import BadInput, IllegalMove
from ridgeline.games.layouts import layouts
from ridgeline.play.advice import best_score, hint, solve
from ridgeline.play.game import Game, new_game, new_level
from ridgeline.play.saves import load

__all__ = [
    "BadInput",
    "Game",
    "IllegalMove",
    "best_score",
    "hint",
    "layouts",
    "load",
    "new_game",
    "new_level",
    "solve",
]
