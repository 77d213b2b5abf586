"""The rules of Hearts and Spades."""

import random
from dataclasses import replace

import pytest

import ridgeline
from hands import HEARTS, after, behind, dealt, hearts_hand, played_out, spades_hand
from ridgeline.cards import DECK
from ridgeline.errors import BadInput, IllegalMove, MalformedMove
from ridgeline.games.hearts import Hearts
from ridgeline.games.spades import Spades
from ridgeline.games.tricks import SEATS, Trick

BOTH = pytest.mark.parametrize("rules", [Hearts, Spades])


def holding(rules, hand, table="", earlier="2C 3C 4C 5C", **options):
    """Seat 0 is to play."""
    cards = tuple(table.split())
    return replace(
        dealt(rules, **options),
        phase="playing",
        hands=(tuple(hand.split()), (), (), ()),
        trick=Trick(-len(cards) % 4, cards),
        tricks=(Trick(0, tuple(earlier.split()), 3),) if earlier else (),
    )


@BOTH
def test_four_seats_get_thirteen_cards_each(rules):
    hands = dealt(rules).hands
    assert [*map(len, hands)] == [13] * 4
    assert sorted(sum(hands, ())) == sorted(DECK)


@BOTH
def test_suit_is_followed_by_whoever_can(rules):
    position = holding(rules, "3D KD 9C 4S 5H", "7D")
    assert position.legal_moves() == ["3D", "KD"]
    with pytest.raises(IllegalMove, match="Follow suit"):
        position.after("4S")
    assert holding(rules, "9C QS 5H", "7D").legal_moves() == ["9C", "QS", "5H"]


@pytest.mark.parametrize(
    ("rules", "cards", "winner"),
    [
        (Hearts, "KD AD 2D QD", 2),
        (Hearts, "2D AS AH AC", 1),
        (Spades, "KD 3D AH AD", 0),
        (Spades, "AD 2S KD AH", 2),
        (Spades, "AD 2S 3S KD", 3),
    ],
)
def test_the_highest_trump_or_else_of_the_suit_led_wins_and_leads(rules, cards, winner):
    position = after(holding(rules, f"{cards[-2:]} 9C", cards[:-3]), cards[-2:])
    assert position.tricks[-1].winner == winner
    assert position.waiting() == [winner]


@BOTH
def test_nobody_plays_out_of_turn_or_deals_during_a_hand(rules):
    position = holding(rules, "3D 9C")
    with pytest.raises(IllegalMove, match="not your turn"):
        position.after_move_of(1, "3D")
    with pytest.raises(IllegalMove, match="Finish this hand"):
        position.after("deal")


def test_passes_go_left_right_across_and_then_are_held():
    position = dealt(Hearts, target=100)
    for step in (1, 3, 2, 0, 1):
        if step:
            passes = [hand[:3] for hand in position.hands]
            kept = [hand[3:] for hand in position.hands]
            position = after(position, *map(" ".join, passes))
            for seat in SEATS:
                assert {*position.hands[seat]} == {*kept[seat], *passes[seat - step]}
        assert position.phase == "playing"
        over = played_out(position)
        position = replace(over, phase="scored").after("deal")


def test_everyone_passes_before_seeing_what_comes():
    position = dealt(Hearts)
    coming = position.hands[3][:3]
    for seat in (3, 0, 2):
        position = position.after_move_of(seat, " ".join(position.hands[seat][:3]))
        assert not {*coming} & {*position.observation(0).hand, *position.observation(0).received}
    with pytest.raises(IllegalMove):
        position.after_move_of(0, " ".join(position.hands[0][:3]))
    assert position.after(position.legal_moves()[0]).observation(0).received == coming


def test_a_pass_is_three_different_cards_of_ones_own():
    position = dealt(Hearts)
    a, b, c, d = position.hands[0][:4]
    for move in (f"{a} {b}", f"{a} {b} {b}", f"{a} {b} {c} {d}", f"{a} {b} XX", ""):
        with pytest.raises(MalformedMove):
            position.after(move)
    with pytest.raises(IllegalMove, match="in your hand"):
        position.after(f"{a} {b} {position.hands[1][0]}")


@pytest.mark.parametrize("number", range(1, 5))
def test_the_two_of_clubs_leads(number):
    position = dealt(Hearts, number)
    position = after(position, *(" ".join(hand[:3]) for hand in position.hands))
    assert position.legal_moves() == ["2C"]


def test_no_points_fall_on_the_first_trick_unless_the_hand_holds_nothing_else():
    assert holding(Hearts, "4D QS KS 5H", "2C", earlier="").legal_moves() == ["4D", "KS"]
    assert holding(Hearts, "QS 5H", "2C", earlier="").legal_moves() == ["QS", "5H"]


@pytest.mark.parametrize(("rules", "suit"), [(Hearts, "H"), (Spades, "S")])
def test_the_games_suit_is_not_led_until_played_unless_nothing_else_remains(rules, suit):
    card = f"5{suit}"
    assert holding(rules, f"4D {card}").legal_moves() == ["4D"]
    assert holding(rules, f"4D {card}", earlier=f"2C 3C 9{suit} 5C").legal_moves() == ["4D", card]
    assert holding(rules, card).legal_moves() == [card]


def test_the_queen_breaks_hearts_only_by_option():
    hand, earlier = "4D 5H", "2S 3S QS 4S"
    assert holding(Hearts, hand, earlier=earlier).legal_moves() == ["4D"]
    assert holding(Hearts, hand, earlier=earlier, queen_breaks=True).legal_moves() == ["4D", "5H"]
    assert holding(Hearts, hand, queen_breaks=True).legal_moves() == ["4D"]


SPREAD = {0: HEARTS[:4], 1: ["QS"], 2: HEARTS[4:], 3: ["JD"]}


@pytest.mark.parametrize(
    ("taken", "options", "points"),
    [
        (SPREAD, {}, (4, 13, 9, 0)),
        (SPREAD, {"jack": True}, (4, 13, 9, -10)),
        ({1: [*HEARTS, "QS"]}, {}, (26, 0, 26, 26)),
        ({1: [*HEARTS[1:], "QS"], 2: HEARTS[:1]}, {}, (0, 25, 1, 0)),
        ({1: [*HEARTS, "QS", "JD"]}, {"jack": True}, (26, -10, 26, 26)),
        ({1: [*HEARTS, "QS"], 2: ["JD"]}, {"jack": True}, (26, 0, 16, 26)),
    ],
)
def test_hearts_scores_the_cards_taken_and_the_moon(taken, options, points):
    assert hearts_hand(taken, **options).sheet[-1] == points


@pytest.mark.parametrize(
    ("before", "options", "winners"),
    [
        ((0, 86, 50, 50), {}, []),
        ((0, 87, 50, 50), {}, [0]),
        ((0, 36, 20, 3), {"target": 50}, []),
        ((0, 37, 20, 3), {"target": 50}, [3]),
        ((0, 87, 50, 4), {}, []),
        ((0, 87, 91, 50), {}, [0]),
    ],
)
def test_the_lowest_wins_hearts_at_the_target_and_a_tie_for_it_plays_on(before, options, winners):
    position = hearts_hand(SPREAD, before, **options)
    assert position.winners() == winners
    assert position.legal_moves() == ([] if winners else ["deal"])
    assert position.won == (winners == [0])


def test_spades_is_bid_once_round_from_the_seat_that_leads_and_that_seat_moves_on():
    position = dealt(Spades)
    for first in (0, 1, 2, 3, 0):
        for step in SEATS:
            assert position.waiting() == [(first + step) % 4]
            assert position.legal_moves() == ["nil", *map(str, range(1, 14))]
            position = position.after("1")
        assert (position.phase, position.waiting()) == ("playing", [first])
        position = played_out(position).after("deal")


@pytest.mark.parametrize("move", ["14", "-1", "blind", "look", "2C", ""])
def test_a_bid_runs_from_nil_to_thirteen(move):
    assert after(dealt(Spades), "0", "nil", "13").bids == (0, 0, 13, None)
    with pytest.raises(IllegalMove):
        dealt(Spades).after(move)


@pytest.mark.parametrize(
    ("bids", "won", "points", "bags"),
    [
        pytest.param((4, 3, 2, 4), (1, 3, 5, 4), (60, 70), (0, 0), id="partners pool tricks"),
        pytest.param((2, 4, 2, 4), (3, 3, 3, 4), (42, -80), (2, 0), id="bags, and a set"),
        pytest.param((4, 3, 0, 3), (5, 4, 0, 4), (141, 62), (1, 2), id="nil made"),
        pytest.param((4, 3, 0, 3), (3, 5, 0, 5), (60, 64), (0, 4), id="nil apart from a set"),
        pytest.param((4, 3, 0, 3), (4, 3, 2, 4), (-58, 61), (2, 1), id="failed nil's bags"),
        pytest.param((4, 3, 0, 3), (3, 4, 2, 4), (-138, 62), (2, 2), id="failed nil is no help"),
        pytest.param((0, 6, 0, 6), (1, 6, 0, 6), (1, 120), (1, 0), id="two nils"),
    ],
)
def test_spades_scores_contracts_bags_and_nils(bids, won, points, bags):
    position = spades_hand(bids, won)
    assert (position.sheet[-1], position.bags) == (points * 2, bags * 2)


@pytest.mark.parametrize(
    ("had", "points", "left"), [(0, 29, 9), (1, -71, 0), (4, -71, 3), (9, -71, 8)]
)
def test_ten_bags_cost_a_hundred_and_the_rest_carry_on(had, points, left):
    position = spades_hand((1, 1, 1, 1), (6, 1, 5, 1), bags=(had, 0))
    assert (position.sheet[-1][0], position.after("deal").bags[0]) == (points, left)


def test_twenty_bags_cost_two_hundred():
    position = spades_hand((1, 1, 1, 1), (7, 0, 6, 0), bags=(9, 0))
    assert (position.sheet[-1][0], position.bags[0]) == (31 - 200, 0)


@pytest.mark.parametrize(
    ("scores", "options", "winners"),
    [
        ((499, 0), {}, []),
        ((500, 0), {}, [0, 2]),
        ((0, -199), {}, []),
        ((0, -200), {}, [0, 2]),
        ((510, 520), {}, [1, 3]),
        ((-210, -200), {}, [1, 3]),
        ((510, 510), {}, []),
        ((-200, -200), {}, []),
        ((0, 200), {"target": 200}, [1, 3]),
        ((0, 299), {"target": 300}, []),
        ((0, 300), {"target": 300}, [1, 3]),
    ],
)
def test_spades_ends_at_the_target_or_minus_200_and_a_tie_plays_on(scores, options, winners):
    before = (scores[0] - 60, scores[1] - 70)
    position = spades_hand((3, 3, 3, 4), (3, 3, 3, 4), before, **options)
    assert (position.scores[:2], position.winners()) == (scores, winners)
    assert position.legal_moves() == ([] if winners else ["deal"])


def test_blind_nil_is_only_by_option_and_for_a_side_a_hundred_behind():
    assert behind(100, blind_nil=True).legal_moves() == ["look", "blind"]
    for position in (behind(99, blind_nil=True), behind(100), behind(-100, blind_nil=True)):
        assert "blind" not in position.legal_moves()


def test_blind_nil_is_bid_before_seeing_the_cards():
    position = behind(100, blind_nil=True)
    assert [len(position.observation(seat).hand) for seat in SEATS] == [0, 13, 0, 13]
    looked, blind = position.after("look"), position.after("blind")
    assert (looked.waiting(), len(looked.observation(2).hand)) == ([2], 13)
    assert (blind.waiting(), blind.bids[2], blind.blind) == ([3], 0, {2})
    for refusing, move in ((looked, "blind"), (position, "3")):
        with pytest.raises(IllegalMove):
            refusing.after(move)


@pytest.mark.parametrize(("won", "points"), [((4, 4, 0, 5), 240), ((4, 4, 1, 4), -159)])
def test_blind_nil_is_worth_two_hundred_either_way(won, points):
    position = spades_hand((4, 4, 0, 4), won, blind=[2], blind_nil=True)
    assert position.sheet[-1][0] == points
    assert not position.after("deal").blind


def test_the_options_have_their_defaults_and_no_other_targets():
    assert [*Hearts.with_defaults({}).values()] == [100, False, False, "in_turn", "others", False]
    assert [*Spades.with_defaults({}).values()] == [500, True, 10, 0, 100, False, False]
    for game in ("hearts", "spades"):
        with pytest.raises(BadInput):
            ridgeline.new_game(game, target=150)


def every_card(position):
    passing = position.phase == "opening" and position.id == "hearts"
    piles = (*position.hands, *(trick.cards for trick in (*position.tricks, position.trick)))
    return sorted(sum(piles + (position.passed if passing else ()), ()))


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("hearts", {}),
        ("hearts", {"target": 50, "queen_breaks": True, "jack": True}),
        ("spades", {}),
        ("spades", {"target": 200, "blind_nil": True}),
    ],
)
def test_a_script_plays_a_whole_game_by_the_offered_moves_and_its_save_loads(name, options):
    game, chance = ridgeline.new_game(name, deal=7, **options), random.Random(7)
    while legal := game.legal_moves():
        position = game.position
        assert every_card(position) == sorted(DECK)
        for move in {*DECK, "deal", "nil", "7", "look", "blind", "2C 2C 2C"} - {*legal}:
            with pytest.raises(IllegalMove):
                game.play(move)
        assert game.position is position
        assert all(position.after(move) != position for move in legal[:14])
        game.play(chance.choice(legal[:5]))
        if game.moves == 30:
            assert ridgeline.load(game.save()).position == game.position
    assert game.final
    assert game.position.winners()
    assert len({position.cards for position in game.positions}) == len(game.position.sheet)
    assert game.score == game.position.scores[0]
    loaded = ridgeline.load(game.save())
    assert (loaded.position, loaded.save()) == (game.position, game.save())
