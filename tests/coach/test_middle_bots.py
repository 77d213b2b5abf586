"""The bots of middle strength, in Hearts and Spades."""

import random
from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from ridgeline.cards import DECK, shuffled
from ridgeline.coach import bots
from ridgeline.coach.task import finish
from ridgeline.games.hearts import QUEEN, Hearts, penalty
from ridgeline.games.spades import Spades
from ridgeline.games.tricks import SEATS, Trick, in_order

TABLES = [
    *(
        (Hearts, (("target", target), ("queen_breaks", breaks), ("jack", jack)))
        for target, breaks, jack in product((50, 100), (False, True), (False, True))
    ),
    *(
        (Spades, (("target", target), ("blind_nil", blind)))
        for target, blind in product((200, 300, 500), (False, True))
    ),
]


def move_for(position, seat):
    return finish(bots.move_for(position, seat, "middle"))


@cache
def game_at(table):
    """Each position, mover and move. Seat 0 moves at random, to bring about odd positions."""
    (rules, options), chance, turns = TABLES[table], random.Random(table), []
    position = rules.dealt(shuffled(table + 1), rules.with_defaults(dict(options)))
    while position.phase != "over":
        if position.phase == "scored":
            position = position.after("deal")
        seat = position.waiting()[0]
        move = move_for(position, seat)
        turns.append((position, seat, move))
        position = position.after(move if seat else chance.choice(position.legal_moves()[:5]))
    return turns


def turns_of(rules):
    return [turn for n, table in enumerate(TABLES) if table[0] is rules for turn in game_at(n)]


def seated(rules, hand, table="", earlier=(), options=None, **fields):
    """What the bot plays from seat 0. An earlier trick is its leader and its cards."""
    tricks, cards = [], tuple(table.split())
    for leader, text in earlier:
        played = tuple(text.split())
        tricks.append(Trick(leader, played, (leader + played.index(rules.best(played))) % 4))
    position = replace(
        rules.dealt(DECK, rules.with_defaults(options or {})),
        hands=(in_order(hand.split()), (), (), ()),
        tricks=tuple(tricks),
        **{"phase": "playing", "trick": Trick(-len(cards) % 4, cards), **fields},
    )
    return move_for(position, 0)


@pytest.mark.parametrize("table", range(len(TABLES)))
def test_bots_finish_a_game_with_legal_moves_under_every_option(table):
    assert all(move in position.moves_of(seat) for position, seat, move in game_at(table))


@pytest.mark.parametrize("rules", [Hearts, Spades])
def test_rearranging_the_other_hands_changes_no_choice(rules):
    chance = random.Random(1)
    for position, seat, move in turns_of(rules)[::7]:
        hidden = [card for s in SEATS if s != seat for card in position.hands[s]]
        chance.shuffle(hidden)
        hands = tuple(
            hand if s == seat else in_order([hidden.pop() for _ in hand])
            for s, hand in enumerate(position.hands)
        )
        assert move_for(replace(position, hands=hands, cards=DECK), seat) == move


def test_playing_last_a_hearts_bot_ducks_the_queen_unless_a_moon_is_on():
    checked = 0
    for position, seat, move in turns_of(Hearts):
        table = position.trick.cards
        takers = {trick.winner for trick in position.tricks if any(map(penalty, trick.cards))}
        if len(table) == 3 and QUEEN in table and len(takers) > 1:
            ducks = [c for c in position.moves_of(seat) if Hearts.best((*table, c)) != c]
            assert move in ducks or not ducks
            checked += bool(ducks)
    assert checked > 5


def test_playing_last_a_spades_bot_takes_the_trick_when_the_nil_is_safe_and_it_is_short():
    assert seated(Spades, "3D JD AD 4C", "9D 2D 5D", bids=(3, 4, 0, 4)) == "JD"
    assert seated(Spades, "3S 9S 4C", "9D 2D 5D", bids=(3, 4, 0, 4)) == "3S"
    assert seated(Spades, "3D JD AS", "9D 2D 5D", bids=(1, 4, 0, 4)) == "JD"
    assert seated(Spades, "3D JD 4C", "9D 2D 5D", bids=(3, 0, 0, 4)) == "JD"


def passed(hand, **options):
    return {*seated(Hearts, hand, options=options, phase="opening").split()}


def test_a_pass_sheds_high_spades_that_have_no_guards():
    assert {"QS", "AS"} <= passed("QS AS 3S 2C 5C 9C 3D 6D TD 2H 4H 8H 9H")


def test_a_pass_keeps_a_well_guarded_queen_and_voids_a_suit():
    cards = passed("QS 2S 4S 6S 8S 9S JD KD 2C 3C 5C 2H 3H")
    assert {"JD", "KD"} <= cards
    assert not any(card[1] == "S" for card in cards)


def test_a_pass_keeps_the_top_diamonds_when_the_jack_counts():
    hand = "JD KD AD 2S 3S 4S 2C 6C 8C 9C 3H 5H 8H"
    assert passed(hand) == {"JD", "KD", "AD"}
    assert not passed(hand, jack=True) & {"JD", "KD", "AD"}


OPENED = [(1, "2C 3C 4C 5C")]
SHARED = [(1, "2C 3C AC 5C"), (3, "KC 6C 2H 7C"), (3, "8C 9C 3H QC")]
# Seat 3 has the queen and four hearts.
MOON = [(1, "2C 3C AC 5C"), (3, "KC 6C QS 7C"), (3, "AH 2H 3H 4H")]


@pytest.mark.parametrize(
    ("hand", "table", "earlier", "card"),
    [
        pytest.param("3S AS 9D", "5S QS 7S", OPENED, "3S", id="ducks the queen"),
        pytest.param("3S QS 9D", "KS", OPENED, "QS", id="drops her under the king"),
        pytest.param("QS AH AD", "9C", OPENED, "QS", id="discards her first"),
        pytest.param("QS KS 9D", "5S 6S 7S", OPENED, "KS", id="never takes with her"),
        pytest.param("4S KS 9D", "5S", OPENED, "4S", id="keeps the king from her"),
        pytest.param("4S KS 9D", "5S 6S 7S", OPENED, "KS", id="sheds it when last"),
        pytest.param("4H 8H KH 9D", "9H 5H 6H", SHARED, "8H", id="ducks as high as it can"),
        pytest.param("TC 6D", "", SHARED, "6D", id="leads away from a void"),
        pytest.param("5H KH 2D 3D", "QH", MOON, "KH", id="takes hearts to stop a moon"),
        pytest.param("KH 3D 4D", "QC", MOON, "3D", id="keeps its stopper"),
        pytest.param("5H AS", "3D 9D 4D", MOON, "5H", id="gives a heart to another seat"),
    ],
)
def test_a_hearts_bot_plays_by_what_has_fallen(hand, table, earlier, card):
    assert seated(Hearts, hand, table, earlier) == card


def test_a_hearts_bot_takes_the_jack_only_when_it_counts():
    position = "3D 4D QD 4S 5H", "JD 7H 6H", SHARED
    assert seated(Hearts, *position) == "4D"
    assert seated(Hearts, *position, options={"jack": True}) == "QD"


def test_a_hearts_bot_takes_the_queen_to_stop_a_moon_that_is_nearly_made():
    earlier = [(1, "AC 2C 3C 5C"), (1, "AH 2H 3H 4H"), (1, "KH 5H 6H 7H"), (1, "QH 8H 9H TH")]
    assert seated(Hearts, "3S AS 4D", "KS QS 5S", earlier) == "AS"
    assert seated(Hearts, "3S AS 4D", "KS QS 5S", earlier[:2]) == "3S"


def test_a_hearts_bot_shoots_the_moon_with_a_hand_of_winners():
    hand = "AC KC AD KD QD AS KS QS AH KH QH JH TH".split()  # noqa: SIM905
    rest = [card for card in shuffled(3) if card not in hand]
    cards = tuple(hand.pop() if place % 4 == 0 else rest.pop() for place in range(52))
    holding = replace(Hearts.dealt(DECK, Hearts.with_defaults({})), sheet=((0, 0, 0, 0),) * 3)
    position = replace(holding, phase="scored").next_hand(cards)
    while position.waiting():
        position = position.after(move_for(position, position.waiting()[0]))
    assert position.sheet[-1] == (0, 26, 26, 26)


def bid(hand, bids=(None,) * 4, **fields):
    leader = Trick(bids.count(None) % 4)
    return seated(Spades, hand, phase="opening", bids=bids, trick=leader, **fields)


LOW = "2S 4S 2C 3C 6C 9C 2D 4D 7D 3H 4H 6H JH"


@pytest.mark.parametrize(
    ("hand", "sound"),
    [
        (LOW, {"nil"}),
        (LOW.replace("4S", "AS"), {"1"}),
        ("2S 4S 7S AC 3C 6C AD KD 7D 9D 8H 9H TH", {"3"}),
        ("AS KS QS 8S 5S 3S AC 4C 5C AD 7D 9D 8H", {"7", "8"}),
    ],
)
def test_a_bid_counts_honours_long_trumps_and_the_chance_of_nil(hand, sound):
    assert bid(hand) in sound


def test_a_bot_bids_no_second_nil_and_no_more_than_thirteen_for_its_side():
    assert bid(LOW, (None, None, 0, 4)) == "1"
    assert bid("AS KS QS 8S 5S 3S AC 4C 5C AD 7D 9D 8H", (None, None, 10, 1)) == "3"


@pytest.mark.parametrize(
    ("scores", "partner", "move"),
    [((150, 460), 5, "blind"), ((50, 200), 5, "look"), ((150, 460), 0, "look")],
)
def test_blind_nil_is_for_a_lost_game_with_a_partner_who_can_cover(scores, partner, move):
    fields = {"options": {"blind_nil": True}, "sheet": (scores * 2,), "unseen": frozenset([0])}
    assert bid(LOW, (None, None, partner, 3), **fields) == move


PLAIN, OUR_NIL, THEIR_NIL = (3, 3, 3, 3), (1, 4, 0, 4), (2, 0, 3, 5)
SPARE = " 3C 4C 6C 8C 3H 5H 7H 9H"


@pytest.mark.parametrize(
    ("bids", "hand", "table", "card"),
    [
        pytest.param(PLAIN, "3D JD AD", "9D 2D 5D", "JD", id="wins cheaply"),
        pytest.param(PLAIN, "3D AD", "9D KD 5D", "3D", id="leaves its partner's trick"),
        pytest.param(PLAIN, "2S 9S", "AD 5D", "3C", id="doesn't trump its partner's ace"),
        pytest.param(PLAIN, "2S 9S", "AD 2D 5D", "2S", id="trumps low"),
        pytest.param(OUR_NIL, "3D JD AS", "5D 9D 2D", "JD", id="overtakes its nil"),
        pytest.param(OUR_NIL, "2S AS", "9D 2D", "2S", id="trumps its nil's winner"),
        pytest.param(OUR_NIL, "3D 8D AD AS", "5D", "AD", id="plays high before its nil"),
        pytest.param(OUR_NIL, "3D AD AS", "", "AD", id="leads high for its nil"),
        pytest.param(THEIR_NIL, "3D 8D AD", "9D 2D 5D", "8D", id="leaves their nil the trick"),
        pytest.param(THEIR_NIL, "3D AD", "4D", "3D", id="stays low before their nil"),
        pytest.param(THEIR_NIL, "2D AD", "", "2D", id="leads low at their nil"),
        pytest.param((0, 4, 4, 4), "3D 8D QD", "9D", "8D", id="ducks high for its own nil"),
        pytest.param((0, 4, 4, 4), "2S 9S", "AD TS", "9S", id="sheds a trump under a trump"),
    ],
)
def test_a_spades_bot_plays_for_the_contracts_and_the_nils(bids, hand, table, card):
    assert seated(Spades, hand + SPARE, table, bids=bids) == card


def test_a_spades_bot_that_has_its_contract_avoids_bags_unless_it_can_set():
    earlier = [(0, "AC 2C 5C 7C"), (0, "KC 9C TC JC")]
    position = "3D 8D AD 2H 3H 4H 5H 6H 7H 3C 4C", "9D 2D 5D", earlier
    assert seated(Spades, *position, bids=(1, 2, 1, 2)) == "8D"
    assert seated(Spades, *position, bids=(1, 5, 1, 6)) == "AD"
