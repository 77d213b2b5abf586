"""Hearts or Spades on one device: the player has seat 0, and the bots answer each move."""

from typing import TypedDict

from ridgeline.api.seat_view import AGAINST_BOTS, Match, seat_view, told
from ridgeline.coach import bots
from ridgeline.coach.task import finish
from ridgeline.games.tricks import END, Tricks
from ridgeline.play.game import Game


class Frames(TypedDict):
    # A view after each move, since the player has to see the bots' too.
    frames: list[Match]


def play(game: Game, move: str) -> Frames:
    frames: list[Match] = []
    before, make = game.position, game.play
    assert isinstance(before, Tricks)
    while True:
        mover = next(iter(before.waiting()), 0)
        make(move)
        now = game.position
        assert isinstance(now, Tricks)
        words = told(before, now, mover, move, 0, AGAINST_BOTS)
        if now.out_of_hands:
            game.follow(END)
            now = now.after(END)
        frames.append(seat_view(now, 0, AGAINST_BOTS, words))
        if not now.waiting() or 0 in now.waiting():
            return {"frames": frames}
        before, make = now, game.follow
        move = finish(bots.move_for(now, now.waiting()[0], "middle"))
