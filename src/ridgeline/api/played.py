"""The reply to a request about a waiting deal, which tells the page what to store and show."""

from typing import TypedDict

from ridgeline.api import revealed
from ridgeline.api.game_view import View, view
from ridgeline.api.guide import Guide
from ridgeline.api.move_report import MoveReport
from ridgeline.api.request import WithSave, WithSettings, saved_game
from ridgeline.api.seat_view import Match
from ridgeline.api.validation import Unchecked
from ridgeline.play import cache
from ridgeline.play.game import Game
from ridgeline.profile.guidance import Guidance


class PlayRequest(WithSave, WithSettings, revealed.WithHistory, total=False):
    # The key that the save is stored under. Without it there is no other waiting deal to go to.
    waitingKey: str
    # As the profile has it.
    guidance: Unchecked[Guidance]
    # Until it has one: the games that have a result or a waiting deal.
    playedGames: list[str]
    # The player came to this address by a button of the page, and not by a link from outside.
    fromPage: bool


class Ended(TypedDict):
    """A deal that enters the tally."""

    save: str
    id: str
    deal: int | None


class Question(TypedDict):
    """To be answered with yes before a deal in progress is replaced."""

    title: str
    text: str
    yes: str


class Played(TypedDict, total=False):
    save: str
    view: View
    # The key to store them under, if it is not the request's.
    key: str
    # Nothing waits under the request's key any more.
    cleared: bool
    # Ask again, with the waiting deal of this key.
    redirect: str
    ended: Ended
    question: Question
    refused: str
    report: MoveReport
    # In a game of tricks: the table after each move, the bots' too.
    frames: list[Match]
    # Of a deal that may have been played before, for the page to find its earlier results.
    number: int | None
    # After a review: the deals whose solution the player has now been shown.
    revealed: list[str]
    guide: Guide
    # To store in the profile.
    guidance: Guidance


def waiting_game(request: PlayRequest) -> Game:
    """Its solution may have been shown since its last step, by Solve."""
    game = saved_game(request)
    if not game.final:
        game.deal = revealed.marked(request, game.deal)
    return game


def ending(game: Game) -> Played:
    return {"ended": {"save": game.save(), "id": game.deal.id, "deal": game.deal.number}}


def played(game: Game, ended: Game | None = None) -> Played:
    """The game is handed back to the cache, so it must not be changed after this."""
    reply = ending(ended) if ended else {}
    return {**reply, "view": view(game), "save": cache.put(game)}
