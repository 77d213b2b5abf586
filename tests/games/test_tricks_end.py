"""Every game of Hearts or Spades ends, and says why."""

from dataclasses import replace
from functools import cache

import pytest

import ridgeline
from hands import dealt, spades_hand
from ridgeline.api import against_bots
from ridgeline.api.seat_view import BOT_NAMES, Player, seat_view
from ridgeline.games.hearts import Hearts
from ridgeline.games.spades import Spades
from ridgeline.games.tricks import HAND_LIMIT


def words(position, seat=0):
    view = seat_view(position, seat, [*map(Player, BOT_NAMES)])
    return view["prompt"], view["remark"]


def tying_move(position):
    """Both sides bid 26 and fail, so they stay level."""
    return "13" if position.phase == "opening" else position.legal_moves()[0]


@cache
def tied_save(hands):
    """As the last release stored it, with `deal` after every hand."""
    game = ridgeline.new_game("spades", 1)
    while len(game.position.sheet) < hands:
        game.play("deal" if game.position.phase == "scored" else tying_move(game.position))
    return game.save()


def test_spades_says_that_it_ended_on_minus_200():
    position = spades_hand((3, 7, 3, 6), (3, 3, 3, 4), (0, -100))
    assert words(position) == (
        "You and Birch won!",
        "Ash and Cedar fell to −230. The game ends at −200.",
    )
    assert words(position, 1)[1].startswith("You and Cedar fell")
    assert words(spades_hand((3, 3, 3, 4), (3, 3, 3, 4), (480, 0)))[1] == ""


def test_a_tie_that_lasts_to_the_last_hand_is_a_draw():
    game = ridgeline.load(tied_save(HAND_LIMIT))
    assert game.legal_moves() == ["end"]
    game.play("end")
    assert (ridgeline.load(game.save()).status, game.legal_moves()) == ("stuck", [])
    assert words(game.position) == ("The game is a draw", "A game ends after 50 hands.")


@pytest.mark.parametrize(
    ("rules", "points", "winners"), [(Spades, (1, 2, 1, 2), [1, 3]), (Hearts, (1, 1, 0, 1), [2])]
)
def test_after_the_last_hand_the_leader_wins_and_no_game_ends_sooner(rules, points, winners):
    position = replace(dealt(rules), phase="scored", sheet=(points,) * HAND_LIMIT)
    assert position.after("end").winners() == winners
    with pytest.raises(ridgeline.IllegalMove):
        replace(position, sheet=position.sheet[1:]).after("end")


def test_a_released_save_that_is_past_the_limit_opens_whole_and_ends_with_its_next_hand():
    game = ridgeline.load(tied_save(HAND_LIMIT + 2))
    assert (len(game.position.sheet), game.status) == (HAND_LIMIT + 2, "playing")
    # From a score of nothing all, one hand reaches neither the target nor −200.
    game.positions[-1] = replace(game.position, sheet=((0,) * 4,) * (HAND_LIMIT + 2))
    against_bots.play(game, "deal")
    while not game.final:
        frames = against_bots.answer(game, None)["frames"]
        frames = frames or against_bots.play(game, min(game.legal_moves()))["frames"]
    assert (len(game.position.sheet), game.moves_made[-1]) == (HAND_LIMIT + 3, "end")
    assert frames[-1]["phase"] == "over"
