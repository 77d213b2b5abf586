"""The requests within a deal: moving, undoing, ending, pausing, and counting a hint or a review."""

from collections.abc import Callable
from typing import NotRequired, TypedDict

from ridgeline.api import against_bots, choices, dealing, move_report, revealed
from ridgeline.api.bot_seats import bots_turn
from ridgeline.api.game_view import View, view
from ridgeline.api.played import Played, PlayRequest, played, waiting_game
from ridgeline.api.request import WithSave, saved_game, settings_of
from ridgeline.api.validation import Operations
from ridgeline.errors import IllegalMove, MalformedMove
from ridgeline.games.tricks import Tricks
from ridgeline.play.game import Game


class MoveRequest(PlayRequest):
    move: str


class BotsMoveRequest(PlayRequest):
    # The view's `botsTurn`, and what the task `botMoves` found for it.
    turn: str
    moves: NotRequired[list[str]]


class Shown(TypedDict):
    view: View


def move(request: MoveRequest) -> Played:
    def play(game: Game) -> Played:
        safe_cards = settings_of(request)["safe-cards"] is True
        if isinstance(game.position, Tricks):
            return {"frames": against_bots.play(game, request["move"])["frames"]}
        return {"report": move_report.play(game, request["move"], safe_cards=safe_cards)}

    return _step(waiting_game(request), play)


def bots_move(request: BotsMoveRequest) -> Played:
    """An answer that was overtaken, as by an undo or in another tab, changes nothing."""

    def answer(game: Game) -> Played:
        return {"frames": against_bots.answer(game, request.get("moves"))["frames"]}

    game = waiting_game(request)
    return _step(game, answer) if bots_turn(game) == request["turn"] else {}


def undo(request: PlayRequest) -> Played:
    def take_back(game: Game) -> Played:
        if isinstance(game.position, Tricks):
            game.undo()
            return {}
        return {"report": move_report.undo(game)}

    return _step(waiting_game(request), take_back)


def settle(request: PlayRequest) -> Played:
    def end(game: Game) -> Played:
        game.settle()
        return {}

    return _step(waiting_game(request), end)


def _step(game: Game, act: Callable[[Game], Played]) -> Played:
    stars = game.stars
    try:
        reply = act(game)
    except MalformedMove:
        raise
    except IllegalMove as refusal:
        return {"refused": str(refusal)}
    # A level's stars are stored as they come, so that no way of leaving it can lose them.
    level_counts = game.deal.origin.level and (game.stars > stars or game.status == "stuck")
    has_result = game.counts and (game.final or level_counts)
    return {**reply, **played(game, ended=game if has_result else None)}


def count_hint(request: PlayRequest) -> Played:
    game = saved_game(request)
    if game.legal_moves():
        game.count_hint()
    return played(game)


def open_review(request: PlayRequest) -> Played:
    """Ends the deal, and adds it to the device's list of deals whose solution was shown."""
    game = waiting_game(request)
    was_over = game.final
    game.open_review()
    reply = played(game, ended=game if game.counts and not was_over else None)
    return {**reply, "revealed": revealed.remembering(request, game.deal)}


def pause(request: PlayRequest) -> Played:
    game = saved_game(request)
    game.pause()
    return played(game)


def resume(request: PlayRequest) -> Played:
    game = saved_game(request)
    game.resume()
    return played(game)


def show(request: WithSave) -> Shown:
    """For a stored view that is in another language."""
    return {"view": view(saved_game(request))}


OPERATIONS: Operations = {
    "view": show,
    **choices.OPERATIONS,
    **dealing.OPERATIONS,
    "move": move,
    "botsMove": bots_move,
    "undo": undo,
    "settle": settle,
    "pause": pause,
    "resume": resume,
    "hinted": count_hint,
    "reviewed": open_review,
}
