"""The house rules of Hearts and Spades."""

from dataclasses import replace

import pytest

from hands import HEARTS, after, behind, dealt, hearts_hand, played_out, spades_hand
from ridgeline import IllegalMove
from ridgeline.api.catalog import catalog
from ridgeline.games.hearts import Hearts
from ridgeline.games.spades import Spades
from ridgeline.games.tricks import Trick


@pytest.mark.parametrize(
    ("passing", "receivers"),
    [("in_turn", [1, 3, 2, None, 1]), ("left", [1] * 5), ("none", [None] * 5)],
)
def test_cards_are_passed_in_turn_or_left_or_never(passing, receivers):
    position, found = dealt(Hearts, passing=passing), []
    for _hand in receivers:
        passed = position.legal_moves()[0].split() if position.phase == "opening" else []
        while position.phase == "opening":
            position = position.after(position.legal_moves()[0])
        holders = {seat for seat in range(4) for card in passed if card in position.hands[seat]}
        found.append(holders.pop() if holders else None)
        position = played_out(position).after("deal")
    assert found == receivers


@pytest.mark.parametrize(
    ("moon", "points"), [("others", (26, 26, -10, 26)), ("shooter", (0, 0, -36, 0))]
)
def test_the_moon_goes_to_the_others_or_off_the_shooter(moon, points):
    assert hearts_hand({2: [*HEARTS, "QS", "JD"]}, moon=moon, jack=True).sheet[-1] == points


@pytest.mark.parametrize(("allowed", "legal"), [(False, ["4D"]), (True, ["4D", "QS", "AH"])])
def test_points_on_the_first_trick(allowed, legal):
    position = dealt(Hearts, passing="none", first_trick_points=allowed)
    position = replace(position, hands=(("4D", "QS", "AH"),) * 4, trick=Trick(3, ("2C",)))
    assert position.legal_moves() == legal


@pytest.mark.parametrize(("limit", "points", "left"), [(10, 46, 9), (5, -4, 4), (0, 46, 9)])
def test_bags_cost_100_for_ten_or_50_for_five_or_nothing(limit, points, left):
    position = spades_hand((2, 1, 2, 2), (5, 1, 5, 2), bags=(3, 0), bag_limit=limit)
    assert (position.sheet[-1][0], position.bags[0]) == (points, left)


def test_without_a_penalty_bags_go_past_ten():
    position = spades_hand((2, 1, 2, 2), (5, 1, 5, 2), bags=(9, 0), bag_limit=0)
    assert (position.sheet[-1][0], position.bags[0]) == (46, 15)


@pytest.mark.parametrize(
    ("first", "allowed"),
    [("1", ["3", "4"]), ("3", ["1", "2"]), ("4", ["nil", "1"]), ("nil", ["nil", "4"])],
)
def test_a_side_bids_at_least_four_unless_both_bid_nil(first, allowed):
    position = after(dealt(Spades, least_bid=4), first, "3")
    assert position.legal_moves()[:2] == allowed


def test_a_bid_that_is_too_low_is_refused_with_the_least():
    with pytest.raises(IllegalMove, match="choose 3 to 13"):
        after(dealt(Spades, least_bid=4), "1", "3", "nil")


def test_no_blind_nil_is_offered_where_the_least_bid_forbids_a_nil():
    position = after(behind(300, blind_nil=True, least_bid=4), "look", "2", "3")
    assert position.legal_moves()[0] == "2"


@pytest.mark.parametrize(
    ("nil", "blind", "points"), [(50, (), 50), (50, (2,), 100), (100, (2,), 200)]
)
def test_nil_is_worth_what_was_agreed_and_blind_nil_double(nil, blind, points):
    position = spades_hand((4, 5, 0, 4), (4, 5, 0, 4), blind=blind, nil=nil)
    assert position.sheet[-1][0] == 40 + points


def test_without_nil_there_is_no_blind_nil_either():
    position = behind(300, blind_nil=True, nil=0)
    assert position.legal_moves()[0] == "1"
    with pytest.raises(IllegalMove, match="choose 1 to 13"):
        position.after("0")


def test_a_nil_bidder_passes_two_cards_and_the_partner_passes_two_back():
    bid = after(dealt(Spades, exchange=True), "3", "3", "3", "nil")
    assert (bid.phase, bid.waiting()) == ("opening", [3])
    given = bid.hands[3][:2]
    passed = bid.after(" ".join(given))
    assert (passed.waiting(), passed.observation(1).received, len(passed.hands[1])) == (
        [1],
        given,
        15,
    )
    assert passed.observation(0).received == passed.observation(0).passed == ()
    back = passed.after(f"{given[0]} {bid.hands[1][0]}")
    assert (back.phase, back.waiting(), [*map(len, back.hands)]) == ("playing", [0], [13] * 4)
    assert {*back.hands[3]} == {*bid.hands[3], bid.hands[1][0]} - {given[1]}


def test_two_nils_of_one_side_exchange_once_and_no_nil_not_at_all():
    position, passers = after(dealt(Spades, exchange=True), "nil", "nil", "nil", "4"), []
    while position.phase == "opening":
        passers += position.waiting()
        position = position.after(position.legal_moves()[0])
    assert passers == [0, 2, 1, 3]
    assert after(dealt(Spades, exchange=True), "3", "3", "3", "3").phase == "playing"


def test_each_alone_scores_their_own_bid_and_bags():
    position = spades_hand((3, 4, 0, 2), (5, 3, 1, 4), bags=(0, 0, 0, 9), partners=False)
    assert (position.sheet[-1], position.bags) == ((32, -40, -99, -78), (2, 0, 1, 1))


@pytest.mark.parametrize(
    ("scores", "winners"),
    [
        ((480, 0, 490, 0), [2]),
        ((480, 0, 480, 0), []),
        ((10, -240, 20, 0), [2]),
        ((10, 0, 20, 0), []),
    ],
)
def test_each_alone_the_one_highest_score_wins(scores, winners):
    assert spades_hand((3, 3, 3, 4), (3, 3, 3, 4), scores, partners=False).winners() == winners


def test_each_alone_there_is_no_least_bid_and_no_exchange():
    position = dealt(Spades, partners=False, least_bid=4, exchange=True)
    assert after(position, "1", "1", "nil", "1").phase == "playing"
    assert position.rules_in_force() == ["Each alone"]


@pytest.mark.parametrize("rules", [Hearts, Spades])
def test_the_help_explains_every_choice_of_every_house_rule(rules):
    (game,) = (game for game in catalog()["games"] if game["id"] == rules.id)
    explained = {key: {*words} for key, words in game["help"]["house_rules"].items()}
    assert explained == {o.key: {str(value).lower() for value in o.choices} for o in rules.offers}
