"""A bounded cache of games by their save, which spares the replay from one move to the next."""

from contextlib import suppress

from ridgeline.play.game import Game
from ridgeline.play.saves import load

GAME_LIMIT = 256
# Characters, in all the saves together. A game takes up to a hundred times the room of its save.
TEXT_LIMIT = 1_000_000

_games: dict[str, Game] = {}


def take(save: str) -> Game:
    """The game of a save. It leaves the cache, so no two requests ever share one."""
    return _games.pop(save, None) or load(save)


def put(game: Game) -> str:
    """Hand a game back. Returns its save."""
    save = game.save()
    _games[save] = game
    # Another thread may take the oldest game first; then the next call evicts.
    with suppress(RuntimeError, StopIteration):
        while len(_games) > GAME_LIMIT or sum(map(len, _games)) > TEXT_LIMIT:
            _games.pop(next(iter(_games)), None)
    return save
