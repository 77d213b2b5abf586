"""Rooms, over real sockets: nobody cheats and nothing hangs."""

import random
import socket
from dataclasses import replace

import pytest
from limits import RateLimitItemPerHour
from websockets.exceptions import ConnectionClosed, InvalidStatus

from device import Device
from ridgeline.cards import DECK
from ridgeline.server.config import Pace
from ridgeline.server.rooms import codes, connections, records
from room_clients import QUICK, Seat, always_deal, choice, four, lift_message_limit, play
from servers import Process, Server


@pytest.fixture(autouse=True)
def as_fast_as_we_like(monkeypatch):
    lift_message_limit(monkeypatch)


@pytest.fixture
def quick():
    with Server(pace=QUICK) as running:
        yield running


def post(server, route, **fields):
    reply = server.client().post(f"/api/tables/{route}", json=fields).json()
    return reply.get("error", reply)


def hand(seat):
    return [held["card"] for held in seat.state["match"]["hand"]]


def test_a_code_has_no_vowel_and_is_read_in_any_case_with_stray_spaces(quick):
    assert not set("".join(codes.new_code() for _ in range(500))) & set("AEIOUYLNQV")
    host = Seat.at_new_table(quick)
    assert post(quick, "find", code=f" {' '.join(host.code.lower())}\n")["code"] == host.code


def test_a_wrong_full_or_expired_code_says_which_and_an_expired_one_is_free(hosted, monkeypatch):
    code = four(hosted)[0].code
    assert post(hosted, "join", code=code, nickname="Fifth")["message"] == "This table is full."
    assert "no table AAAA" in post(hosted, "find", code="aaaa")["message"]
    assert "four letters" in post(hosted, "find", code="ab\0")["message"]
    hosted.stop(), hosted.start(pace=Pace(expiry=-1))
    old = post(hosted, "new", game="spades", nickname="Host")
    assert post(hosted, "join", code=old["code"], nickname="Late")["code"] == "expired"
    assert Seat(hosted, old).hear()["error"]["code"] == "expired"
    hosted.stop(), hosted.start(pace=Pace())
    monkeypatch.setattr(records, "new_code", iter([code, old["code"]]).__next__)
    assert Seat.at_new_table(hosted).code == old["code"]
    assert Seat(hosted, old).hear()["error"]["code"] == "seat-lost"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"nickname": " "}, "1 to 16"),
        ({"nickname": "a" * 17}, "1 to 16"),
        ({"nickname": "a\u202eb"}, "control"),
        ({"game": "ridge"}, "played alone"),
        ({"options": {"target": 7}}, "50 or 100"),
        ({"options": []}, "should be an object"),
        ({"game": None}, "should be text"),
    ],
)
def test_a_bad_new_room_is_refused_with_the_cause(server, fields, cause):
    assert cause in post(server, "new", **{"game": "hearts", "nickname": "A", **fields})["message"]


def test_the_link_uses_the_public_address_or_says_that_it_works_only_here():
    for settings, base in [
        ({}, None),
        ({"network_url": "http://192.0.2.7:1"}, "http://192.0.2.7:1"),
        ({"public_url": "https://a.test"}, "https://a.test"),
    ]:
        with Server(**settings) as server:
            host = Seat.at_new_table(server)
            assert host.welcome["link"] == f"{base or server.url}/join/{host.code}"
            assert ("--host 0.0.0.0" in host.welcome["note"]) == (base is None)


def test_the_lobby_has_seats_and_options_and_the_room_outlives_its_host(quick):
    host = Seat.at_new_table(quick, "spades")
    guest = Seat.joining(quick, host.code, "Guest")
    assert "called" in post(quick, "join", code=host.code, nickname="GUEST")["message"]
    assert guest.do("sit", seat=4) == guest.do("sit", seat=-1) == "bad-input"
    assert (guest.do("sit", seat=2), host.do("option", key="target", value=200)) == (None, None)
    host.socket.send('{"do": "leave"}')
    guest.sees(lambda state: not state["lobby"]["seats"][0]["name"]).do("start")
    match = guest.state["match"]
    assert ([s["note"] for s in match["seats"]], match["sheet"]["target"]) == (
        ["", *["strong bot"] * 3],
        200,
    )
    assert (guest.do("sit", seat=0), guest.do("rematch")) == ("illegal-move", "illegal-move")


def test_a_bad_move_gets_an_answer_and_changes_nothing(hosted):
    seats = play(four(hosted), 5)
    mover = next(seat for seat in seats if seat.choice())
    other, step = seats[seats.index(mover) - 2], mover.state["step"]
    heard = len(seats[seats.index(mover) - 1].heard)
    assert other.do("move", move=hand(other)[0]) == "illegal-move"
    assert mover.do("move", move=hand(other)[0]) == "illegal-move"
    assert mover.do("move", move=mover.choice(), step=step - 1) == "stale"
    assert mover.do("move", move="deal") == mover.do("move", move="7") == "malformed-move"
    assert mover.do("move", move="x" * 5000) == "too-large"
    for text in (
        "",
        "[]",
        "{",
        b"\xff",
        '{"do": "fly"}',
        '{"do": "move"}',
        '{"do": "sit", "seat": "1"}',
        '{"do": "react", "which": 6}',
    ):
        assert mover.say(text) == "bad-input"
    move = mover.choice()
    assert (mover.do("move", move=move), mover.do("move", move=move, step=step)) == (None, "stale")
    assert len(seats[seats.index(mover) - 1].at_step(step + 1).heard) == heard + 1


@pytest.mark.parametrize("game", ["hearts", "spades"])
def test_rearranging_the_other_hands_changes_no_byte_sent_to_a_seat(monkeypatch, game):
    def everything_heard(seed):
        # The first five cards of each hand are passed or played. The others' last eight are mixed.
        deck = [card for rank in range(13) for card in DECK[rank * 4 :][:4]]
        hands = [sorted(deck, key=lambda c: "CDSH".index(c[1]))[seat::4] for seat in range(4)]
        spare = [card for held in hands[1:] for card in held[7:]]
        random.Random(seed).shuffle(spare)
        for seat in (1, 2, 3):
            hands[seat][7:] = spare[(seat - 1) * 6 :][:6]
        cards = tuple(card for row in zip(*hands, strict=True) for card in row)
        always_deal(monkeypatch, cards)
        monkeypatch.setattr(records, "new_code", lambda: "BCDF")
        with Server(public_url="https://a.test") as server:
            seats = play(four(server, game), 8)
            again = Seat(server, seats[0].ticket).welcomed()
            return seats[0].heard + again.heard, hand(seats[1])

    (heard, other), (heard_again, another) = everything_heard(1), everything_heard(2)
    assert other != another
    assert heard == heard_again


def test_a_game_with_bots_ends_in_a_result_and_a_rematch(quick):
    seat = Seat.at_new_table(quick, target=50)
    seat.do("start")
    while "outcome" not in seat.sees(lambda state: seat.choice() or "outcome" in state).state:
        assert seat.do("move", move=seat.choice()) in (None, "stale")
    device = Device("hearts")
    device.record(outcome=seat.state["outcome"])
    (result,) = device.results.values()
    assert (result["won"], result["score"]) == (
        seat.state["match"]["status"] == "won",
        seat.state["match"]["seats"][0]["score"],
    )
    assert device.tally()["Games"] == "1"
    assert (seat.do("rematch"), seat.state["outcome"]["id"]) == (None, result["id"])
    assert [s["name"] for s in seat.state["lobby"]["seats"]] == ["Host", "", "", ""]


def test_the_bot_hands_the_seat_back_and_so_does_a_namesake_who_was_let_in():
    with Server(pace=replace(QUICK, away=0.2, long_away=0.2)) as server:
        first, *others = four(server, "spades")
        cards = hand(first)
        first.socket.close()
        assert others[0].at_step(2).state["match"]["seats"][3]["note"] == "bot plays"
        back = Seat(server, first.ticket).welcomed()
        play(others, 3)
        assert (hand(back.at_step(5)), bool(back.choice())) == (cards, True)
        back.socket.close()
        others[0].at_step(6)
        namesake = Seat.joining(server, first.code, "host")
        assert set(namesake.state) == {"step", "waiting"}
        others[0].admits()
        assert set(hand(namesake.sees(lambda state: "match" in state))) < set(cards)
        assert hand(Seat(server, first.ticket).welcomed()) == hand(namesake)
        assert "has come back" in namesake.last_message()["error"]["message"]


def test_a_stranger_cannot_start_or_change_the_room_and_can_be_removed(quick):
    host = Seat.at_new_table(quick)
    stranger = Seat.joining(quick, host.code, "Stranger")
    tries = {"start": {}, "option": {"key": "target", "value": 50}, "sit": {"seat": 0}}
    for action, fields in {**tries, "remove": {"player": 1}}.items():
        assert stranger.do(action, **fields) == "not-allowed"
    assert stranger.state["lobby"]["note"] == "Waiting for Host to start the game."
    (listed,) = host.sees(lambda state: "removable" in state).state["removable"]
    assert host.do("remove", player=listed["player"]) is None
    assert "removed you" in stranger.last_message()["error"]["message"]


def test_after_the_start_a_newcomer_sees_and_does_nothing_until_let_in(hosted):
    host = Seat.at_new_table(hosted, "spades")
    host.do("start")
    stranger, friend = (Seat.joining(hosted, host.code, name) for name in ("Stranger", "Friend"))
    assert set(stranger.state) == {"step", "waiting"}
    for action in ("move", "react", "admit", "rematch"):
        assert stranger.do(action, move="3", which=0, player=2, seat=1) == "not-allowed"
    assert host.do("refuse", player=2) is None
    assert "did not let you in" in stranger.last_message()["error"]["message"]
    host.admits()
    assert len(hand(friend.sees(lambda state: "match" in state))) == 13


def test_the_bots_do_not_play_on_for_someone_who_is_only_asking_to_join():
    with Server(pace=replace(QUICK, heartbeat=0.02)) as server:
        host = Seat.at_new_table(server, "spades")
        host.do("start")
        server.stop(), server.start(pace=replace(QUICK, heartbeat=0.02, away=0))
        stranger = Seat.joining(server, host.code, "Stranger")
        assert [stranger.hear()["step"] for _ in range(5)] == [1] * 5


def test_a_player_who_was_removed_while_away_still_gets_the_result(quick):
    host = Seat.at_new_table(quick, "spades", target=200)
    guest = Seat.joining(quick, host.code, "Guest")
    host.do("start")
    for seat in (host, guest):
        seat.sees(choice).do("move", move="13")
    guest.socket.close()
    quick.stop(), quick.start(pace=replace(QUICK, away=0, heartbeat=0.05))
    host = Seat(quick, host.ticket).welcomed()
    while "outcome" not in host.sees(lambda state: host.choice() or "outcome" in state).state:
        host.do("move", move=host.choice())
    host.do("rematch"), host.do("remove", player=2)
    assert Seat(quick, guest.ticket).last_message()["outcome"]["game"] == "spades"


def test_the_room_outlives_the_server(new_database):
    with Process(new_database()) as server:
        seats = play(four(server), 9)
        server.kill(), server.start()
        again = [Seat(server, seat.ticket).welcomed() for seat in seats]
        assert [*map(hand, again)] == [*map(hand, seats)]
        play(again, 4)


def test_two_processes_share_a_room_and_play_goes_on_when_either_is_killed(postgres):
    address = postgres.new_database()
    with Process(address) as one, Process(address) as other:
        host = Seat.at_new_table(one)
        servers = [one, other, one, other]
        seats = [host, *(Seat.joining(servers[n], host.code, f"Guest {n}") for n in (1, 2, 3))]
        host.do("start")
        play([seat.at_step(1) for seat in seats], 12)
        for dying, living in ((one, other), (other, one)):
            dying.kill()
            seats = [
                Seat(living, s.ticket).welcomed() if at is dying else s
                for s, at in zip(seats, servers, strict=True)
            ]
            servers = [living] * 4
            play(seats, 8)
            dying.start()
        assert {len(hand(seat)) for seat in seats} == {7}


def test_the_socket_checks_its_origin_and_needs_the_token(quick):
    host = Seat.at_new_table(quick)
    with pytest.raises(InvalidStatus, match="403"):
        Seat(quick, host.ticket, origin="https://other.test")
    Seat(quick, host.ticket, origin=quick.url).welcomed()
    for ticket, cause in (({"token": "x"}, "seat-lost"), ({"version": 1}, "other-build")):
        stranger = Seat(quick, {**host.ticket, **ticket})
        assert stranger.hear()["error"]["code"] == cause
        with pytest.raises(ConnectionClosed):
            stranger.hear()


def test_guesses_new_rooms_and_messages_are_limited(hosted, monkeypatch):
    monkeypatch.setattr(connections, "MESSAGE_RATE", RateLimitItemPerHour(5))
    monkeypatch.setattr(records, "NEW_ROOMS", replace(records.NEW_ROOMS, most=1))
    host, client = Seat.at_new_table(hosted), hosted.client()
    assert post(hosted, "new", game="hearts", nickname="A")["code"] == "too-often"
    assert [host.do("react", which=0) for _ in range(6)] == [None] * 5 + ["too-often"]
    statuses = [
        client.post("/api/tables/find", json={"code": c}).status_code
        for c in [host.code] * 35 + ["AAAA"] * 31
    ]
    assert statuses == [200] * 35 + [404] * 30 + [429]
    Seat(hosted, host.ticket).welcomed()


def test_a_fourth_window_on_a_seat_closes_the_oldest(quick):
    oldest = Seat.at_new_table(quick)
    others = [Seat(quick, oldest.ticket).welcomed() for _ in range(3)]
    while "error" not in (message := oldest.hear()):
        pass
    assert message["error"]["code"] == "elsewhere"
    assert [seat.do("react", which=0) for seat in others] == [None] * 3


def test_a_client_that_stops_reading_holds_up_nobody_and_is_cut_off(quick, monkeypatch):
    monkeypatch.setattr("ridgeline.server.rooms.views.REACTIONS", ["x" * 50_000])
    host = Seat.at_new_table(quick)
    ticket = post(quick, "join", code=host.code, nickname="Stalled")
    narrow = socket.create_connection(("127.0.0.1", quick.port))
    stalled = Seat(quick, ticket, sock=narrow).welcomed()
    with stalled.socket.recv_flow_control:
        for _ in range(3000):
            assert host.do("react", which=0) is None
            if host.state["lobby"]["seats"][1]["note"] == "away":
                break
        else:
            pytest.fail("the stalled client was kept")


def test_the_desktop_app_sits_at_the_hosted_servers_room(quick, tmp_path):
    with Server(relay=tmp_path / "host") as app:
        app.client().post("/api/host", json={"address": quick.url})
        host = Seat.at_new_table(app)
        Seat.joining(quick, host.code, "Guest")
        host.do("start")
        assert (len(hand(host.at_step(1))), host.welcome["link"]) == (
            13,
            f"{quick.url}/join/{host.code}",
        )


def test_a_game_against_bots_is_saved_move_by_move_and_tallied_once():
    device = Device("spades")
    assert device.open() == {}
    device.send("new")
    while not device.view["final"]:
        move = choice(device.view)
        assert device.play(move)["frames"][-1]["hand"] == device.view["match"]["hand"]
    device.send("new")
    assert device.tally()["Games"] == "1"
