"""A room is read back whole, also one that an earlier release stored."""

import json

from known_games import DATA
from ridgeline.games.tricks import HAND_LIMIT
from ridgeline.server.accounts.passwords import digest
from ridgeline.server.config import Pace
from ridgeline.server.rooms import stored
from ridgeline.server.rooms.game import DEALER
from ridgeline.server.rooms.tricks import TricksGame
from ridgeline.server.rooms.views import room_view
from room_clients import empty_room, finished

PACE = Pace()


def read(text, known=None):
    return stored.read(text, TricksGame, known)


def started(game):
    return empty_room(game).joined("A", "a", 0, PACE).with_game_started(0, 1, PACE)


def test_a_room_read_back_is_the_same_room():
    earlier = started("hearts")
    room = finished(earlier, 0)
    assert read(stored.to_text(room)) == read(stored.to_text(room), earlier.game) == room


def test_a_room_of_the_first_release_opens_and_its_players_may_start():
    room = read((DATA / "formats" / "table-1.json").read_text())
    assert [seat.name for _, seat in room.people()] == ["Zoë", "B"]
    assert (room.seat_of(digest("first")), room.seats[0].outcome["score"]) == (0, 173)
    assert (room.seats[0].took_part, room.seats[0].arrived) == (True, 1798189000)
    assert [seat.trusted for seat in room.seats] == [True, False, False, False]
    assert room.game.position.scores == (81, 122, 81, 122)
    assert room_view(room, digest("first"), 0, PACE)["reaction"]["words"] == "Hello!"
    assert room.played(1, 294, "9C", 0).step == 295
    assert read(stored.to_text(room)) == room


def test_a_room_ends_after_the_last_hand_and_a_released_one_past_it_opens_whole():
    def played_out(room):
        """Both sides bid 26 and fail, so they stay level."""
        while not room.game.is_over:
            position = room.game.position
            if room.game.is_between_hands:
                room = room.after_automatic_move(DEALER, 0)
            else:
                move = "13" if position.phase == "opening" else position.legal_moves()[0]
                room = room.played(position.waiting()[0], room.step, move, 0)
        return room

    room = played_out(started("spades"))
    assert (len(room.game.position.sheet), room.seats[0].outcome["won"]) == (HAND_LIMIT, False)
    data = json.loads(stored.to_text(room))
    data["log"][-1] = data["log"][0]  # another hand in place of the end
    assert len(played_out(read(json.dumps(data))).game.position.sheet) == HAND_LIMIT + 1
