"""Goals: when they are met, and when the cards in view rule them out."""

import random
from dataclasses import replace

import pytest

import ridgeline
from known_games import PERFECT, losing_moves
from ridgeline.games.goals import clearable, read_goal

GOALS = ("clear", "cards:24", "peaks:2", "rank:K5", "streak:6", "score:90", "stock:2")


def opening(name, deal):
    return ridgeline.new_game(name, deal).position


@pytest.mark.parametrize(
    ("text", "words", "moves"),
    [
        ("clear", "Clear the board", 28),
        ("cards:1", "Clear 1 card", 1),
        ("peaks:3", "Clear 3 peaks", 28),
        ("streak:7", "Make a streak of 7", 7),
        ("score:10", "Score 10", 4),
        ("stock:23", "Win with 23 cards in the stock", 28),
    ],
)
def test_a_goal_is_met_by_the_move_that_completes_it(text, words, moves):
    goal, start = read_goal(text), opening("tripeaks", PERFECT["tripeaks"]["cards"])
    met = [goal.is_met(start.after_moves(PERFECT["tripeaks"]["moves"][:n])) for n in range(29)]
    assert (goal.words(start), met) == (words, [n >= moves for n in range(29)])


def test_ranks_are_cleared_when_none_of_them_is_left_on_the_board():
    goal, position = read_goal("rank:AK"), opening("ridge", 35)
    assert goal.words(position) == "Clear all aces and kings"
    for move in ridgeline.solve(ridgeline.new_game("ridge", 35)).moves:
        position = position.after(move)
        assert goal.is_met(position) is all(position.cards[s][0] not in "AK" for s in position.left)


def random_play(name, deal):
    chance, positions = random.Random(deal), [opening(name, deal)]
    while moves := positions[-1].legal_moves():
        positions.append(positions[-1].after(chance.choice(moves[:-1] * 9 + moves)))
    return positions


@pytest.mark.parametrize("name", ["tripeaks", "ridge"])
def test_a_goal_that_is_called_impossible_is_never_met_later(name):
    early = set()
    for deal in range(1, 40):
        positions = random_play(name, deal)
        for text in GOALS:
            goal = read_goal(text)
            possible = [*map(goal.is_possible, positions)]
            if False in possible:
                assert not any(map(goal.is_met, positions[possible.index(False) :]))
            if False in possible[:-1]:
                early.add(text)
    assert early >= {"clear", "rank:K5", "stock:2"}


def test_with_no_moves_left_every_goal_that_is_not_met_is_impossible():
    end = opening("tripeaks", 1).after_moves(losing_moves("tripeaks"))
    assert not any(read_goal(text).is_possible(end) for text in GOALS)


def test_what_is_called_impossible_does_not_depend_on_hidden_cards():
    chance, stuck = random.Random(1), 0
    for position in (p for deal in range(1, 30) for p in random_play("tripeaks", deal)[-12:]):
        down = [slot for slot in position.left if not position.shows(slot)]
        cards = [*position.cards]
        for places in (down, [*position.stock]):
            for place, other in zip(places, chance.sample(places, len(places)), strict=True):
                cards[place] = position.cards[other]
        other = replace(position, cards=tuple(cards))
        for goal in map(read_goal, GOALS):
            assert goal.is_possible(position) is goal.is_possible(other)
        stuck += bool(position.stock) and clearable(position) != position.left
    assert stuck
