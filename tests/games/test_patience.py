"""The rules of Klondike, FreeCell and Spider."""

import random
from dataclasses import replace

import pytest

import ridgeline
from device import Device
from known_games import played
from ridgeline.api.game_view import view
from ridgeline.cards import RANKS


def laid(name, down=(), options=None, **piles):
    """A game in this position. Piles list their cards from the bottom; the others are empty."""
    game, cards = ridgeline.new_game(name, 1, **(options or {})), []
    keys = dict.fromkeys(game.position.piles, ())
    for pile, text in piles.items():
        keys[pile] = tuple(range(len(cards), len(cards) + len(text.split())))
        cards += text.split()
    hidden = frozenset(cards.index(card) for card in down)
    game.positions = [replace(game.position, cards=tuple(cards), piles=keys, down=hidden)]
    return game


def pile(game, name):
    return " ".join(game.position.cards[key] for key in game.position.piles[name])


def suit(letter, ranks):
    return " ".join(rank + letter for rank in ranks)


def refusal(game, move):
    with pytest.raises(ridgeline.IllegalMove) as refused:
        game.play(move)
    return str(refused.value)


def scores(game, *moves):
    return [(game.undo() if move == "undo" else game.play(move)) or game.score for move in moves]


def card(game, name):
    return next(c for p in view(game)["piles"] for c in p["cards"] if c.get("card") == name)


@pytest.mark.parametrize(
    ("deal", "row"), [(617, "7D AD 5C 3S 5S 8C 2D AH"), (11982, "AH AS 4H AC 2D 6S TS JS")]
)
def test_freecells_numbers_are_microsofts(deal, row):
    game = ridgeline.new_game("freecell", deal)
    assert " ".join(pile(game, f"t{n}")[:2] for n in range(1, 9)) == row


@pytest.mark.parametrize(
    ("name", "heights", "stock"),
    [("klondike", [1, 2, 3, 4, 5, 6, 7], 24), ("spider", [6] * 4 + [5] * 6, 50)],
)
def test_only_the_top_card_of_each_column_is_dealt_face_up(name, heights, stock):
    position = ridgeline.new_game(name, 1).position
    assert [len(position.piles[column]) for column in position.columns()] == heights
    assert (len(position.down), len(position.piles["stock"])) == (
        sum(heights) - len(heights),
        stock,
    )


def test_klondike_builds_in_alternating_colours_and_only_a_king_fills_a_gap():
    game = laid("klondike", t1="KS QH JC", t2="QD", t3="QS", t4="TH 9S")
    assert "Only a king" in refusal(game, "t2-t5")
    assert "other colour" in refusal(game, "t1-t3")
    assert "starts with its ace" in refusal(game, "t1-f")
    scores(game, "t4-t1x2", "t1-t2x3", "t1-t5x2")
    assert (pile(game, "t2"), pile(game, "t5")) == ("QD JC TH 9S", "KS QH")


def test_klondikes_standard_scoring():
    game = laid("klondike", ["5C"], t1="5C AH", t2="3S", waste="KD 2D 2H")
    moves = ("t1-f", "waste-f", "fH-t2", "t2-f", "waste-t2", "draw", "undo")
    assert scores(game, *moves) == [15, 25, 10, 20, 25, 0, 25]


def test_coming_back_to_an_earlier_position_never_raises_the_score():
    game = laid("klondike", t1="2S", fH="AH", stock="KD")
    assert scores(game, "fH-t1", "t1-f", "fH-t1", "t1-f") == [0, 0, 0, 0]


def test_draw_three_turns_three_plays_the_top_one_and_recycles_for_nothing():
    game = laid("klondike", options={"draw": 3}, stock="9C AH 7C 8C", t1="AS")
    scores(game, "t1-f", "draw")
    assert (pile(game, "waste"), game.legal_moves()) == ("8C 7C AH", ["waste-f", "draw"])
    assert (scores(game, "draw", "draw"), pile(game, "stock")) == ([10, 10], "9C AH 7C 8C")


@pytest.mark.parametrize(("draw", "draws"), [(1, 24), (3, 3 * 8 + 2)])
def test_vegas_allows_one_pass_or_three(draw, draws):
    game = played("klondike", 1, ["draw"] * draws, draw=draw, scoring="vegas")
    assert ("no more passes" in refusal(game, "draw"), game.score) == (True, -52)


def test_vegas_pays_for_the_cards_that_are_home():
    game = laid("klondike", options={"scoring": "vegas"}, t1="2S AH")
    assert scores(game, "t1-f", "fH-t1") == [-47, -52]


@pytest.mark.parametrize(("seconds", "score"), [(30, 20 - 6), (31, 20 - 6 + 22580), (700, 1000)])
def test_timed_klondike_charges_for_time_and_pays_for_a_win_of_over_30_seconds(seconds, score):
    game = laid("klondike", options={"timed": True}, t1="AH", t2="AS")
    game.play("t1-f"), game.set_clock(seconds * 1000), game.play("t2-f")
    assert (game.status, game.score) == ("won", score)


def test_with_one_free_cell_and_two_gaps_8_cards_move_onto_a_card_and_4_into_a_gap():
    cells = {"c1": "KC", "c2": "KD", "c3": "KH", "t5": "AC", "t6": "AD", "t4": "AS"}
    game = laid("freecell", t1="QH JS TH 9S 8H 7S 6H 5S 4H", t2="KS", t3="QD", **cells)
    assert {"t1-t3x8", "t1-t7x4"} <= set(game.legal_moves())
    assert "only 8 of the 9" in refusal(game, "t1-t2x9") == card(game, "QH")["why"]
    assert "only 4 of the 5" in refusal(game, "t1-t7x5")
    assert "A cell holds one" in refusal(game, "t2-c1")


def test_a_freecell_card_stays_on_its_foundation():
    assert "No such card" in refusal(laid("freecell", fH="AH", t1="2S"), "fH-t1")


@pytest.mark.parametrize(("suits", "letters"), [(1, "S"), (2, "HS"), (4, "CDHS")])
def test_spider_has_104_cards_in_its_suits(suits, letters):
    cards = ridgeline.new_game("spider", 1, suits=suits).deal.cards
    assert sorted(cards) == sorted([r + s for r in RANKS for s in letters] * (8 // suits))


def test_spider_builds_in_any_suit_moves_in_one_and_counts_moves_and_undos():
    game = laid("spider", t1="9S 8H 7H", t2="TS", t3="9C")
    assert "in one suit" in refusal(game, "t1-t2x3")
    assert scores(game, "t1-t3x2", "undo", "t1-t4") == [499, 498, 497]


def test_a_whole_suit_leaves_and_pays_100():
    game = laid("spider", ["4D"], t1="4D " + suit("S", "KQJT98765432"), t2="AS")
    assert (scores(game, "t2-t1"), pile(game, "t1"), game.position.down) == ([599], "4D", set())


def test_spider_will_not_deal_onto_a_gap_and_is_alive_while_a_run_can_be_split():
    columns = {f"t{n}": "KS" for n in range(2, 10)}
    game = laid("spider", t1="5S 4S", stock=suit("H", "A23456789T"), **columns)
    assert ("Fill every empty column" in refusal(game, "draw"), game.status) == (True, "playing")
    scores(game, "t1-t10", "draw")
    assert (pile(game, "t1"), pile(game, "t10")) == ("5S TH", "4S AH")


def test_a_tap_prefers_home_then_its_own_suit_then_any_card_then_a_cell_then_a_gap():
    assert card(laid("klondike", t1="2S", t2="AH"), "AH")["move"] == "t2-f"
    assert card(laid("spider", t1="7H", t2="8S", t3="8H"), "7H")["targets"][:3] == [
        "t3",
        "t2",
        "t4",
    ]
    assert card(laid("freecell", t1="2C 7H", t2="8S"), "7H")["targets"][:2] == ["t2", "c1"]
    assert "nowhere" in card(laid("klondike", t1="KH"), "KH")["why"]


def test_only_safe_cards_follow_and_none_after_one_was_brought_back():
    game = laid("klondike", ["KD"], t1="KD 3H", t2="2H AH", t3="AS", stock="9C")
    assert game.position.followers("draw", safe_cards=True) == ["t2-f", "t3-f", "t2-f"]
    assert game.position.followers("draw", safe_cards=False) == []
    assert game.position.followers("fC-t5", safe_cards=True) == []
    three = laid("klondike", options={"draw": 3}, waste="AH", stock="9C")
    assert three.position.followers("draw", safe_cards=True) == []


def test_a_decided_game_finishes_itself_whatever_the_setting():
    games = [
        laid("freecell", t1="3H 2S", t2="2H AH", c1="AS"),
        laid("spider", t1=suit("S", "KQJT98"), t2=suit("S", "432A"), t3=suit("S", "765")),
    ]
    for game in games:
        scores(game, *game.position.followers("draw", safe_cards=False))
        assert game.status == "won"
    assert laid("freecell", t1="AH 2H").position.followers("draw", safe_cards=False) == []


def test_one_undo_takes_back_a_move_with_its_followers_after_a_reload_too():
    device = Device("freecell")
    for deal in range(1, 50):
        opening = device.open(deal)["view"]["piles"]
        if followers := device.play("t1-c1")["report"]["followers"]:
            break
    game = ridgeline.load(device.saves["freecell"])
    assert (game.moves, len(game.moves_made)) == (1, 1 + len(followers)) != (1, 1)
    game.undo()
    assert view(game)["piles"] == device.play("undo")["view"]["piles"] == opening
    device.change("safe-cards", False)
    assert device.play("t1-c1")["report"]["followers"] == []


def test_the_point_that_every_move_costs_in_spider_is_not_notable():
    spider, tripeaks = Device("spider"), Device("tripeaks")
    spider.open(1), tripeaks.open(1)
    news = [
        spider.play("draw")["report"],
        *(tripeaks.play(m)["report"] for m in ("3C", "draw", "draw")),
    ]
    assert [(n["points"], n["notable"]) for n in news] == [
        (-1, False),
        (1, True),
        (-1, True),
        (0, False),
    ]


def test_a_link_carries_the_suits_whatever_the_friend_has_set():
    sender, friend = Device("spider"), Device("spider")
    friend.change("spider.suits", 4)
    link = dict(part.split("=") for part in sender.open(5)["view"]["link"].split("?")[1].split("&"))
    assert friend.send("open", link=link)["view"]["piles"] == sender.view["piles"]


@pytest.mark.parametrize("name", ["klondike", "freecell", "spider"])
def test_whatever_is_played_ends_as_one_result_that_reads_back(name):
    device, chance = Device(name), random.Random(1)
    device.open(cards=" ".join(ridgeline.new_game(name, 3).deal.cards))
    for _ in range(30):
        device.play(chance.choice([*ridgeline.load(device.saves[name]).legal_moves(), "undo"]))
    device.send("new")
    (result,) = device.results.values()
    assert Device().receive([result]) == [result]
    assert ("Best score" in device.tally()) == (name != "freecell")
