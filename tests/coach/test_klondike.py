"""The solver and the hint of Klondike, held against the real rules."""

import random
from dataclasses import replace
from functools import cache

import pytest

from ridgeline.cards import DECK, RANKS, SUITS
from ridgeline.coach.answers import Hint, Solution
from ridgeline.coach.klondike import hint, hints, solution
from ridgeline.coach.klondike.blocked import EasierGame
from ridgeline.coach.klondike.space import Space, each, is_won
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


def crowded(variant, seed):
    """The upper half of the deck in all seven columns, so that gaps and holders are scarce."""
    chance = random.Random(seed)
    cards = [rank + suit for suit in SUITS for rank in RANKS[-chance.randint(4, 7) :]]
    cards.sort(key=lambda card: -RANKS.index(card[0]) - 10 * chance.random())
    talon = [cards.pop(chance.randrange(len(cards))) for _ in range(chance.randint(1, 7))]
    piles = [[card] for card in cards[:7]]
    for card in cards[7:]:
        piles[min(chance.randrange(7), chance.randrange(7))].insert(0, card)
    columns = [" ".join(pile[:-1]) + "|" + pile[-1] for pile in piles]
    cut = chance.randint(0, len(talon))
    return laid_out(variant, columns, " ".join(talon[cut:]), " ".join(talon[:cut]))


def unpruned_verdict(position):
    """By trying every legal step, which reaches larger positions than `plain_verdict` can."""
    space = Space(position)
    waiting, seen = [space.start], {space.start}
    while waiting and not is_won(waiting[-1]):
        state = waiting.pop()
        building, homing = space.legal(state)
        for step in [*each(building), *(-card for card in each(homing))]:
            if (following := space.after(state, step)) not in seen:
                seen.add(following)
                waiting.append(following)
    return bool(waiting)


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
        key = *position.piles.values(), position.down, position.recycles_left, position.recycled > 0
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
        moves = finish(solution(position)).moves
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


@each_variant
def test_pruning_changes_no_verdict(variant):
    verdicts = set()
    for seed in range(150):
        position = crowded(variant, seed)
        found = finish(solution(position))
        assert found.winnable is unpruned_verdict(position), seed
        assert position.after_moves(found.moves).won is found.winnable
        verdicts.add(found.winnable)
    assert verdicts == {True, False}


@each_variant
def test_no_position_on_the_way_to_a_win_is_lost_in_the_easier_game(variant):
    position = opening(variant, read_list(variant).marks.index("w") + 1)
    for move in finish(solution(position)).moves:
        space = Space(position)
        easier = EasierGame(space)
        assert not finish(easier.loses(easier.tops(space.start), 10_000))
        position = position.after(move)
    assert position.won


@pytest.mark.parametrize(
    ("variant", "deal"),
    [("klondike_1", 12), ("klondike_3", 5), ("klondike_3", 173)],
    ids=["by its columns", "by the first cards of its stock", "in draw one too"],
)
def test_a_blocked_deal_is_proved_lost_without_trying_every_position(variant, deal):
    assert finish(solution(opening(variant, deal), 0.2)).winnable is False


def test_a_win_is_found_past_many_positions_with_the_same_bases():
    position = opening("klondike_1", 54)
    assert position.after_moves(finish(solution(position)).moves).won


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


def test_in_draw_three_the_hint_sees_the_whole_stock_before_it_chooses():
    layout = {"columns": ["JH KH KC|QH"], "stock": "KD QD", "waste": "KS"}
    first_pass = finish(hint([laid_out("klondike_3", **layout)]))
    assert first_pass == Hint("draw", "Draw to see more of the stock.")
    assert finish(hint([laid_out("klondike_3", **layout, recycled=1)])).move != "draw"


def test_in_draw_three_the_hint_gives_true_reasons_on_its_way_to_a_win():
    reasons = set()
    for position, advice in hinted(opening("klondike_3", 1)):
        following = position.after(advice.move)
        facts = {
            "Turns up a card.": following.down < position.down,
            "Builds up a foundation.": advice.move.endswith("-f"),
            "Brings a card from the waste into play.": advice.move.startswith("waste-"),
        }
        assert facts.get(advice.reason, True)
        reasons.add(advice.reason)
    assert following.won
    assert reasons >= {"Turns up a card.", "Brings a card from the waste into play."}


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
