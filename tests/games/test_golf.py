"""The rules of TriPeaks and Ridge."""

import pytest

import ridgeline
from known_games import PERFECT, TRANSCRIPTS, WINNABLE, losing_moves, played, step, winning_moves
from ridgeline.cards import DECK, shuffled
from ridgeline.errors import MalformedMove
from ridgeline.games.tripeaks import TriPeaks


def stacked(name, places):
    """A deal with these cards at these places in the dealing order."""
    rest = iter(card for card in DECK if card not in places.values())
    return ridgeline.new_game(name, " ".join(places.get(i) or next(rest) for i in range(52)))


@pytest.mark.parametrize("case", TRANSCRIPTS, ids=lambda c: f"{c['game']}-{c.get('deal')}")
def test_transcripts_score_to_the_point(case):
    game = ridgeline.new_game(case["game"], case.get("deal") or case["cards"])
    assert " ".join(game.deal.cards) == case["cards"]
    for move, score in zip(case["moves"], case["scores"], strict=True):
        step(game, move)
        assert game.score == score
    assert game.status == case["status"]


@pytest.mark.parametrize(
    ("number", "opening"),
    [
        (1, "JD 2D 9H JC 5D 7H 7C 5H"),
        (617, "7D AD 5C 3S 5S 8C 2D AH"),
        (11982, "AH AS 4H AC 2D 6S TS JS"),
    ],
)
def test_a_deal_number_is_microsofts(number, opening):
    assert " ".join(shuffled(number)[:8]) == opening


@pytest.mark.parametrize("deal", [0, -1, 2**31, "abc", "", 1.5, True, [1], "1e3"])
def test_a_bad_deal_number_is_refused(deal):
    with pytest.raises(ridgeline.BadInput):
        ridgeline.new_game("tripeaks", deal)


def test_unknown_games_and_options_are_named():
    with pytest.raises(ridgeline.BadInput, match=r"no game “poker”.*tripeaks, ridge"):
        ridgeline.new_game("poker")
    with pytest.raises(ridgeline.BadInput, match="Ridge has no option “timed”"):
        ridgeline.new_game("ridge", timed=True)
    with pytest.raises(ridgeline.BadInput, match="“timed” can be False or True"):
        ridgeline.new_game("tripeaks", timed=1)


def test_the_peaks_lie_as_the_rules_number_them():
    upper = [(3, 4), (5, 6), (7, 8), (9, 10), (10, 11), (12, 13), (13, 14), (15, 16), (16, 17)]
    expected = [*upper, *((i + 9, i + 10) for i in range(9, 18)), *[()] * 10]
    assert [slot.under for slot in TriPeaks.numbered(1).golf_rules.slots] == expected


@pytest.mark.parametrize("deal", [1, 2, 3])
def test_an_upper_card_turns_exactly_when_both_cards_over_it_are_gone(deal):
    game, gone = ridgeline.new_game("tripeaks", deal), set()
    for move in winning_moves("tripeaks", deal):
        game.play(move)
        gone.add(move)
        for card in game.position.table()["piles"][0]["cards"]:
            over = {
                game.deal.cards[slot]
                for slot in TriPeaks.numbered(1).golf_rules.slots[card["key"]].under
            }
            assert ("card" in card) == (over <= gone)


@pytest.mark.parametrize(("waste", "card"), [("AC", "KH"), ("KC", "AH")])
def test_ace_and_king_are_neighbours_in_tripeaks_only(waste, card):
    assert card in stacked("tripeaks", {27: card, 28: waste}).legal_moves()
    with pytest.raises(ridgeline.IllegalMove, match="not neighbours"):
        stacked("ridge", {34: card, 35: waste}).play(card)


@pytest.mark.parametrize(("waste", "card"), [("KC", "QH"), ("AC", "2H")])
def test_in_ridge_a_queen_goes_on_a_king_and_a_two_on_an_ace(waste, card):
    assert card in stacked("ridge", {34: card, 35: waste}).legal_moves()


def test_a_refusal_says_why():
    game = stacked("ridge", {0: "8D", 34: "2H", 35: "7C"})
    with pytest.raises(ridgeline.IllegalMove, match="8 of diamonds is covered"):
        game.play("8D")
    with pytest.raises(ridgeline.IllegalMove, match="Only a 6 or an 8 goes on a 7"):
        game.play("2H")


@pytest.mark.parametrize("move", ["", "undo", "1C", "3c ", "draw draw", None, 3, ["3C"]])
def test_a_malformed_move_is_its_own_error(move):
    with pytest.raises(MalformedMove):
        ridgeline.new_game("tripeaks", 1).play(move)


def test_three_plays_an_undo_and_the_same_play_again():
    game, scores = ridgeline.new_game("tripeaks", PERFECT["tripeaks"]["cards"]), []
    for move in ["2C", "3C", "4C", "undo", "4C"]:
        step(game, move)
        scores.append(game.score)
    assert scores == [1, 3, 6, 0, 3]


@pytest.mark.parametrize(("clock", "bonus"), [(0, 300), (999, 300), (61_500, 239), (301_000, 0)])
def test_a_timed_win_pays_300_less_the_whole_seconds(clock, bonus):
    *moves, last = PERFECT["tripeaks"]["moves"]
    game = played("tripeaks", PERFECT["tripeaks"]["cards"], moves, timed=True)
    game.set_clock(clock)
    assert game.score == 408
    game.play(last)
    game.set_clock(clock + 50_000)
    assert game.score == ridgeline.load(game.save()).score == 466 + bonus


def test_with_scoring_off_nothing_pays():
    game = played("tripeaks", 2, winning_moves("tripeaks"), scoring="off", timed=True)
    assert (game.status, game.score) == ("won", 0)


def test_undo_works_with_no_moves_left_in_tripeaks_but_not_in_ridge():
    game = played("tripeaks", 1, [*losing_moves("tripeaks"), "undo"])
    assert game.status == "playing"
    with pytest.raises(ridgeline.IllegalMove, match="over"):
        played("ridge", 1, [*losing_moves("ridge"), "undo"])


@pytest.mark.parametrize("name", WINNABLE)
def test_a_won_deal_is_final(name):
    game = played(name, WINNABLE[name], winning_moves(name))
    assert (game.status, game.legal_moves()) == ("won", [])
    for move in ("draw", "undo"):
        with pytest.raises(ridgeline.IllegalMove):
            step(game, move)


def test_the_clock_starts_with_the_first_move_and_stops_while_paused():
    game = ridgeline.new_game("tripeaks", 1)
    game.set_clock(5000)
    assert game.clock == 0
    game.play("draw")
    game.set_clock(2000)
    game.set_clock(1000)
    game.pause()
    game.set_clock(9000)
    assert game.clock == 2000


@pytest.mark.parametrize("move", ["draw", "undo"])
def test_pause_refuses_moves_and_outlasts_a_save(move):
    game = played("ridge", 1, ["draw"])
    game.pause()
    with pytest.raises(ridgeline.IllegalMove, match="paused"):
        step(ridgeline.load(game.save()), move)
