"""The weakest bots of Hearts and Spades."""

import random
from dataclasses import replace
from itertools import product

import pytest

from hands import dealt
from ridgeline.cards import DECK
from ridgeline.coach import bots
from ridgeline.coach.task import finish
from ridgeline.games.hearts import Hearts
from ridgeline.games.spades import Spades
from ridgeline.games.tricks import SEATS, Trick, in_order


def move_for(position, seat=0, strength="beginner"):
    return finish(bots.move_for(position, seat, strength))


def every_set_of_rules(rules):
    offers = [offer for offer in rules.offers if offer.key != "target"]
    for values in product(*(offer.choices or (False, True) for offer in offers)):
        yield {offer.key: value for offer, value in zip(offers, values, strict=True)}


@pytest.mark.parametrize("rules", [Hearts, Spades])
def test_its_moves_are_legal_under_every_house_rule_whatever_the_others_hold(rules):
    chance = random.Random(1)
    for number, options in enumerate(every_set_of_rules(rules), 1):
        position = replace(dealt(rules, number, **options), sheet=((0, 150, 0, 150),)).opened()
        while waiting := position.waiting():
            seat = waiting[0]
            move, legal = move_for(position, seat), position.moves_of(seat)
            assert move in legal
            others = iter(reversed([position.hands[s] for s in SEATS if s != seat]))
            swapped = tuple(position.hands[s] if s == seat else next(others) for s in SEATS)
            assert move_for(replace(position, hands=swapped, cards=DECK), seat) == move
            # Seat 0 bids nil, blind or not, which brings about the exchanges.
            position = position.after(move if seat else chance.choice(legal[:2]))


def seated(rules, hand, table="", **fields):
    cards = tuple(table.split())
    fields = {"phase": "playing", "trick": Trick(-len(cards) % 4, cards), **fields}
    earlier = (Trick(0, ("2C", "3C", "4C", "5C"), 3),) if fields["phase"] == "playing" else ()
    hands = (in_order(hand.split()), (), (), ())
    return replace(dealt(rules), hands=hands, tricks=earlier, **fields)


@pytest.mark.parametrize(
    ("position", "mistake"),
    [
        (seated(Hearts, "2C 3C AC 2D 3D 4D AD 2H 3H 4H KH 2S QS", phase="opening"), "AC AD KH"),
        (seated(Hearts, "3S AS 9H", "4S 5S 9S"), "3S"),
        (seated(Spades, "3S 9C", "4D AD 5D", bids=(3, 3, 3, 3)), "3S"),
        (seated(Spades, "3D KD", "4D QD 5D", bids=(3, 3, 3, 3)), "KD"),
        (seated(Spades, "3D KD", "4D 5D 9D", bids=(3, 3, 3, 0)), "KD"),
    ],
    ids=["keeps the queen", "keeps the ace", "trumps partner", "overtakes", "saves their nil"],
)
def test_it_makes_mistakes_that_the_middle_bot_does_not(position, mistake):
    assert move_for(position) == mistake != move_for(position, strength="middle")


def test_it_bids_no_more_for_a_long_suit_of_trumps():
    hand = "AC 2C KD 2H 2S 3S 4S 5S 6S 7S 8S 9S TS"
    assert move_for(seated(Spades, hand, phase="opening")) == "3"
