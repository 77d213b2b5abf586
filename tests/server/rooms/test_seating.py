"""Who may have a seat, whose a result is, and who decides for a table."""

from functools import cache

import pytest

from known_games import DATA
from ridgeline.errors import IllegalMove
from ridgeline.server.config import Pace
from ridgeline.server.rooms.seating import REQUEST_LIMIT, Full, NotAllowed, SeatLost
from ridgeline.server.rooms.table import Table
from ridgeline.server.rooms.views import shown
from room_clients import finished

PACE, LATER = Pace(), 900


def join(table, name, now=0, token=None):
    """A player's token is the name in lower case, unless another is given."""
    token = token or name.lower()
    return table.joined(name, token, now, PACE).attended({token}, now)


def lobby(names="AB"):
    table = Table("spades", {"target": 200, "blind_nil": False})
    for name in names:
        table = join(table, name)
    return table


def started(names="AB"):
    return lobby(names).begun(0, 0, PACE)


@cache
def over(names="AB"):
    return finished(started(names), *range(len(names)))


def view(table, token, now=0):
    """Of the table as it is stored."""
    assert Table.read(table.to_text(), table) == table
    return shown(table, token, now, PACE)


def let_in(table, by, now=0, choice=0):
    request = view(table, by, now)["requests"][0]
    seat = request["seats"][choice][0]
    return table.admitted(table.seat_of(by), request["player"], seat, now, PACE).settled(now, PACE)


def test_a_namesake_needs_the_consent_of_a_player_who_is_there():
    table = join(started().attended({"a"}, LATER), "B", LATER, "namesake")
    assert ("waiting" in view(table, "namesake", LATER), table.seat_of("b")) == (True, 1)
    assert let_in(table, "a", LATER).seat_of("namesake") == 1


def test_a_player_who_is_reloading_is_still_there_to_ask():
    table = started().attended({"a"}, LATER - 5, online=False)
    assert "waiting" in view(join(table, "B", LATER, "namesake"), "namesake")


def test_with_nobody_to_ask_only_a_namesake_gets_a_seat():
    assert join(started(), "B", LATER, "namesake").seat_of("namesake") == 1
    for table in (started(), lobby("ABCD")):
        assert "are away" in view(join(table, "Z", LATER), "z", LATER)["waiting"]


def test_the_earlier_token_wins_its_seat_back_from_all_who_came_after():
    table = started()
    for turn in range(1, 8):
        table = join(table, "B", LATER * turn, f"namesake {turn}")
    table = table.returned("namesake 1")
    assert table.seat_of("namesake 1") == table.returned("b").seat_of("b") == 1
    with pytest.raises(SeatLost, match="has come back"):
        table.returned("namesake 7")


def test_a_seat_that_a_namesake_leaves_goes_back_to_its_earlier_holder():
    assert join(started(), "B", LATER, "namesake").left(1).seat_of("b") == 1


def test_a_request_is_withdrawn_when_the_owner_comes_back_first():
    table = join(started().attended({"a"}, LATER), "B", LATER, "namesake")
    with pytest.raises(SeatLost, match="full"):
        table.attended({"b"}, LATER).settled(LATER, PACE).seat_of("namesake")


def test_a_namesake_gets_no_result_of_the_owners():
    table = join(over(), "B", LATER, "namesake")
    assert "outcome" not in view(table, "namesake")
    assert view(table.returned("b"), "b")["outcome"] == over().seats[1].outcome


def test_a_game_that_a_namesake_finished_counts_for_the_owner_who_played_in_it():
    table = started().played(0, 1, "3", 0).played(1, 2, "3", 0)
    table = finished(join(table, "B", LATER, "namesake"), 1)
    assert view(table.returned("b"), "b")["outcome"] == view(table, "namesake")["outcome"]


def test_a_newcomer_in_a_rematch_lobby_erases_no_result_and_gives_the_seat_back():
    table = over("ABCD").rematch(0).attended({"a", "c", "d"}, LATER)
    table = let_in(join(table, "Z", LATER), "a", LATER)
    assert (table.seat_of("z"), "outcome" in view(table, "z")) == (1, False)
    table = table.left(3).returned("b")
    assert view(table, "b")["outcome"] == over("ABCD").seats[1].outcome
    assert (table.seat_of("b"), table.seat_of("z")) == (1, 3)


def test_whoever_is_gone_keeps_their_last_result_and_gets_none_for_the_rematch():
    second = finished(over().rematch(0).begun(0, 1, PACE), 0)
    assert second.seats[0].outcome["id"] != over().seats[0].outcome["id"]
    assert second.seats[1].outcome == over().seats[1].outcome


def test_each_player_leaves_the_final_scores_in_their_own_time():
    rows, table = view(over(), "b")["match"]["sheet"]["rows"], over().rematch(0)
    assert view(table, "a")["lobby"]["seats"][1]["note"] == "reading scores"
    again = table.begun(0, 100, PACE)
    for each, (now_at, then) in [(table, ("lobby", "lobby")), (again, ("game", "match"))]:
        assert (view(each, "b")["match"]["sheet"]["rows"], view(each, "b")["next"]) == (
            rows,
            now_at,
        )
        assert then in view(each.rematch(1), "b")
        assert "next" not in view(each.rematch(1), "b")


def test_a_bot_stands_in_for_a_player_who_stays_at_the_scores():
    table = over().rematch(0).begun(0, 100, PACE).attended({"a", "b"}, 125)
    assert table.played(0, table.step, "3", 125).due(PACE, 0, 0) == (100 + PACE.away, 1)


def test_a_late_friend_takes_the_bots_seat_that_a_player_chooses_and_gets_a_result():
    table = join(started("A"), "Cedar")
    labels = [label for _, label in view(table, "a")["requests"][0]["seats"]]
    assert labels == ["Ash", "Birch, your partner", "Cedar"]
    table = let_in(table, "a", choice=1)
    assert [seat.name for seat in table.seats] == ["A", "Ash", "Cedar", "Fir"]
    assert "outcome" in view(finished(table, 2), "cedar")


def test_a_request_is_answered_once_and_only_with_a_seat_that_is_free():
    table = join(started(), "C")
    with pytest.raises(IllegalMove, match="no longer free"):
        table.admitted(0, 3, 1, 0, PACE)
    with pytest.raises(IllegalMove, match="answered already"):
        let_in(table, "a").refused(3)


def test_whoever_is_waiting_gets_an_empty_seat_of_the_rematch_as_a_guest():
    table = join(over(), "C").rematch(0).settled(0, PACE)
    assert view(table, "c")["lobby"]["manages"] is False


def test_requests_are_limited_and_one_that_was_abandoned_makes_room():
    table = started()
    for number in range(REQUEST_LIMIT):
        table = join(table, str(number))
    with pytest.raises(Full, match="Too many"):
        join(table, "Z")
    assert len(join(table.attended({"0"}, 0, online=False), "Z").requests) == REQUEST_LIMIT


def test_one_guest_never_starts_without_the_host_but_two_do_once_the_host_is_long_away():
    with pytest.raises(NotAllowed, match="Only A"):
        lobby().attended({"b"}, LATER).begun(1, LATER, PACE)
    with pytest.raises(NotAllowed):
        lobby("ABC").attended({"b", "c"}, 60).begun(1, 60, PACE)
    assert lobby("ABC").attended({"b", "c"}, LATER).begun(1, LATER, PACE).position


def test_everyone_who_played_may_start_the_rematch_but_not_remove_an_earlier_player():
    table = over().rematch(1)
    assert table.begun(1, 0, PACE).position
    with pytest.raises(NotAllowed):
        table.removed(1, 1, 0, PACE)


def test_every_player_of_a_released_table_keeps_the_right_to_start():
    table = Table.read((DATA / "formats" / "table-1.json").read_text())
    assert [seat.trusted for seat in table.seats] == [True, False, False, False]
    assert Table.read(table.to_text()) == table
