"""The search for a win that meets goals, and the hint that aims at them."""

import random
from dataclasses import replace

import pytest

import ridgeline
from ridgeline.coach.golf import hint
from ridgeline.coach.golf.goals import win_with_goals
from ridgeline.coach.task import finish
from ridgeline.deals.levels import levels
from ridgeline.games.goals import ClearRanks, MakeStreak, ReachScore, WinWithStock, stars


def all_wins(start):
    """One for each way to end, with its most points."""
    wins, positions = [], [start]
    while positions:
        richest = {}
        for after in (p.after(move) for p in positions for move in p.legal_moves()):
            key = (after.left, after.draws, after.top[0], after.streak, after.longest)
            if key not in richest or after.untimed_score > richest[key].untimed_score:
                richest[key] = after
        positions = richest.values()
        wins += [position for position in positions if position.won]
    return wins


@pytest.mark.parametrize(
    ("name", "options"),
    [("tripeaks", {}), ("tripeaks", {"scoring": "arcade", "layout": "arch"}), ("ridge", {})],
)
def test_a_win_with_all_goals_is_found_just_where_there_is_one(name, options):
    chance, found = random.Random(1), []
    for deal in range(1, 9):
        game = ridgeline.new_game(name, deal, **options)
        start = game.position
        for move in ridgeline.solve(game).moves:
            start = start.after(move) if len(start.left) > 11 else start
        wins = all_wins(start) if len(start.left) == 11 else []
        for _ in range(12 if wins else 0):
            goals = [
                MakeStreak(chance.choice(wins).longest + chance.randrange(2)),
                ReachScore(chance.choice(wins).untimed_score),
                WinWithStock(len(chance.choice(wins).stock)),
            ]
            moves = finish(win_with_goals(start, goals))
            assert (moves is not None) is any(stars(goals, win) == 3 for win in wins)
            assert moves is None or stars(goals, start.after_moves(moves)) == 3
            found.append(moves is not None)
    assert set(found) == {True, False}


def hinted(position, goals):
    return finish(hint([position], goals))


def following_hints(level, goals):
    positions = [ridgeline.new_level(level.number).position]
    while positions[-1].can_move():
        positions.append(positions[-1].after(hinted(positions[-1], goals).move))
    return positions


@pytest.mark.parametrize("level", levels()[16::13], ids=lambda level: level.number)
def test_a_hint_at_the_goals_does_not_depend_on_hidden_cards(level):
    chance = random.Random(1)
    for position in following_hints(level, level.goals)[:-1:2]:
        cards = [*position.cards]
        # A goal says how many cards of its ranks the board has, so those stay on it or off it.
        named = "".join(goal.ranks for goal in level.goals if isinstance(goal, ClearRanks))
        down = [slot for slot in position.left if not position.shows(slot)]
        unnamed = [place for place in (*down, *position.stock) if cards[place][0] not in named]
        for places in (unnamed, down, [*position.stock]):
            shuffled = chance.sample([cards[place] for place in places], len(places))
            for place, card in zip(places, shuffled, strict=True):
                cards[place] = card
        other = replace(position, cards=tuple(cards))
        assert hinted(other, level.goals) == hinted(position, level.goals)


def test_a_hint_gives_up_the_better_play_for_a_star_and_says_so():
    differing = 0
    for deal in range(1, 40):
        position = ridgeline.new_game("tripeaks", deal, face_up=True).position
        found = hinted(position, [MakeStreak(5)])
        if "Earns a star with" in found.reason:
            differing += found.move != hinted(position, []).move
            while position.can_move() and not position.draws and position.longest < 5:
                position = position.after(hinted(position, [MakeStreak(5)]).move)
            assert (position.longest, position.draws) == (5, 0)
    assert differing
