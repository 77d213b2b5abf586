"""The events that moves give, and the cheers made from them."""

import random
from dataclasses import replace
from itertools import accumulate, pairwise

import pytest

from known_games import WINNABLE, winning_moves
from ridgeline.cards import RANKS
from ridgeline.games import GAMES
from ridgeline.games.events import (
    CardTurned,
    CardUncovered,
    ColumnCleared,
    PeakCleared,
    StreakEnded,
    SuitCompleted,
)


def steps_of_a_win(name):
    opening = GAMES[name].numbered(WINNABLE[name])
    return [*pairwise(accumulate(winning_moves(name), GAMES[name].after, initial=opening))]


def of_kind(kind, steps):
    return [e for before, now in steps for e in now.events(before) if isinstance(e, kind)]


def laid(name, down=(), **piles):
    opening, cards = GAMES[name].numbered(1), []
    keys = dict.fromkeys(opening.piles, ())
    for pile, text in piles.items():
        keys[pile] = tuple(range(len(cards), len(cards) + len(text.split())))
        cards += text.split()
    return replace(opening, cards=tuple(cards), piles=keys, down=frozenset(map(cards.index, down)))


def face_up(position):
    piles = [pile for pile in position.table()["piles"] if pile["zone"] == "board"]
    return {card["key"]: card.get("card") for pile in piles for card in pile["cards"]}


@pytest.mark.parametrize("name", ["tripeaks", "ridge", "klondike", "freecell", "spider"])
def test_a_card_turns_just_when_the_table_shows_it_and_no_event_names_a_hidden_card(name):
    chance, now, uncovered = random.Random(1), GAMES[name].numbered(3), 0
    for _ in range(80):
        if not now.can_move():
            break
        before, now = now, now.after(chance.choice(now.legal_moves()))
        was, shown, events = face_up(before), face_up(now), now.events(before)
        turned = {key for key, card in was.items() if not card and shown.get(key)}
        assert {e.key for e in events if isinstance(e, CardTurned)} == turned
        for event in events:
            if isinstance(event, CardTurned | CardUncovered):
                assert shown[event.key] == event.card
                uncovered += 1
    assert uncovered


def test_a_win_at_tripeaks_clears_three_peaks_and_cheers_each():
    steps = steps_of_a_win("tripeaks")
    assert of_kind(PeakCleared, steps) == [PeakCleared(1), PeakCleared(2), PeakCleared(3)]
    cheers = [cheer for before, now in steps if (cheer := now.cheer(before))]
    assert cheers == ["First peak!", "Second peak!", "Last peak!"]


def test_a_win_at_ridge_clears_each_column_once():
    cleared = of_kind(ColumnCleared, steps_of_a_win("ridge"))
    assert sorted(event.column for event in cleared) == [*range(1, 8)]


@pytest.mark.parametrize("name", ["tripeaks", "ridge"])
def test_every_streak_ends_once_with_a_draw_or_the_win(name):
    streaks = [len(run.split()) for run in " ".join(winning_moves(name)).split("draw")]
    assert of_kind(StreakEnded, steps_of_a_win(name)) == [StreakEnded(n) for n in streaks if n]


def test_the_last_card_of_a_suit_and_of_a_column_gives_both_events_and_no_cheer():
    before = laid("freecell", t3="KH", t4="KS", fH=" ".join(r + "H" for r in RANKS[:12]))
    now = before.after("t3-f")
    assert ({*now.events(before)}, now.cheer(before)) == (
        {ColumnCleared(3), SuitCompleted("H")},
        None,
    )


def test_spider_names_only_the_suit_that_has_just_left_and_cheers_it():
    def run(suit):
        return " ".join(rank + suit for rank in RANKS[::-1])

    before = laid("spider", ["5D"], f=run("S"), t1="5D " + run("H")[:-3], t2="9C AH")
    now = before.after("t2-t1")
    assert [e for e in now.events(before) if not isinstance(e, CardUncovered)] == [
        CardTurned(13, "5D"),
        SuitCompleted("H"),
    ]
    assert now.cheer(before) == "A whole suit!"
