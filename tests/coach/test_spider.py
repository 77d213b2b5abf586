"""Spider's solver and hint, checked against the real rules."""

import random
from dataclasses import replace
from functools import cache

import pytest

from ridgeline.cards import RANKS
from ridgeline.coach.answers import Hint, Solution
from ridgeline.coach.spider import hint, solution
from ridgeline.coach.task import finish
from ridgeline.deals.list_files import read_list
from ridgeline.games.spider import Spider

DEAD = Hint(None, "No move helps.")
each_option = pytest.mark.parametrize("suits", [1, 2, 4])


def opening(suits, deal):
    return Spider.numbered(deal, suits=suits)


def laid_out(*columns, stock=""):
    """Each column from the bottom up, with face-down cards in lower case."""
    cards, piles = [], {}
    texts = {f"t{x + 1}": text for x, text in enumerate([*columns, *[""] * 10][:10])}
    for name, text in {**texts, "stock": stock, "f": ""}.items():
        piles[name] = tuple(range(len(cards), len(cards) + len(text.split())))
        cards += text.split()
    piles["stock"] = piles["stock"][::-1]
    down = frozenset(key for key, card in enumerate(cards) if card[1].islower())
    return Spider(tuple(card.upper() for card in cards), {"suits": 4}, piles, down)


def run(high, low, suit="S"):
    return " ".join(rank + suit for rank in RANKS[RANKS.index(low) : RANKS.index(high) + 1][::-1])


def wins(position, moves):
    return position.after_moves(moves).won


def face(position):
    columns = (position.piles[name] for name in position.columns())
    shown = (tuple((position.cards[k], k in position.down) for k in keys) for keys in columns)
    return *shown, position.piles["stock"]


def plain_search(position, goal, limit=250):
    """Whether the real rules reach the goal; None when there are too many positions."""
    seen, waiting = {face(position)}, [position]
    while waiting:
        position = waiting.pop()
        if goal(position):
            return True
        if len(seen) > limit:
            return None
        for onward in map(position.after, position.legal_moves()):
            if (key := face(onward)) not in seen:
                seen.add(key)
                waiting.append(onward)
    return False


def random_play(position, seed, moves):
    chance, positions = random.Random(seed), [position]
    while len(positions) <= moves and positions[-1].can_move():
        positions.append(positions[-1].after(chance.choice(positions[-1].legal_moves())))
    return positions


@cache
def late_positions():
    """With one deal to come, or none."""
    positions = []
    for deal in range(1, 19):
        position = opening((1, 2, 4)[deal % 3], deal)
        while len(position.piles["stock"]) > 10 * (deal % 2):
            position = position.after("draw")
        positions.append(random_play(position, deal, 6)[-1])
    return positions


def follow(positions, *, followers=False):
    """Take hints to the end, and fail at a position that comes twice."""
    positions, seen = [*positions], set()
    while positions[-1].can_move() and (move := finish(hint(positions)).move):
        assert face(positions[-1]) not in seen
        seen.add(face(positions[-1]))
        positions.append(positions[-1].after(move))
        for follower in positions[-1].followers(move, safe_cards=True) if followers else ():
            positions.append(positions[-1].after(follower))
    return positions[-1]


@each_option
def test_a_listed_deal_has_a_solution_that_replays(suits):
    listed = read_list(f"spider_{suits}")
    deals = [deal for deal, mark in enumerate(listed.marks, 1) if mark == "w"]
    for deal in (deals[0], deals[1], deals[-1]):
        position = opening(suits, deal)
        assert wins(position, finish(solution(position, listed.effort)).moves), deal


@each_option
def test_a_game_under_way_is_solved_from_where_it_stands(suits):
    position = opening(suits, 2)
    for move in finish(solution(position)).moves[:90]:
        position = position.after(move)
    found = finish(solution(position))
    assert found.winnable
    assert wins(position, found.moves)


@pytest.mark.parametrize("effort", [0, 0.0005])
def test_a_solver_out_of_budget_says_unknown(effort):
    assert finish(solution(opening(4, 1), effort)) == Solution(None, [])


def test_progress_rises_from_nothing_to_at_most_one():
    roomy = laid_out("2c 9S 8H 7S 6H", "3c 9H 8S 7H 6S")
    for task in (solution(opening(4, 9), 0.03), hint([roomy])):
        steps = [*task]
        assert steps
        assert [0, *steps, 1] == sorted([0, *steps, 1])


def test_impossible_agrees_with_a_plain_search():
    compared = 0
    for position in late_positions():
        if (truth := plain_search(position, lambda p: p.won)) is not None:
            assert finish(solution(position)).winnable == truth
            compared += 1
    assert compared >= 5


def test_no_move_helps_exactly_when_no_card_or_suit_can_be_won():
    verdicts = []
    for position in late_positions():

        def gains(later, start=position):
            return later.down != start.down or later.runs > start.runs or later.can_draw()

        if (alive := plain_search(position, gains)) is not None:
            assert (finish(hint([position])) != DEAD) == alive
            verdicts.append(alive)
    assert set(verdicts) == {True, False}


def test_a_game_in_which_splitting_a_run_allows_a_deal_is_alive():
    position = laid_out(run("K", "2"), run("K", "T", "H"), stock=f"AS {run('9', 'A', 'H')}")
    assert not position.can_draw()
    assert wins(position, finish(solution(position)).moves)
    assert finish(hint([position])).reason == "Fills an empty column, so that you can deal."
    assert follow([position]).won


def test_too_few_cards_to_fill_the_columns_is_dead():
    position = laid_out("KS QS", "JS", stock=run("T", "A"))
    assert position.can_move()
    assert finish(solution(position)) == Solution(False, [])
    assert finish(hint([position])) == DEAD


def test_a_suit_is_kept_back_when_its_cards_are_needed_for_a_deal():
    position = laid_out(run("K", "2"), "AS", run("K", "J", "H"), stock=run("T", "A", "H"))
    assert finish(solution(position.after("t2-t1"))).winnable is False
    assert wins(position, finish(solution(position)).moves)
    assert follow([position]).won


def test_moves_that_only_go_to_and_fro_do_not_help():
    position = laid_out("2c 6S 5S", "2d 6H", *["3c KD"] * 8)
    assert position.can_move()
    assert finish(hint([position])) == DEAD


def test_the_hint_points_to_the_stock_when_nothing_else_helps():
    position = laid_out("2c 6S 5S", "2d 6H", *["3c KD"] * 8, stock=run("T", "A"))
    assert finish(hint([position])).move == "draw"


def test_a_good_move_is_hinted_again_after_the_player_moved_it_back():
    positions = [laid_out("2c 6H 5S", "2d 6S", *["3c KD"] * 8, stock=run("T", "A"))]
    for move in ("t1-t2", "t2-t1"):
        positions.append(positions[-1].after(move))
    assert finish(hint(positions)) == Hint("t1-t2", "Makes a longer run in one suit.")


@each_option
def test_hidden_cards_never_change_a_hint(suits):
    chance, positions = random.Random(suits), [opening(suits, 3)]
    for _ in range(40):
        advice, cards = finish(hint(positions)), [*positions[-1].cards]
        hidden = [*sorted(positions[-1].down), *positions[-1].piles["stock"]]
        for key, other in zip(hidden, chance.sample(hidden, len(hidden)), strict=True):
            cards[key] = positions[-1].cards[other]
        assert finish(hint([replace(p, cards=tuple(cards)) for p in positions])) == advice
        positions.append(positions[-1].after(advice.move))


@pytest.mark.parametrize(
    ("suits", "moves", "followers"),
    [(1, 0, False), (1, 25, True), (2, 0, True), (4, 60, False)],
)
def test_following_hints_ends_without_a_loop(suits, moves, followers):
    end = follow(random_play(opening(suits, 4), suits, moves), followers=followers)
    assert not end.piles["stock"]
