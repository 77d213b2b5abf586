"""The solver and the hint of Klondike, held against the real rules."""

import random
from dataclasses import replace
from functools import cache

import pytest

from ridgeline.cards import DECK, RANKS, SUITS
from ridgeline.coach.answers import Hint, Solution
from ridgeline.coach.klondike import hint, hints, solution
from ridgeline.coach.task import finish
from ridgeline.deals.list_files import read_list
from ridgeline.games.klondike import Klondike

VARIANTS = {
    "klondike_1": {"draw": 1},
    "klondike_3": {"draw": 3},
    "klondike_1_vegas": {"draw": 1, "scoring": "vegas"},
    "klondike_3_vegas": {"draw": 3, "scoring": "vegas"},
}
each_variant = pytest.mark.parametrize("variant", VARIANTS)
DEAD = Hint(None, "No move helps.")


def opening(variant, deal):
    return Klondike.numbered(deal, **VARIANTS[variant])


def laid_out(variant, columns, stock="", waste="", recycled=0):
    """A column is `face down|face up`, from the bottom. Cards that are not named are home."""

    def keys(cards):
        return tuple(DECK.index(card) for card in cards.replace("|", " ").split())

    piles = {f"t{x}": keys(text) for x, text in enumerate([*columns, *[""] * 7][:7], 1)}
    piles |= {"stock": keys(stock)[::-1], "waste": keys(waste)}
    out = {key for pile in piles.values() for key in pile}
    for suit in SUITS:
        home = tuple(key for key, card in enumerate(DECK) if card[1] == suit and key not in out)
        assert [key // 4 for key in home] == [*range(len(home))]
        piles["f" + suit] = home
    down = frozenset(key for text in columns for key in keys(text.rpartition("|")[0]))
    return Klondike(DECK, Klondike.with_defaults(VARIANTS[variant]), piles, down, recycled)


def ending(variant, seed):
    """A few high cards, heaped so that many such games are lost."""
    chance = random.Random(seed)
    cards = [rank + suit for suit in SUITS for rank in RANKS[-chance.randint(2, 4) :]]
    cards.sort(key=lambda card: RANKS.index(card[0]) + 4 * chance.random())
    talon = [cards.pop(chance.randrange(len(cards))) for _ in range(chance.randint(1, 4))]
    columns = [" ".join(pile[:-1]) + "|" + pile[-1] for pile in (cards[::2], cards[1::2])]
    cut = chance.randint(0, len(talon))
    recycled = chance.randint(0, 2) * (variant != "klondike_1_vegas")
    return laid_out(variant, columns, " ".join(talon[cut:]), " ".join(talon[:cut]), recycled)


def likeness(position):
    columns = sorted(position.piles[name] for name in position.columns())
    piles = position.piles
    return *columns, piles["stock"], piles["waste"], position.down, position.recycles_left


def plain_verdict(start, limit=300):
    """By trying every legal move. None where there are too many positions."""
    waiting, seen = [start], {likeness(start)}
    while waiting and len(seen) < limit:
        position = waiting.pop()
        if position.won:
            return True
        for move in sorted(position.legal_moves(), key=lambda move: move.endswith("-f")):
            if (key := likeness(following := position.after(move))) not in seen:
                seen.add(key)
                waiting.append(following)
    return None if waiting else False


@cache
def judged_endings(variant):
    positions = (ending(variant, seed) for seed in range(100, 130))
    return [(p, verdict) for p in positions if (verdict := plain_verdict(p)) is not None]


def wandered(position, count, seed):
    chance = random.Random(seed)
    for _ in range(count):
        if moves := position.legal_moves():
            position = position.after(chance.choice(moves))
    return position


def hinted(position, *, followers=False):
    """Each position on the way with its hint, to the end of the game."""
    positions, seen = [position], set()
    while position.can_move():
        key = *position.piles.values(), position.recycles_left, bool(position.recycled)
        assert key not in seen, "a loop"
        seen.add(key)
        advice = finish(hint(positions))
        yield position, advice
        if advice.move is None:
            return
        position = position.after(advice.move)
        if followers:
            position = position.after_moves(position.followers(advice.move, safe_cards=True))
        positions.append(position)


@each_variant
def test_a_listed_deal_has_a_solution_that_replays(variant):
    listed = read_list(variant)
    deals = [deal for deal, mark in enumerate(listed.marks, 1) if mark == "w"]
    for deal in [deals[0], *random.Random(1).sample(deals, 6), deals[-1]]:
        position = opening(variant, deal)
        moves = finish(solution(position, listed.effort)).moves
        assert position.after_moves(moves).won, deal
        assert len(moves) < 250


@each_variant
def test_a_solution_from_the_middle_of_a_game_replays(variant):
    wins = 0
    for deal in range(40, 48):
        position = wandered(opening(variant, deal), deal - 38, deal)
        found = finish(solution(position, 0.02))
        assert position.after_moves(found.moves).won == bool(found.winnable)
        wins += bool(found.winnable)
    assert wins


@each_variant
def test_verdicts_agree_with_a_plain_search(variant):
    cases = judged_endings(variant)
    assert {verdict for _, verdict in cases} == {True, False}
    for position, verdict in cases:
        found = finish(solution(position))
        assert found.winnable is verdict
        assert position.after_moves(found.moves).won is verdict


def test_a_tiny_effort_gives_no_verdict():
    assert finish(solution(opening("klondike_1", 1), 0.00001)) == Solution(None, [])


def test_the_solver_keeps_to_the_passes_that_vegas_allows():
    locked = {"columns": ["KH"], "waste": "JH KC KS QH"}
    assert finish(solution(laid_out("klondike_1", **locked))).winnable
    assert finish(solution(laid_out("klondike_1_vegas", **locked))).winnable is False


@each_variant
def test_a_card_comes_back_from_its_foundation_when_the_win_needs_it(variant):
    position = laid_out(variant, ["JH KH|QH"])
    assert finish(solution(position)).moves[0] in ("fC-t2", "fS-t2")
    assert position.after_moves([advice.move for _, advice in hinted(position)]).won


@each_variant
def test_hints_ignore_the_cards_that_the_player_has_not_seen(variant):
    chance = random.Random(1)
    for position, advice in hinted(opening(variant, 3)):
        unseen = [*position.down, *(() if position.recycled else position.piles["stock"])]
        cards = [*position.cards]
        for key, other in zip(unseen, chance.sample(unseen, len(unseen)), strict=True):
            cards[key] = position.cards[other]
        assert finish(hint([replace(position, cards=tuple(cards))])) == advice


@each_variant
@pytest.mark.parametrize("followers", [False, True])
def test_following_hints_ends_without_a_loop(variant, followers):
    for deal, wander in (1, 0), (2, 15), (4, 120):
        start = wandered(opening(variant, deal), wander, deal)
        for _, advice in hinted(start, followers=followers):
            assert len(advice.reason) < 60


@each_variant
def test_a_hint_that_runs_out_of_budget_neither_loops_nor_calls_the_game_dead(variant, monkeypatch):
    monkeypatch.setattr(hints, "_BUDGET", 3)
    for deal in 5, 6:
        *_, (position, advice) = hinted(opening(variant, deal))
        assert advice != DEAD or not finish(solution(position, 0.1)).winnable


@each_variant
def test_a_live_game_is_never_called_dead(variant):
    for position, alive in judged_endings(variant):
        assert not alive or finish(hint([position])).move


def test_a_game_in_which_cards_only_go_round_is_dead():
    position = laid_out("klondike_1", ["TH QS QC|JH"], stock="KS KC QH KH", recycled=1)
    assert len(position.legal_moves()) > 1
    assert finish(hint([position])) == DEAD


def test_a_stock_that_is_still_unseen_keeps_the_game_alive():
    position = laid_out("klondike_1", ["TH QS QC|JH"], stock="KS KC QH KH")
    assert finish(hint([position])) == Hint("draw", "Draw to see more of the stock.")


def test_the_hint_points_to_the_stock_for_a_card_that_it_remembers():
    position = laid_out("klondike_3", ["JH KH KC|QH"], stock="KD QD KS", recycled=1)
    assert finish(hint([position])) == Hint("draw", "Draw to reach the king of spades.")
