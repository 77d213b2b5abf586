"""The rules of each game. A class with an `id` in any module of this package is a game."""

import pkgutil
from importlib import import_module

from ridgeline.errors import BadInput, quoted
from ridgeline.games.freecell import FreeCell
from ridgeline.games.hearts import Hearts
from ridgeline.games.klondike import Klondike
from ridgeline.games.ridge import Ridge
from ridgeline.games.rules import Rules
from ridgeline.games.spades import Spades
from ridgeline.games.spider import Spider
from ridgeline.games.tripeaks import TriPeaks
from ridgeline.i18n import _

# The order of the home screen. Other games stand between these, by their files' names.
_FIRST: tuple[type[Rules], ...] = (TriPeaks, Ridge, Klondike, FreeCell, Spider)
_LAST: tuple[type[Rules], ...] = (Hearts, Spades)


def _found() -> dict[str, type[Rules]]:
    modules = [import_module(each.name) for each in pkgutil.iter_modules(__path__, f"{__name__}.")]
    classes = [each for module in modules for each in vars(module).values() if _is_game(each)]
    games: dict[str, type[Rules]] = {}
    for rules in (*_FIRST, *(each for each in classes if each not in _LAST), *_LAST):
        if games.setdefault(rules.id, rules) is not rules:
            raise TypeError(f"{rules.__name__} needs an id of its own: {rules.id!r} is taken.")
    return games


def _is_game(thing: object) -> bool:
    return isinstance(thing, type) and issubclass(thing, Rules) and hasattr(thing, "id")


GAMES = _found()


def rules_of(game: object) -> type[Rules]:
    if not isinstance(game, str) or game not in GAMES:
        raise BadInput(
            _(
                "There is no game {value}. The games are {games}.",
                value=quoted(game),
                games=", ".join(GAMES),
            )
        )
    return GAMES[game]
