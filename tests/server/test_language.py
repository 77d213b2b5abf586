"""The server answers each request, and each player of a room, in the language that they name."""

import json

import pytest

import pseudo_language
from pseudo_language import LANGUAGE, MARK, unmarked_words
from ridgeline.api.seat_view import BOT_NAMES
from ridgeline.i18n import in_language
from ridgeline.server.config import Pace
from ridgeline.server.rooms import stored
from ridgeline.server.rooms.tricks import TricksGame
from ridgeline.server.rooms.views import room_view
from room_clients import QUICK, Seat, empty_room, finished
from servers import Server

PACE = Pace()
# The fields of a view that hold no words for the player.
KEYS = {"phase", "status", "next", "outcome", "options", "bots", "digits", "code", "link"}


@pytest.fixture(scope="module", autouse=True)
def translation(tmp_path_factory):
    with pseudo_language.installed(pseudo_language.compile_into(tmp_path_factory.mktemp("words"))):
        yield


@pytest.fixture
def quick():
    with Server(pace=QUICK) as running:
        yield running


def english_in(value):
    if isinstance(value, dict):
        value = [
            [label for _, label in part] if key == "buttons" else part
            for key, part in value.items()
            if key not in KEYS
        ]
    if isinstance(value, list | tuple):
        return {word for part in value for word in english_in(part)}
    return set(unmarked_words(value)) - set(BOT_NAMES) if isinstance(value, str) else set()


def has_translated_words(text):
    return MARK in json.dumps(json.loads(text), ensure_ascii=False)


def wrong_code(server, language):
    client = server.client(headers={"accept-language": language})
    return client.post("/api/tables/find", json={"code": "AAAA"}).json()["error"]["message"]


def joining(server, code, name, language):
    ticket = server.client().post("/api/tables/join", json={"code": code, "nickname": name}).json()
    return Seat(server, ticket, language).welcomed()


def test_a_request_gets_its_language_and_one_without_a_known_language_gets_english(quick):
    assert not english_in(wrong_code(quick, LANGUAGE))
    for language in ("", "xx", f"{LANGUAGE},en;q=0.9", "../en", b"\xff"):
        assert wrong_code(quick, language).startswith("There is no table AAAA.")


def test_a_limit_that_is_counted_in_the_database_refuses_in_the_language(quick):
    client = quick.client(headers={"accept-language": LANGUAGE})
    *_, last = [client.post("/api/tables/find", json={"code": "AAAA"}) for _ in range(31)]
    assert (last.status_code, english_in(last.json())) == (429, set())


def test_the_desktop_app_passes_the_language_on(quick, tmp_path):
    with Server(relay=tmp_path / "host") as app:
        app.client().post("/api/host", json={"address": quick.url})
        assert not english_in(wrong_code(app, LANGUAGE))
        assert english_in(wrong_code(app, b"\xff"))
        guest = joining(app, Seat.at_new_table(app, name="A").code, "B", LANGUAGE)
        assert not english_in([guest.welcome, guest.state])


def test_each_player_hears_the_others_moves_in_their_own_language(quick):
    host = Seat.at_new_table(quick, "spades", "A")
    guest = joining(quick, host.code, "B", LANGUAGE)
    guest.do("react", which=1), host.do("start"), host.do("move", move="3")
    guest.at_step(2).do("move", move="nil")
    guest.do("move", move="fly")
    late = joining(quick, host.code, "C", LANGUAGE)
    host.do("refuse", player=3), host.do("remove", player=2)
    late.last_message(), guest.last_message()
    assert not english_in([*map(json.loads, guest.heard + late.heard)])
    assert host.state["reaction"]["words"] == "Well played!"
    assert not any(map(has_translated_words, host.heard))


def test_a_window_that_another_closes_is_told_in_its_own_language(quick):
    oldest = Seat.at_new_table(quick)
    for _ in range(3):
        Seat(quick, oldest.ticket, LANGUAGE).welcomed()
    assert oldest.last_message()["error"]["message"] == "This seat is open in another window."


def test_final_scores_are_stored_without_words_and_read_in_any_language():
    room = empty_room(target=200).joined("A", "a", 0, PACE).joined("B", "b", 0, PACE)
    over = finished(room.with_presence({"a", "b"}, 0).with_game_started(0, 0, PACE), 0, 1)
    with in_language(LANGUAGE):
        text = stored.to_text(over.rematch(0).reacted(0, 0).with_game_started(0, 0, PACE))
        again = stored.read(text, TricksGame)
        assert not english_in(room_view(again, "b", 0, PACE))
    assert not has_translated_words(text)
    assert room_view(again, "b", 0, PACE)["match"] == room_view(over, "b", 0, PACE)["match"]
