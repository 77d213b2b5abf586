"""The strongest bots of Hearts and Spades."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import takewhile

import pytest

import ridgeline
from hands import after, dealt
from known_games import DATA
from ridgeline.cards import DECK
from ridgeline.coach import bots
from ridgeline.coach.bots.counting import Count
from ridgeline.coach.bots.strong import playout
from ridgeline.coach.bots.strong.sampling import sampled_hands
from ridgeline.coach.counts import Counts
from ridgeline.coach.task import finish
from ridgeline.games.hearts import Hearts
from ridgeline.games.spades import Spades
from ridgeline.games.tricks import SEATS, Trick, in_order

TABLES = [
    (Hearts, {}),
    (Hearts, {"jack": True, "queen_breaks": True, "passing": "left", "moon": "shooter"}),
    (Hearts, {"passing": "none", "first_trick_points": True}),
    (Spades, {}),
    (Spades, {"partners": False, "bags": 5, "nil": 50}),
    (Spades, {"least_bid": 4, "exchange": True, "bags": 0}),
    (Spades, {"nil": 0}),
]


def move_for(position, seat=0, effort=1):
    return finish(bots.move_for(position, seat, effort=effort))


@cache
def hand_at(table):
    """Each position of a hand, with its mover and move. Seat 0 takes its first legal move."""
    (rules, options), turns = TABLES[table], []
    position = dealt(rules, table + 1, **options)
    while waiting := position.waiting():
        move = move_for(position, waiting[0], effort=0.125)
        turns.append((position, waiting[0], move))
        position = position.after(move if waiting[0] else position.legal_moves()[0])
    return turns


@pytest.mark.parametrize("table", range(len(TABLES)))
def test_it_makes_legal_moves_and_rearranging_the_other_hands_changes_none(table):
    chance = random.Random(1)
    assert all(move in position.moves_of(seat) for position, seat, move in hand_at(table))
    for position, seat, move in hand_at(table)[::3]:
        hidden = [card for s in SEATS if s != seat for card in position.hands[s]]
        chance.shuffle(hidden)
        hands = tuple(
            hand if s == seat else in_order([hidden.pop() for _ in hand])
            for s, hand in enumerate(position.hands)
        )
        assert move_for(replace(position, hands=hands, cards=DECK), seat, effort=0.125) == move


def sample(by_card, number):
    return [card for card, samples in by_card.items() if samples >> number & 1]


@pytest.mark.parametrize("table", range(len(TABLES)))
def test_every_sample_agrees_with_what_the_seat_has_seen(table):
    for position, seat, _move in hand_at(table)[8::5]:
        observation = position.observation(seat)
        seen, hands = Count(observation), finish(sampled_hands(observation, 16, lambda *_: 1))
        for number in range(16):
            held = [sample(hand, number) for hand in hands]
            assert [*map(len, held)] == [*map(len, position.hands)]
            assert sorted(sum(held, [])) == sorted(sum(position.hands, ()))  # noqa: RUF017
            assert {*held[seat]} == {*position.hands[seat]}
            assert all(card in held[holder] for card, holder in seen.placed.items())
            for other in {*SEATS} - {seat}:
                assert not seen.voids[other] & {card[1] for card in held[other]}


def test_samples_are_even_unless_a_card_is_likelier_in_one_hand():
    observation = dealt(Spades).observation(0)
    first, *others = (card for card in DECK if card not in observation.hand)
    hands = finish(sampled_hands(observation, 4000, lambda *at: 4 if at == (1, first) else 1))
    assert 0.6 < hands[1][first].bit_count() / 4000 < 0.72
    assert all(0.27 < hands[s][card].bit_count() / 4000 < 0.4 for s in (1, 2, 3) for card in others)


@pytest.mark.parametrize("table", range(len(TABLES)))
def test_a_playout_follows_the_rules_and_counts_as_they_do(table, monkeypatch):
    played, play = [], playout.Playout._play

    def recorded(self, cards):
        played.append((self, cards))
        play(self, cards)

    monkeypatch.setattr(playout.Playout, "_play", recorded)
    checked = 0
    for position, seat, _move in hand_at(table)[4::6]:
        played.clear()
        if position.phase != "playing" or not move_for(position, seat, 0.125) or not played:
            continue
        hands, outcomes = replayed_hands(position, played), [*played[0][0].outcomes()]
        for number, end in hands:
            won = Counter(trick.winner for trick in end.tricks)
            if isinstance(end, Spades):
                assert outcomes[number] == (*end.bids, *(won[s] for s in SEATS))
            else:
                takers = {card: trick.winner for trick in end.tricks for card in trick.cards}
                hearts = Counter(s for card, s in takers.items() if card[1] == "H")
                assert outcomes[number][:5] == (*(hearts[s] for s in SEATS), takers["QS"])
            checked += 1
    assert checked > 20


def replayed_hands(position, played):
    """Some samples' plays, made through the rules from the hands that they imply."""
    for number in range(0, played[0][0].size, 23):
        cards = [card for _playout, by_card in played for card in sample(by_card, number)]
        hands, leader = [[] for _ in SEATS], position.trick.leader
        for start in range(0, len(cards), 4):
            trick = tuple(cards[start : start + 4])
            for turn, card in enumerate(trick):
                hands[(leader + turn) % 4].append(card)
            leader = (leader + trick.index(position.best(trick))) % 4
        start = replace(
            position, hands=(*map(in_order, hands),), trick=Trick(position.trick.leader)
        )
        yield number, start.after_moves(cards)


def test_counts_add_up_for_each_member():
    counts, chance = Counts(), random.Random(1)
    sets = [chance.getrandbits(40) for _ in range(21)]
    for members in sets:
        counts.add(members)
    each = [sum(members >> at & 1 for members in sets) for at in range(40)]
    assert [*counts.each(40)] == each
    for least in (1, 8, 11, 40):
        assert counts.at_least(least) == sum(1 << at for at, n in enumerate(each) if n >= least)


@pytest.mark.parametrize(
    ("name", "right"),
    [
        ("rescues-nil", "5H JH"),
        ("chases-nil", "QS AS"),
        ("draws-partners-trumps", "6C"),
        ("allows-moon", "6H 8H TH AH"),
        ("leaves-jack", "JD"),
        ("dead-suit", "7S"),
    ],
)
def test_the_hint_avoids_a_blunder_of_the_middle_bot(name, right):
    game = ridgeline.load((DATA / "blunders" / f"{name}.json").read_text())
    assert ridgeline.hint(game) in right.split()


def late_in_a_hand(rules, hand, table, winners, **fields):
    """Seat 0 is last to play. Each earlier trick is the four highest cards left of a suit."""
    hand, table = hand.split(), tuple(table.split())
    rest = [card for card in in_order(DECK)[::-1] if card not in (*hand, *table)]
    suits = ([card for card in rest if card[1] == suit] for suit in "HSCD")
    fours = [tuple(suit[at : at + 4]) for suit in suits for at in range(0, len(suit) - 3, 4)]
    tricks = [Trick(seat, cards, seat) for seat, cards in zip(winners, fours, strict=True)]
    return replace(
        dealt(rules),
        phase="playing",
        hands=(in_order(hand), (), (), ()),
        tricks=tuple(tricks),
        trick=Trick(1, table),
        **fields,
    )


def test_it_takes_no_tenth_bag_that_would_cost_the_game():
    winners = [0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3]
    fields = {"bids": (2, 4, 3, 3), "sheet": ((468, 150) * 2,), "bags": (8, 0) * 2}
    assert move_for(late_in_a_hand(Spades, "4D QD", "7D 3D 9D", winners, **fields)) == "4D"


def test_the_last_bid_of_the_last_hand_is_high_enough_to_win():
    hand = in_order(["3S", "6S", "9S", "AC", "4C", "7C", "AD", "KD", "5D", "8D", "2H", "7H", "9H"])
    fields = {"bids": (None, 2, 3, 2), "sheet": ((444, 470) * 2,), "bags": (4, 0) * 2}
    position = replace(dealt(Spades), hands=(hand, (), (), ()), trick=Trick(1), **fields)
    assert move_for(position) in ("4", "5")


@pytest.mark.parametrize(("scores", "card"), [((60, 90, 40, 50), "2H"), ((20, 90, 40, 50), "QS")])
def test_it_gives_the_queen_to_end_the_game_only_if_it_then_wins(scores, card):
    winners = [0, 2, 3, 0, 2, 3, 0, 2, 3, 0, 2]
    position = late_in_a_hand(Hearts, "QS 2H", "AD 3D 9D", winners, sheet=(scores,))
    assert move_for(position) == card


# Hands in which the moon was shot after the ace of hearts was thrown away. Leaders come first.
MOONS = [
    (
        "2 2C 5C 7C 6C, 0 QS TS 9S KS, 3 AS 6S 7S 4S, 3 JS AC 5S 8S, 3 9C KC 3S JC, 0 TC 9H 8C QC, "
        "3 JD 6D 9D 3D, 3 TD 8D 5D AH, 3 KH AD 6H 7H, 3 QH QD 4H 2H, 3 JH 7D 5H 4C, 3 TH 4D 3H 3C, "
        "3 8H KD 2D 2S"
    ),
    (
        "2 2C QC TC 8C, 3 JD AD QD KD, 0 6S TS 2S 4S, 1 JC 4C 9C AC, 0 9S AS KS QS, 1 5S JH 3S 9H, "
        "1 7S 8D 6C 6H, 1 TD AH 6D 5D, 1 KC QH 5H 7C, 1 JS 4H 7H 4D, 1 8S 8H 3D 5C, 1 KH 3H 2D 7D, "
        "1 TH 2H 9D 3C"
    ),
]


@pytest.mark.parametrize("tricks", MOONS, ids=["queen and a heart", "queen and three hearts"])
def test_it_keeps_the_ace_of_hearts_while_another_seat_has_all_the_points(tricks):
    holders = {
        card: (int(leader) + turn) % 4
        for leader, *cards in map(str.split, tricks.split(","))
        for turn, card in enumerate(cards)
    }
    hands = tuple(in_order([card for card in holders if holders[card] == seat]) for seat in SEATS)
    position = replace(dealt(Hearts, passing="none"), hands=hands, trick=Trick(holders["2C"]))
    position = after(position, *takewhile("AH".__ne__, holders))
    assert "AH" in position.moves_of(holders["AH"])
    assert move_for(position, holders["AH"]) != "AH"
