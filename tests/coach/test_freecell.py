"""FreeCell's solver and hint, against the real rules."""

from dataclasses import replace
from functools import cache
from itertools import accumulate
from random import Random

import pytest

from ridgeline.cards import DECK, SUITS
from ridgeline.coach.answers import Hint, Solution
from ridgeline.coach.freecell import hint, hints, solution
from ridgeline.coach.freecell.board import NUMBERS, packed, safe_cards
from ridgeline.coach.task import finish
from ridgeline.deals.list_files import read_list
from ridgeline.games.freecell import CELLS, FreeCell

LOST = Hint(None, "No move helps: the game can't be won from here.")


def opening(deal):
    return FreeCell.numbered(deal)


def laid_out(columns, cells=""):
    """The cards that are not named are home."""
    texts = [*columns, *[""] * (8 - len(columns)), *cells.split(), *[""] * 4]
    names = [*opening(1).columns(), *CELLS]
    piles = {
        name: tuple(map(DECK.index, text.split())) for name, text in zip(names, texts, strict=False)
    }
    out = {key for pile in piles.values() for key in pile}
    for place, suit in enumerate(SUITS):
        piles[f"f{suit}"] = tuple(key for key in range(place, 52, 4) if key not in out)
        assert piles[f"f{suit}"] == tuple(range(place, 52, 4))[: len(piles[f"f{suit}"])]
    return replace(FreeCell.dealt(DECK, {}), piles=piles)


def wins(position, moves):
    return position.after_moves(moves).won


def layout(position):
    piles = position.piles.items()
    return frozenset((name[0], keys) for name, keys in piles if keys)


def plain_search(position):
    """Whether any series of legal moves wins."""
    seen, stack = {layout(position)}, [position]
    while stack:
        position = stack.pop()
        for after in map(position.after, position.legal_moves()):
            if after.won:
                return True
            if layout(after) not in seen:
                seen.add(layout(after))
                stack.append(after)
        assert len(seen) < 5000, "too alive to be a lost position"
    return False


def cramped(seed):
    """A shuffle with a few cards home and the cells full: many such are lost."""
    chance = Random(seed)
    cards = [card for suit in range(4) for card in DECK[4 * chance.randint(0, 2) + suit :: 4]]
    chance.shuffle(cards)
    return laid_out([" ".join(cards[4 + x :: 8]) for x in range(8)], " ".join(cards[:4]))


@cache
def decided():
    """Positions that have a move and are quickly solved, each with its solution."""
    # A loss is proved in a few boards, and a win takes more: the first dozen get enough for one.
    trials = [(cramped(seed), 0.02 if seed < 12 else 0.001) for seed in range(110)]
    cases = [(p, finish(solution(p, effort))) for p, effort in trials if p.can_move()]
    return [(position, found) for position, found in cases if found.winnable is not None]


def wandered(positions, steps, seed, *, reversibly=False):
    chance, positions = Random(seed), list(positions)
    for _ in range(steps):
        here = positions[-1]
        nexts = [here.after(move) for move in here.legal_moves()]
        if reversibly:
            work = hints._work_left(packed(here))
            nexts = [after for after in nexts if hints._work_left(packed(after)) == work]
        if nexts:
            positions.append(chance.choice(nexts))
    return positions


def followed(positions, *, followers, most=300):
    """Follows hints, and fails on a position that comes twice."""
    positions, seen = list(positions), set()
    while not positions[-1].won and len(seen) < most:
        assert layout(positions[-1]) not in seen
        seen.add(layout(positions[-1]))
        advice = finish(hint(positions))
        assert len(advice.reason) < 60
        if advice.move is None:
            break
        positions.append(positions[-1].after(advice.move))
        for move in positions[-1].followers(advice.move, safe_cards=True) if followers else ():
            positions.append(positions[-1].after(move))
    return positions


@pytest.mark.parametrize("deal", [1, 2, 617, 2**31 - 1])
def test_a_solution_wins_by_the_real_rules_and_is_not_long(deal):
    found = finish(solution(opening(deal)))
    assert found.winnable
    assert wins(opening(deal), found.moves)
    assert len(found.moves) < 130


def test_a_win_replays_and_a_loss_agrees_with_a_plain_search_of_the_real_rules():
    verdicts = [found.winnable for _, found in decided()]
    assert min(verdicts.count(True), verdicts.count(False)) >= 5
    for position, found in decided():
        assert wins(position, found.moves) if found.winnable else not plain_search(position)


def test_deal_11982_is_proved_impossible():
    assert finish(solution(opening(11982))) == Solution(False, [])


@pytest.mark.parametrize("effort", [0, 0.0002])
def test_a_search_that_runs_out_of_budget_claims_nothing(effort):
    assert finish(solution(opening(1), effort)) == Solution(None, [])


def test_a_won_game_needs_no_moves():
    assert finish(solution(laid_out([]))) == Solution(True, [])


@pytest.mark.parametrize("task", [solution(opening(1)), hint([opening(1)])])
def test_progress_rises_from_0_to_1(task):
    progress = [0, *task, 1]
    assert len(progress) > 3
    assert progress == sorted(progress)


@pytest.mark.parametrize(
    ("wanted", "safe"),
    [
        ("5C 5D 5H AS", True),  # both red fours are home
        ("5C 4D 4H 3S", True),  # they can go home, and so can both black threes
        ("5C 4D 4H 2S", False),  # the 3 of spades may need a red four, and that the five
        ("5C 3D 5H 5S", False),  # the 4 of diamonds may need it
    ],
)
def test_the_search_sends_home_unasked_only_a_card_that_nothing_needs(wanted, safe):
    assert (NUMBERS["5C"] in safe_cards(bytes(map(NUMBERS.get, wanted.split())))) is safe


def test_solutions_move_runs_only_as_far_as_the_cells_and_gaps_allow():
    columns = ["4C KS QH JS TH 9S 8H 7S 6H 5S", "4H KH QS JH TS 9H 8S 7H 6S 5H"]
    columns += ["4S KC QD JC TD 9C 8D 7C 6D 5C", "4D KD QC JD TC 9D 8C 7D 6C 5D"]
    position = laid_out([*columns, "3C 3D"], "3H 3S")
    found = finish(solution(position))
    assert any("x" in move for move in found.moves)
    assert wins(position, found.moves)


@pytest.mark.parametrize(("deal", "followers"), [(2, False), (5, True)])
def test_following_hints_wins_without_a_loop(deal, followers):
    assert followed([opening(deal)], followers=followers)[-1].won


@pytest.mark.parametrize("seed", range(2))
def test_after_random_play_hints_win_just_when_the_game_can_be_won(seed):
    positions = followed([opening(seed + 7)], followers=True, most=4)
    positions = wandered(positions, 8, seed)
    end = followed(positions, followers=seed % 2)[-1]
    assert end.won is finish(solution(positions[-1])).winnable


@pytest.mark.parametrize("detours", [0, 1500])
def test_hints_lead_out_of_a_long_shuffle_of_cards_to_and_fro(monkeypatch, detours):
    monkeypatch.setattr(hints, "_DETOURS", detours)
    positions = followed([opening(2)], followers=True, most=22)
    positions = wandered(positions, 30, 1, reversibly=True)
    assert finish(hint(positions)).reason == "Leads back to a way to win."
    assert followed(positions, followers=False)[-1].won


def test_a_move_lowers_the_work_left_or_else_can_be_taken_back():
    kinds = set()
    moves = finish(solution(opening(2))).moves
    for position in [*accumulate(moves[:50], FreeCell.after, initial=opening(2))][::3]:
        for move in position.legal_moves():
            after = position.after(move)
            gain = hints._work_left(packed(position)) - hints._work_left(packed(after))
            backs = {layout(after), *(layout(after.after(back)) for back in after.legal_moves())}
            assert gain >= 0
            assert (layout(position) in backs) is (gain == 0)
            kinds.add(gain == 0)
    assert kinds == {True, False}


def test_the_hint_calls_a_lost_game_lost_and_a_live_one_never():
    for position, found in decided():
        advice = finish(hint([position]))
        assert advice.move in position.legal_moves() if found.winnable else advice == LOST


def test_a_hint_that_runs_out_of_budget_does_not_call_the_game_lost(monkeypatch):
    monkeypatch.setattr(hints, "BUDGET", 10)
    assert finish(hint([opening(1)])) == Hint(None, "No winning move was found.")


def test_listed_deals_have_a_solution_that_wins():
    listed = read_list("freecell")
    numbers = [number for number, mark in enumerate(listed.marks, 1) if mark == "w"]
    assert len(numbers) >= 2000
    for deal in numbers[:: len(numbers) // 8]:
        assert wins(opening(deal), finish(solution(opening(deal), listed.effort)).moves)
