"""The solver of deals with unknown and gone cards."""

from dataclasses import replace
from functools import cache
from itertools import permutations

import pytest

import ridgeline
from ridgeline.cards import GONE, UNKNOWN, rank_of
from ridgeline.coach.partial import exploring
from ridgeline.coach.partial.advice import advise, prospect
from ridgeline.coach.partial.deal import PartialDeal
from ridgeline.coach.partial.goals import SCORE_LIMIT, Clear, Rank, Score, goal_from
from ridgeline.coach.task import finish
from solver_player import as_dealt, follow


@pytest.fixture(autouse=True)
def few_samples(monkeypatch):
    """More samples save restarts, but nothing here depends on them."""
    monkeypatch.setattr(exploring, "_VOTING_BUDGET", 200_000)


def opening(name, deal, **options):
    return ridgeline.new_game(name, deal, **options).position


def late(name, deal, left, stock, **options):
    """The first cards of the tableau and the last of the stock, with the rest gone."""
    whole = opening(name, deal, **options)
    there = {*range(left), *whole.waste, *whole.stock[-stock:]}
    cards = tuple(card if at in there else GONE for at, card in enumerate(whole.cards))
    return PartialDeal(type(whole), whole.options, cards)


def hidden(deal, *places):
    cards = (UNKNOWN if at in places else card for at, card in enumerate(deal.cards))
    return replace(deal, cards=tuple(cards))


def ends(position):
    """Every position that play can reach, by a plain search."""
    found, waiting = {}, [position]
    while waiting:
        at = waiting.pop()
        key = at.left, at.draws, rank_of(at.top), at.streak, at.untimed_score
        if key not in found:
            found[key] = at
            waiting += map(at.after, at.legal_moves())
    return found.values()


@pytest.mark.parametrize(
    ("name", "deal", "options", "stock_known"),
    [
        *[("tripeaks", deal, {}, True) for deal in (1, 2, 3, 4, 5, 6)],
        ("tripeaks", 7, {}, False),
        ("tripeaks", 3, {"layout": "diamonds"}, True),
        ("ridge", 1, {"wrap": True}, False),
    ],
)
def test_a_player_who_follows_it_wins_just_the_winnable_deals(name, deal, options, stock_known):
    game = ridgeline.new_game(name, deal, **options)
    played = follow(game.position, Clear(), stock_known=stock_known)
    assert played.end.won == ridgeline.solve(game).winnable
    said = {(a.restarted or a.here).reachable for a in played.answers}
    assert said - {None} == {played.end.won}


def test_a_deal_that_cannot_be_won_is_said_to_be_impossible():
    deal = next(
        n for n in range(1, 200) if not ridgeline.solve(ridgeline.new_game("tripeaks", n)).winnable
    )
    last = follow(opening("tripeaks", deal), Clear()).answers[-1]
    assert ((last.restarted or last.here).reachable, last.restart) == (False, False)


def test_the_moves_stop_at_the_first_card_that_turns_up():
    table = opening("tripeaks", 7)
    advice = finish(advise(as_dealt(table), Clear()))
    before, after = table.after_moves(advice.moves[:-1]), table.after_moves(advice.moves)
    assert not before.cards_turned(table)
    assert sorted(advice.look) == after.cards_turned(table) != []


@pytest.mark.parametrize("scoring", ["streak", "arcade"])
@pytest.mark.parametrize("number", range(1, 9))
def test_each_goal_gets_what_a_plain_search_finds(scoring, number):
    deal = late("tripeaks", number, 13, 7, scoring=scoring)
    every = ends(deal.position)
    top, wins = max(at.untimed_score for at in every), [at for at in every if at.won]

    def end(goal):
        advice = finish(advise(deal, goal, may_restart=False))
        return deal.position.after_moves(advice.moves), advice

    at, advice = end(Score())
    assert (at.won, at.untimed_score) == (bool(wins), max(e.untimed_score for e in wins or every))
    assert advice.without_win == (top if top > at.untimed_score else None)
    at, advice = end(Score(top))
    assert (at.untimed_score, advice.here.reachable) == (top, True)
    assert end(Score(top + 1))[1].here.reachable is False
    assert end(Clear())[0].cards_left == min(at.cards_left for at in every)
    for goal in map(Rank, range(13)):
        assert goal.played(end(goal)[0]) == max(map(goal.played, every))


def test_ridges_best_score_is_the_best_possible():
    game = ridgeline.new_game("ridge", 2)
    deal = PartialDeal(type(game.position), game.position.options, game.position.cards)
    moves = finish(advise(deal, Score())).moves
    assert game.position.after_moves(moves).untimed_score == ridgeline.best_score(game)


def test_following_it_for_the_best_score_ends_on_the_best_possible():
    game = ridgeline.new_game("tripeaks", 1, layout="diamonds")
    assert follow(game.position, Score()).end.untimed_score == ridgeline.best_score(game)


def test_a_verdict_is_given_just_where_every_arrangement_agrees():
    @cache
    def winnable(name, cards):
        return ridgeline.solve(ridgeline.new_game(name, " ".join(cards))).winnable

    verdicts, places = set(), (1, 20, 30)
    for number in range(1, 41):
        whole = opening("tripeaks", number, layout="three-peaks")
        outcomes = set()
        for order in permutations(places):
            cards = [*whole.cards]
            for place, source in zip(places, order, strict=True):
                cards[place] = whole.cards[source]
            outcomes.add(winnable("tripeaks", tuple(cards)))
        deal = hidden(PartialDeal(type(whole), whole.options, whole.cards), *places)
        verdict = finish(prospect(deal, Clear())).reachable
        assert verdict == (outcomes.pop() if len(outcomes) == 1 else None)
        verdicts.add(verdict)
    assert verdicts >= {True, None}


def test_a_win_is_impossible_if_no_unknown_card_could_help():
    deal = hidden(late("ridge", 1, 30, 2), *range(12))
    assert deal.most_arrangements() > 10**9
    assert finish(prospect(deal, Clear())).reachable is False


def test_a_restart_brings_gone_cards_back_unknown():
    again = late("tripeaks", 1, 9, 3).restarted()
    assert [at for at, card in enumerate(again.cards) if card != UNKNOWN] == [*range(9), 49, 50, 51]


@pytest.mark.parametrize(
    ("text", "goal"),
    [("Clear", Clear()), ("score: 1,500", Score(1500)), ("rank:10", Rank(9)), ("rank:k", Rank(12))],
)
def test_goals_are_read_as_typed(text, goal):
    assert goal_from(text, opening("tripeaks", 1)) == goal


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("win", "not a goal"),
        ("rank:", "not a rank"),
        ("rank:23", "not a rank"),
        ("score:-1", "from 1 to"),
        (f"score:{SCORE_LIMIT + 1}", "from 1 to"),
    ],
)
def test_a_wrong_goal_is_refused_with_the_cause(text, cause):
    with pytest.raises(ridgeline.BadInput, match=cause):
        goal_from(text, opening("tripeaks", 1))
