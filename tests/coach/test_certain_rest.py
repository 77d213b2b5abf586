"""When the rest of a hand of Hearts or Spades is certain."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from hands import dealt
from ridgeline.cards import DECK
from ridgeline.coach.certain_rest import certain_rest
from ridgeline.games.hearts import Hearts
from ridgeline.games.spades import Spades
from ridgeline.games.tricks import Trick, in_order


def verdict(position):
    return certain_rest(type(position), position.observation(position.waiting()[0]))


@pytest.mark.parametrize(
    ("rules", "hand", "trick", "unseen", "expected"),
    [
        (Spades, "KC AH", "", "2C 3C 4H 5H 6D 7D", "takes all"),
        (Spades, "KC AH", "", "2C 3C 4H 5H 6D 2S", None),
        (Spades, "KC AH", "", "AC 3C 4H 5H 6D 7D", None),
        (Spades, "9S JS", "AD", "8S 3C 4H 5H 6D", "takes all"),
        (Spades, "KC AH", "7D", "2C 3C 4H 5H 6D", None),
        (Spades, "2C 3H", "7D", "9C 3C 4H 5H 6D", "takes none"),
        (Spades, "2C 2S", "7C", "9C 3C 4S 5H 6D", None),
        (Spades, "5C 9C", "", "2C TC 4H 5H 6D 2S", "equal cards"),
        (Spades, "5C 9C", "7C", "2C TC 4H 5H 2S", None),
        (Hearts, "2C 3D", "7D", "9C 3C 4H 5H 6D", "takes none"),
        (Hearts, "2C 3H", "7D", "9C 3C 4H 5H 6D", None),
        (Hearts, "JS QS", "7D", "9C 3C 4H 5H AS", None),
        (Hearts, "5C 9D", "7D", "9C 3C 4D JD AS", "no points"),
        (Hearts, "5C 9D", "7D 2H", "9C 3C 4D JD", None),
    ],
)
def test_the_rest_is_certain_only_if_no_unseen_card_can_make_a_choice_matter(
    rules, hand, trick, unseen, expected
):
    left = f"{hand} {trick} {unseen}".split()
    position = replace(
        dealt(rules),
        phase="playing",
        hands=(in_order(hand.split()), (), (), ()),
        trick=Trick(-len(trick.split()) % 4, tuple(trick.split())),
        tricks=(Trick(0, tuple(card for card in DECK if card not in left), 0),),
    )
    assert verdict(position) == expected


def score_after(position, seat, chance):
    """The seat plays at random, and the others each their first card."""
    while position.waiting():
        moves, mine = position.legal_moves(), position.waiting() == [seat]
        assert not mine or verdict(position), "an offer was taken back"
        position = position.after(chance.choice(moves) if mine else moves[0])
    return position.sheet


@pytest.mark.parametrize(
    ("rules", "options", "kinds"), [(Hearts, {}, 4), (Hearts, {"jack": True}, 4), (Spades, {}, 3)]
)
def test_once_the_rest_is_certain_it_stays_so_and_every_order_scores_the_same(
    rules, options, kinds
):
    chance, found = random.Random(1), Counter()
    for number in range(1, 61):
        position = dealt(rules, number, **options)
        while position.waiting():
            seat = position.waiting()[0]
            if position.phase == "playing" and len(position.hands[seat]) > 1 and verdict(position):
                found[verdict(position)] += 1
                assert len({score_after(position, seat, chance) for _ in range(4)}) == 1
            position = position.after(chance.choice(position.legal_moves()))
    assert len(found) == kinds
