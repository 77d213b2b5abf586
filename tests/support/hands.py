"""Positions of Hearts and Spades, set up for a test."""

from dataclasses import replace

from ridgeline.cards import DECK, shuffled
from ridgeline.games.hearts import Hearts
from ridgeline.games.spades import Spades
from ridgeline.games.tricks import SEATS, Trick

HEARTS = [card for card in DECK if card[1] == "H"]


def dealt(rules, number=1, **options):
    return rules.dealt(shuffled(number), rules.with_defaults(options))


def after(position, *moves):
    for move in moves:
        position = position.after(move)
    return position


def played_out(position):
    while position.waiting():
        position = position.after(position.legal_moves()[0])
    return position


def ended(position, tricks, scores, **fields):
    """Plays a last trick, without points, that goes to seat 0."""
    hands = (("5C",), ("4C",), ("3C",), ("2C",))
    last = replace(position, phase="playing", hands=hands, trick=Trick(0), **fields)
    return played_out(replace(last, tricks=tuple(tricks), sheet=(scores,)))


def hearts_hand(taken, scores=(0, 0, 0, 0), **options):
    tricks = [Trick(0, tuple(cards), seat) for seat, cards in taken.items()]
    return ended(dealt(Hearts, **options), tricks, scores)


def spades_hand(bids, won, scores=(0, 0), bags=(0, 0), blind=(), bag_limit=10, **options):
    assert sum(won) == 13
    tricks = [Trick(0, (), seat) for seat in SEATS for _ in range(won[seat])][1:]
    position = dealt(Spades, bags=bag_limit, **options)
    scores, bags = (by_side * (4 // len(by_side)) for by_side in (scores, bags))
    return ended(position, tricks, scores, bids=bids, bags=bags, blind=frozenset(blind))


def behind(gap, **options):
    """The next hand, which seat 2 opens with its side so far behind."""
    return spades_hand((3, 3, 3, 4), (3, 3, 3, 4), (10, gap), **options).after("deal")
