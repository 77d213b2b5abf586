"""The chance to win is fair, steady, and exact at the end of a deal."""

import random
from dataclasses import replace
from functools import cache
from itertools import pairwise
from statistics import mean

import pytest

from golf_boards import BOARDS, RIDGES
from ridgeline.cards import DECK
from ridgeline.coach.golf import hint
from ridgeline.coach.golf.chance import move_chances
from ridgeline.coach.golf.usual_network import usual_network
from ridgeline.coach.task import finish

each_board = pytest.mark.parametrize("board", ["three-peaks", "ridge", "valley", "ridge, wrap"])


def chances(position):
    return finish(move_chances(position))


@cache
def played_by_chances(board, deal):
    """Each position with its chances and its best move."""
    position, steps = BOARDS[board](deal), []
    while found := chances(position):
        steps.append((position, found, move := max(found, key=found.get)))
        position = position.after(move)
    return steps


def hidden(position):
    return [*(slot for slot in position.left if not position.shows(slot)), *position.stock]


def swapped(position, place, other):
    cards = list(position.cards)
    cards[place], cards[other] = cards[other], cards[place]
    return replace(position, cards=tuple(cards))


def exact_chance(position, move):
    """By the rules alone: the mean over every card that could turn up, with best play after it."""
    after = position.after(move)
    if after.won:
        return 1
    unseen, cases = hidden(position), [position]
    for place in sorted({*unseen} - {*hidden(after)}):
        cases = [swapped(case, place, other) for case in cases for other in unseen]
        unseen.remove(place)
    return mean(
        max((exact_chance(then, other) for other in then.legal_moves()), default=0)
        for then in (case.after(move) for case in cases)
    )


@each_board
def test_every_legal_move_has_a_chance_that_the_hidden_cards_do_not_change(board):
    shuffler = random.Random(1)
    for position, found, _move in played_by_chances(board, 1)[::4]:
        assert {*found} == {*position.legal_moves()}
        assert all(0 <= chance <= 1 for chance in found.values())
        other = position
        for place in hidden(position):
            other = swapped(other, place, shuffler.choice(hidden(position)))
        assert chances(other) == found


@each_board
def test_the_chance_holds_steady_while_no_card_turns_up(board):
    changes = [
        abs(later[next_move] - found[move])
        for (position, found, move), (after, later, next_move) in pairwise(
            played_by_chances(board, 1)
        )
        if hidden(position) == hidden(after)
    ]
    assert len(changes) > 3
    assert mean(changes) < 0.01


@pytest.mark.parametrize("board", ["three-peaks", *RIDGES])
def test_with_few_cards_unseen_the_chance_is_exact(board):
    shuffler, uncertain = random.Random(1), 0
    opening = BOARDS[board](1)
    size = len(opening.golf_rules.slots)
    # The last cards of a peak or of two columns, from few ranks so that many of them play.
    left = [0, 1, 7, 8] if board in RIDGES else [0, 3, 4]
    for ranks in ["5678", "QKA2"] * 20:
        places = [*left, size, 49, 50, 51]
        few = shuffler.sample([card for card in DECK if card[0] in ranks], len(places))
        chosen, rest = dict(zip(places, few, strict=True)), (c for c in DECK if c not in few)
        cards = tuple(chosen.get(place) or next(rest) for place in range(len(DECK)))
        waste = (*(place for place in range(len(DECK)) if place not in places), size)
        position = replace(opening, cards=cards, left=frozenset(left), waste=waste, draws=48 - size)
        for move, chance in chances(position).items():
            assert chance == pytest.approx(exact_chance(position, move), abs=0.001)
            uncertain += 0 < chance < 1
        if found := chances(position):
            assert found[finish(hint([position])).move] == max(found.values())
    assert uncertain > 5


def test_a_deal_that_is_over_has_no_chances():
    position, _found, move = played_by_chances("ridge", 1)[-1]
    assert not position.after(move).legal_moves()
    assert chances(position.after(move)) == {}


def test_only_the_two_usual_games_have_networks_of_their_own():
    having = {name for name, opening in BOARDS.items() if usual_network(opening(1).golf_rules)}
    assert having == {"three-peaks", "ridge"}
