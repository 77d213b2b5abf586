"""When a room moves by itself, and under which names its bots play."""

import pytest

from ridgeline.api.seat_view import BOT_NAMES
from ridgeline.server.config import Pace
from ridgeline.server.rooms.schedule import automatic_moves
from room_clients import empty_room

PACE = Pace()


def two_at_spades(now=0, other="B"):
    room = empty_room().joined("A", "a", 0, PACE).joined(other, "b", 0, PACE)
    return room.with_presence({"a", "b"}, now).with_game_started(0, now, PACE)


def test_a_bot_stands_in_after_half_a_minute_and_never_sooner():
    gone = two_at_spades(100).with_presence({"a"}, 105, online=False)
    assert automatic_moves(gone, PACE, opened=120)[0] == (135, 0)
    assert automatic_moves(gone, PACE, server_started=120, opened=120)[0] == (150, 0)
    # There, but keeping B waiting.
    assert automatic_moves(gone.with_presence({"a"}, 300), PACE)[0] == (220, 0)
    # All have just come back.
    assert automatic_moves(gone.with_presence({"a"}, 900), PACE, opened=900)[0][0] > 930
    assert automatic_moves(gone.left(0), PACE)[0] == (100 + PACE.bot, 0)


def test_a_friend_who_comes_back_has_not_been_kept_waiting():
    room = two_at_spades().with_presence({"b"}, 5, online=False).with_presence({"a", "b"}, 900)
    assert automatic_moves(room.with_presence({"a", "b"}, 1010), PACE)[0] == (900 + PACE.idle, 0)


@pytest.mark.parametrize("name", BOT_NAMES)
def test_no_bot_has_a_players_name(name):
    assert len({seat.name.lower() for seat in two_at_spades(other=name.upper()).seats}) == 4
