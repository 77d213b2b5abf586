"""Who sits where in a game against bots: the player has seat 0."""

from ridgeline.api.seat_view import BOT_NAMES, Player
from ridgeline.games.tricks import Tricks
from ridgeline.json_fields import compact
from ridgeline.play.deal import Deal
from ridgeline.play.game import Game
from ridgeline.play.strengths import NOTES


def players(deal: Deal) -> list[Player]:
    notes = (NOTES[strength] for strength in deal.bots)
    return [Player(""), *map(Player, BOT_NAMES[1:], notes)]


def bot_to_move(position: Tricks) -> int | None:
    waiting = position.waiting()
    return waiting[0] if waiting and 0 not in waiting else None


def bots_turn(game: Game) -> str | None:
    """Names the moment, if a bot has to move in it. An untouched game may change its options."""
    if not isinstance(game.position, Tricks) or game.paused or game.final:
        return None
    if bot_to_move(game.position) is None:
        return None
    return compact([game.deal.id, len(game.log), *game.deal.options.values()])
