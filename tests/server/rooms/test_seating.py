"""Who may have a seat, whose a result is, and who decides for a room."""

from functools import cache

import pytest

from ridgeline.errors import IllegalMove
from ridgeline.server.config import Pace
from ridgeline.server.rooms import stored
from ridgeline.server.rooms.refusals import Full, NotAllowed, SeatLost
from ridgeline.server.rooms.schedule import automatic_moves
from ridgeline.server.rooms.seating import REQUEST_LIMIT
from ridgeline.server.rooms.tricks import TricksGame
from ridgeline.server.rooms.views import room_view
from room_clients import empty_room, finished

PACE, LATER = Pace(), 900


def join(room, name, now=0, token=None):
    """A player's token is the name in lower case, unless another is given."""
    token = token or name.lower()
    return room.joined(name, token, now, PACE).with_presence({token}, now)


def lobby(names="AB"):
    room = empty_room(target=200)
    for name in names:
        room = join(room, name)
    return room


def started(names="AB"):
    return lobby(names).with_game_started(0, 0, PACE)


@cache
def over(names="AB"):
    return finished(started(names), *range(len(names)))


def view(room, token, now=0):
    """Of the room as it is stored."""
    assert stored.read(stored.to_text(room), TricksGame, room.game) == room
    return room_view(room, token, now, PACE)


def let_in(room, by, now=0, choice=0):
    request = view(room, by, now)["requests"][0]
    seat = request["seats"][choice][0]
    return room.admitted(room.seat_of(by), request["player"], seat, now, PACE).settled(now, PACE)


def test_a_namesake_needs_the_consent_of_a_player_who_is_there():
    room = join(started().with_presence({"a"}, LATER), "B", LATER, "namesake")
    assert ("waiting" in view(room, "namesake", LATER), room.seat_of("b")) == (True, 1)
    assert let_in(room, "a", LATER).seat_of("namesake") == 1


def test_a_player_who_is_reloading_is_still_there_to_ask():
    room = started().with_presence({"a"}, LATER - 5, online=False)
    assert "waiting" in view(join(room, "B", LATER, "namesake"), "namesake")


def test_with_nobody_to_ask_only_a_namesake_gets_a_seat():
    assert join(started(), "B", LATER, "namesake").seat_of("namesake") == 1
    for room in (started(), lobby("ABCD")):
        assert "are away" in view(join(room, "Z", LATER), "z", LATER)["waiting"]


def test_the_earlier_token_wins_its_seat_back_from_all_who_came_after():
    room = started()
    for turn in range(1, 8):
        room = join(room, "B", LATER * turn, f"namesake {turn}")
    room = room.returned("namesake 1")
    assert room.seat_of("namesake 1") == room.returned("b").seat_of("b") == 1
    with pytest.raises(SeatLost, match="has come back"):
        room.returned("namesake 7")


def test_a_seat_that_a_namesake_leaves_goes_back_to_its_earlier_holder():
    assert join(started(), "B", LATER, "namesake").left(1).seat_of("b") == 1


def test_a_request_is_withdrawn_when_the_owner_comes_back_first():
    room = join(started().with_presence({"a"}, LATER), "B", LATER, "namesake")
    with pytest.raises(SeatLost, match="full"):
        room.with_presence({"b"}, LATER).settled(LATER, PACE).seat_of("namesake")


def test_a_namesake_gets_no_result_of_the_owners():
    room = join(over(), "B", LATER, "namesake")
    assert "outcome" not in view(room, "namesake")
    assert view(room.returned("b"), "b")["outcome"] == over().seats[1].outcome


def test_a_game_that_a_namesake_finished_counts_for_the_owner_who_played_in_it():
    room = started().played(0, 1, "3", 0).played(1, 2, "3", 0)
    room = finished(join(room, "B", LATER, "namesake"), 1)
    assert view(room.returned("b"), "b")["outcome"] == view(room, "namesake")["outcome"]


def test_a_newcomer_in_a_rematch_lobby_erases_no_result_and_gives_the_seat_back():
    room = over("ABCD").rematch(0).with_presence({"a", "c", "d"}, LATER)
    room = let_in(join(room, "Z", LATER), "a", LATER)
    assert (room.seat_of("z"), "outcome" in view(room, "z")) == (1, False)
    room = room.left(3).returned("b")
    assert view(room, "b")["outcome"] == over("ABCD").seats[1].outcome
    assert (room.seat_of("b"), room.seat_of("z")) == (1, 3)


def test_whoever_is_gone_keeps_their_last_result_and_gets_none_for_the_rematch():
    second = finished(over().rematch(0).with_game_started(0, 1, PACE), 0)
    assert second.seats[0].outcome["id"] != over().seats[0].outcome["id"]
    assert second.seats[1].outcome == over().seats[1].outcome


def test_each_player_leaves_the_final_scores_in_their_own_time():
    rows, room = view(over(), "b")["match"]["sheet"]["rows"], over().rematch(0)
    assert view(room, "a")["lobby"]["seats"][1]["note"] == "reading scores"
    again = room.with_game_started(0, 100, PACE)
    for each, (now_at, then) in [(room, ("lobby", "lobby")), (again, ("game", "match"))]:
        assert (view(each, "b")["match"]["sheet"]["rows"], view(each, "b")["next"]) == (
            rows,
            now_at,
        )
        assert then in view(each.rematch(1), "b")
        assert "next" not in view(each.rematch(1), "b")


def test_a_bot_stands_in_for_a_player_who_stays_at_the_scores():
    room = over().rematch(0).with_game_started(0, 100, PACE).with_presence({"a", "b"}, 125)
    assert automatic_moves(room.played(0, room.step, "3", 125), PACE)[0] == (100 + PACE.away, 1)


def test_a_late_friend_takes_the_bots_seat_that_a_player_chooses_and_gets_a_result():
    room = join(started("A"), "Cedar")
    labels = [label for _, label in view(room, "a")["requests"][0]["seats"]]
    assert labels == ["Ash", "Birch, your partner", "Cedar"]
    room = let_in(room, "a", choice=1)
    assert [seat.name for seat in room.seats] == ["A", "Ash", "Cedar", "Fir"]
    assert "outcome" in view(finished(room, 2), "cedar")


def test_a_request_is_answered_once_and_only_with_a_seat_that_is_free():
    room = join(started(), "C")
    with pytest.raises(IllegalMove, match="no longer free"):
        room.admitted(0, 3, 1, 0, PACE)
    with pytest.raises(IllegalMove, match="answered already"):
        let_in(room, "a").refused(3)


def test_whoever_is_waiting_gets_an_empty_seat_of_the_rematch_as_a_guest():
    room = join(over(), "C").rematch(0).settled(0, PACE)
    assert view(room, "c")["lobby"]["manages"] is False


def test_requests_are_limited_and_one_that_was_abandoned_makes_room():
    room = started()
    for number in range(REQUEST_LIMIT):
        room = join(room, str(number))
    with pytest.raises(Full, match="Too many"):
        join(room, "Z")
    assert len(join(room.with_presence({"0"}, 0, online=False), "Z").requests) == REQUEST_LIMIT


def test_one_guest_never_starts_without_the_host_but_two_do_once_the_host_is_long_away():
    with pytest.raises(NotAllowed, match="Only A"):
        lobby().with_presence({"b"}, LATER).with_game_started(1, LATER, PACE)
    with pytest.raises(NotAllowed):
        lobby("ABC").with_presence({"b", "c"}, 60).with_game_started(1, 60, PACE)
    assert (
        not lobby("ABC").with_presence({"b", "c"}, LATER).with_game_started(1, LATER, PACE).in_lobby
    )


def test_everyone_who_played_may_start_the_rematch_but_not_remove_an_earlier_player():
    room = over().rematch(1)
    assert not room.with_game_started(1, 0, PACE).in_lobby
    with pytest.raises(NotAllowed):
        room.removed(1, 1, 0, PACE)


def test_a_room_knows_the_token_of_everyone_who_has_or_had_a_place_and_no_other_text():
    room = join(join(started(), "B", LATER, "namesake"), "Z", LATER)
    text = stored.to_text(join(room.refused(4), "Y", LATER))
    assert all(stored.knows_token(text, token) for token in ("a", "b", "namesake", "z", "y"))
    assert not any(stored.knows_token(text, token) for token in ("A", "spades", "names"))
