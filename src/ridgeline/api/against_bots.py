"""Hearts or Spades on one device. The player's move is stored first; the bots answer in a task."""

from collections.abc import Callable
from typing import NotRequired, TypedDict

from ridgeline.api.bot_seats import bot_to_move, bots_turn, players
from ridgeline.api.request import saved_game
from ridgeline.api.seat_view import Match, seat_view, told
from ridgeline.coach import bots
from ridgeline.coach.task import Task, finish
from ridgeline.errors import BadInput, IllegalMove
from ridgeline.games.tricks import END, Tricks
from ridgeline.i18n import _
from ridgeline.play import cache
from ridgeline.play.game import Game
from ridgeline.play.strengths import Strength

FULL_EFFORT = 100


class Frames(TypedDict):
    # A view after each move, since the player has to see every one.
    frames: list[Match]


class BotMovesRequest(TypedDict):
    save: str
    # In percent. A busy server lowers it.
    effort: NotRequired[int]


class BotMoves(TypedDict):
    # The view's `botsTurn` that they answer.
    turn: str
    moves: list[str]


def play(game: Game, move: str) -> Frames:
    """The player's own move."""
    if bots_turn(game):
        raise IllegalMove(_("It is not your turn."))
    return {"frames": [_frame(game, game.play, move)]}


def answer(game: Game, moves: list[str] | None) -> Frames:
    """Makes the moves that the bots have chosen. Without any, they choose with no effort."""
    if moves is None:
        moves = finish(_choose(_position(game), game.deal.bots, 0))
    frames = []
    for move in moves:
        if not bots_turn(game):
            raise IllegalMove(_("No bot has to move."))
        frames.append(_frame(game, game.follow, move))
    return {"frames": frames}


def bot_moves(request: BotMovesRequest) -> Task[BotMoves]:
    """All the moves until the player has to move again."""
    game = saved_game({"save": request["save"]})
    turn, position, strengths = bots_turn(game), game.position, game.deal.bots
    cache.put(game)
    if turn is None or not isinstance(position, Tricks):
        raise BadInput(_("No bot has to move."))
    effort = min(request.get("effort", FULL_EFFORT), FULL_EFFORT) / FULL_EFFORT
    return {"turn": turn, "moves": (yield from _choose(position, strengths, effort))}


def _choose(position: Tricks, strengths: tuple[Strength, ...], effort: float) -> Task[list[str]]:
    moves: list[str] = []
    while (seat := bot_to_move(position)) is not None:
        moves.append((yield from bots.move_for(position, seat, strengths[seat - 1], effort)))
        position = position.after(moves[-1])
    return moves


def _position(game: Game) -> Tricks:
    assert isinstance(game.position, Tricks)
    return game.position


def _frame(game: Game, make: Callable[[str], None], move: str) -> Match:
    before, seated = _position(game), players(game.deal)
    make(move)
    words = told(before, _position(game), next(iter(before.waiting()), 0), move, 0, seated)
    if _position(game).out_of_hands:
        game.follow(END)
    return seat_view(_position(game), 0, seated, words)


TASKS = {"botMoves": bot_moves}
