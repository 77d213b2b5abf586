"""The rules of each game, in the order that the home screen lists them."""

from ridgeline.errors import BadInput, quoted
from ridgeline.games.freecell import FreeCell
from ridgeline.games.hearts import Hearts
from ridgeline.games.klondike import Klondike
from ridgeline.games.ridge import Ridge
from ridgeline.games.rules import Rules
from ridgeline.games.spades import Spades
from ridgeline.games.spider import Spider
from ridgeline.games.tripeaks import TriPeaks

GAMES: dict[str, type[Rules]] = {
    rules.id: rules for rules in (TriPeaks, Ridge, Klondike, FreeCell, Spider, Hearts, Spades)
}


def rules_of(game: object) -> type[Rules]:
    if not isinstance(game, str) or game not in GAMES:
        raise BadInput(f"There is no game {quoted(game)}. The games are {', '.join(GAMES)}.")
    return GAMES[game]
