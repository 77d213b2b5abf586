"""The layouts of TriPeaks, their drawings, and the options that came with them."""

import codecs
from zlib import crc32

import pytest

import ridgeline
from device import Device, ask, new_id
from known_games import PERFECT
from ridgeline.cards import DECK, shuffled
from ridgeline.games import layouts
from ridgeline.games.layouts import drawn_slots, layout_slots, peaks_of
from ridgeline.profile.settings import Settings

each_layout = pytest.mark.parametrize("layout", ridgeline.layouts())
# Saves and links name a layout, so its drawing never changes.
RELEASED = {
    "three-peaks": 1077324732,
    "arch": 2509250965,
    "atoll": 3820717352,
    "canyon": 1153617159,
    "cave": 1156020608,
    "diamonds": 2182929265,
    "foothills": 2191761629,
    "iceberg": 4285531311,
    "twin-peaks": 4026303439,
    "valley": 2887437956,
    "volcano": 3660225676,
    "waterfall": 2874712932,
}


def test_there_are_twelve_layouts_with_three_peaks_first_and_four_that_are_narrow():
    widths = [max(slot.x for slot in layout_slots(name)) + 1 for name in ridgeline.layouts()]
    assert (ridgeline.layouts()[0], len(widths) >= 12) == ("three-peaks", True)
    assert sum(width <= 7 for width in widths) >= 4


def test_a_released_layout_keeps_its_cards_places():
    places = {name: [(slot.x, slot.y) for slot in layout_slots(name)] for name in RELEASED}
    assert {name: crc32(str(each).encode()) for name, each in places.items()} == RELEASED


@each_layout
def test_a_layouts_name_fits_into_links_and_settings(layout):
    chosen = Settings().changed("tripeaks.layout", layout, new_id(), 1)
    assert Settings.read(chosen.to_json())["tripeaks.layout"] == layout
    assert set(layout) <= set("abcdefghijklmnopqrstuvwxyz-")


def test_a_card_lies_under_those_of_the_next_row_that_overlap_it():
    slots = drawn_slots(" #   #\n# #  #  #\n#", "")
    assert [slot.under for slot in slots] == [(2, 3), (4,), (6,), (), (), (), ()]
    assert [slots[peak].where for peak in sorted(peaks_of(slots))] == [f"peak {n}" for n in "123"]


def test_a_deal_has_the_same_cards_in_any_layout_and_the_rest_are_the_stock():
    position = ridgeline.new_game("tripeaks", 7, layout="twin-peaks").position
    assert (position.cards, position.top, len(position.stock)) == (shuffled(7), shuffled(7)[29], 22)


@pytest.fixture
def from_file(tmp_path, monkeypatch):
    def read(content):
        (tmp_path / "new.txt").write_bytes(content)
        monkeypatch.setitem(layouts._FILES, "new", tmp_path / "new.txt")
        return layout_slots.__wrapped__("new")

    return read


@pytest.mark.parametrize(
    "content", [b" #\r\n# #\r\n", codecs.BOM_UTF8 + b" #\n# #", b"\n\n     #  \n    # #\t\n\n"]
)
def test_a_drawing_reads_the_same_however_an_editor_saved_it(from_file, content):
    assert from_file(content) == drawn_slots(" #\n# #", "")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b" \n", "new.txt has no cards"),
        (b"\n #\n# x", "new.txt, line 3: character 3 is 'x'"),
        (b"\t#\n# #", r"line 1: character 1 is '\\t'"),
        (b"#\n\n#", "line 2: a row has no cards"),
        (b" #\n# ##", "line 2: two cards overlap at character 3"),
        (b"#\n" * 11, "line 11: a layout has at most 10 rows"),
        (b"# " * 14, "line 1: a layout is at most 13 cards wide"),
        ((b"# " * 13 + b"\n") * 4, "line 4: a layout has at most 51 cards"),
        (" #\n# #".encode("utf-16"), "line 1: this is not UTF-8"),
    ],
)
def test_a_bad_drawing_is_refused_with_the_line_and_the_cause(from_file, content, message):
    with pytest.raises(ridgeline.BadInput, match=message):
        from_file(content)


def won_in_one_streak(layout, **options):
    """Each card is one rank above the last, from the last slot to the first."""
    size = len(layout_slots(layout))
    run = [DECK[n % 13 * 4 + n // 13] for n in range(size + 1)]
    cards = [*run[:0:-1], run[0], *(card for card in DECK if card not in run)]
    game = ridgeline.new_game("tripeaks", " ".join(cards), layout=layout, **options)
    for card in run[1:]:
        game.play(card)
    assert game.status == "won"
    return game


@pytest.mark.parametrize(
    ("layout", "streak", "arcade"),
    [
        ("three-peaks", 466, 84_900),
        ("twin-peaks", 435 + 45, 84_100 + 5_500),
        ("foothills", 231 + 75, 44_100 + 7_500),
    ],
)
def test_each_scoring_pays_for_the_cards_and_for_any_number_of_peaks(layout, streak, arcade):
    assert won_in_one_streak(layout).score == streak
    assert won_in_one_streak(layout, scoring="arcade", timed=True).score == arcade


def test_in_arcade_a_draw_is_free_and_undo_takes_back_only_the_moves_points():
    game = ridgeline.new_game("tripeaks", PERFECT["tripeaks"]["cards"], scoring="arcade")
    scores = []
    for move in [*PERFECT["tripeaks"]["moves"][:3], "undo", "draw", "undo"]:
        game.undo() if move == "undo" else game.play(move)
        scores.append(game.score)
    assert scores == [100, 400, 900, 400, 400, 400]


def test_face_up_shows_the_covered_cards_and_they_still_cannot_be_played():
    game = ridgeline.new_game("tripeaks", 7, face_up=True)
    assert [card["card"] for card in game.position.table()["piles"][0]["cards"]] == [
        *shuffled(7)[:28]
    ]
    with pytest.raises(ridgeline.IllegalMove, match="play the cards on it first"):
        game.play(shuffled(7)[0])


@pytest.mark.parametrize(
    ("options", "legal"),
    [
        ({}, {"Q on K", "K on Q"}),
        ({"queen_on_king": False}, {"K on Q"}),
        ({"wrap": True}, {"Q on K", "K on Q", "A on K", "K on A"}),
        ({"wrap": True, "queen_on_king": False}, {"Q on K", "K on Q", "A on K", "K on A"}),
    ],
)
def test_ridges_options_decide_what_goes_on_a_king_and_an_ace(options, legal):
    def goes(card, top):
        rest = [other for other in DECK if other not in (card, top)]
        cards = " ".join([*rest[:34], card, top, *rest[34:]])
        return card in ridgeline.new_game("ridge", cards, **options).legal_moves()

    pairs = ("Q on K", "K on Q", "A on K", "K on A")
    assert {pair for pair in pairs if goes(pair[0] + "H", pair[-1] + "S")} == legal


def test_a_link_without_a_layout_means_three_peaks_whatever_the_settings():
    device = Device()
    device.change("tripeaks.layout", "cave"), device.change("tripeaks.face_up", True)
    assert device.open(7)["view"]["link"] == "/tripeaks?deal=7"
    device.play("draw")
    assert "question" in device.send("open", link={"deal": "7", "layout": "cave"})


def test_a_typed_number_is_dealt_into_the_chosen_layout():
    settings = Settings().changed("tripeaks.layout", "cave", new_id(), 1).to_json()
    typed = {"game": "tripeaks", "id": new_id(), "today": "2026-03-01", "settings": settings}
    assert "layout=cave" in ask("read", text="7", **typed)["link"]
    assert "layout" not in ask("read", text="/tripeaks?deal=7", **typed)["link"]


@each_layout
def test_a_deal_typed_row_by_row_reads_in_any_layout(layout):
    cards, slots = shuffled(7), layout_slots(layout)
    rows = [
        [cards[n] for n, slot in enumerate(slots) if slot.y == y] for y in range(slots[-1].y + 1)
    ]
    text = "\n".join(map(" ".join, [*rows, cards[len(slots) :][:1], cards[len(slots) + 1 :]]))
    assert ridgeline.new_game("tripeaks", text, layout=layout).deal.cards == cards


def test_best_scores_are_kept_apart_by_layout_face_up_and_scoring():
    chosen = [{}, {"face_up": True}, {"scoring": "arcade"}, {"layout": "cave"}]
    openings = [ridgeline.new_game("tripeaks", 1, **options).position for options in chosen]
    assert len({opening.rule_set(opening.options) for opening in openings}) == len(chosen)


def test_a_solution_seen_in_one_layout_does_not_mark_the_same_number_in_another():
    device = Device()
    device.open(2, layout="cave"), device.play("draw"), device.send("reviewed")
    earlier = [*device.results.values()]
    for layout, marked in (("arch", False), ("cave", True)):
        reply = device.send("open", link={"deal": "2", "layout": layout}, earlier=earlier)
        assert ridgeline.load(reply["save"]).deal.revealed is marked
