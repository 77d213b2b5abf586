"""Undo, saves and the tally under any mix of what a player can do."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

import ridgeline
from device import Device, ask, new_id
from known_games import WINNABLE, winning_moves
from ridgeline.profile.settings import OPTIONS, Settings

games = st.sampled_from(["tripeaks", "ridge"])
deals = st.integers(1, 2**31 - 1)
# A number chooses among the legal moves.
steps = st.lists(st.integers(0, 5) | st.just("undo"), min_size=10, max_size=120)


def take(game, choice):
    """Make the step if it can be made, and say whether it was."""
    if choice == "undo" and game.moves_made and not game.final:
        game.undo()
    elif choice != "undo" and (legal := game.legal_moves()):
        game.play(legal[choice % len(legal)])
    else:
        return False
    return True


def recomputed(save):
    """Score, moves and longest streak from the log alone, by the rules' table."""
    cards, peaks = save["cards"].split(), save["game"] == "tripeaks"
    score, line = 0, []  # each: the move, what it changed the score by, the streak after it
    for move, _ in save["log"]:
        streak = line[-1][2] if line else 0
        if move == "undo":
            score = max(0, score - line.pop()[1] - 5 * peaks)
            continue
        if move == "draw":
            streak, points = 0, -min(5, score) * peaks
        else:
            streak += 1
            points = streak if peaks else 10
            if peaks and move in cards[:3]:
                points += (15, 15, 30)[sum(earlier[0] in cards[:3] for earlier in line)]
        score += points
        line.append((move, points, streak))
    draws = sum(entry[0] == "draw" for entry in line)
    if not peaks and len(line) - draws == 35:
        score += 150 + 20 * (16 - draws)
    return score, len(line), max((entry[2] for entry in line), default=0)


@given(games, deals, steps)
def test_every_figure_at_the_end_equals_one_recomputed_from_the_log(name, deal, choices):
    game = ridgeline.new_game(name, deal)
    for count, choice in enumerate(choices):
        take(game, choice)
        game.set_clock(count * 700)
        if count % 7 == 0:
            game = ridgeline.load(game.save())
    while take(game, 0):
        pass
    shown = ask("open", game=name, save=game.save(), id=new_id(), seed=1, today="2026-03-01")[
        "view"
    ]
    score, moves, streak = recomputed(json.loads(game.save()))
    facts = dict(shown["end"]["facts"])
    assert shown["score"] == sum(points for _, points in shown["end"]["lines"]) == score
    assert (int(facts["Moves"]), int(facts.get("Longest streak", 0))) == (moves, streak)


@given(games, deals, steps)
def test_coming_back_to_a_position_never_raises_the_score(name, deal, choices):
    game, scores = ridgeline.new_game(name, deal), {(): 0}
    for choice in choices:
        take(game, choice)
        assert 0 <= game.score <= scores.setdefault(tuple(game.moves_made), game.score)


@given(games, deals, steps)
def test_undo_restores_the_table_all_the_way_back(name, deal, choices):
    game = ridgeline.new_game(name, deal)
    tables = [game.position.table()]
    for choice in choices[:15]:
        if choice != "undo" and take(game, choice):
            tables.append(game.position.table())
    for table in reversed(tables[:-1]):
        game = ridgeline.load(game.save())
        game.undo()
        assert game.position.table() == table


acts = st.sampled_from(["win", "move", "undo", "restart", "new", "reload", "copy", "stale tab"])


@settings(max_examples=60)
@given(games, st.lists(acts, min_size=4, max_size=16))
def test_no_order_of_events_counts_a_deal_twice(name, script):
    device, touched, won = Device(name), set(), set()
    device.open(WINNABLE[name])
    copy = device.saves[name]
    for act in script:
        if act == "win":
            device.open(WINNABLE[name])
            while device.view["canUndo"]:
                device.play("undo")
            device.play(*winning_moves(name))
            won.add(device.view["id"])
        elif act in ("move", "undo"):
            device.play("draw" if act == "move" else "undo")
        elif act == "copy":
            copy = device.saves[name]
        elif act == "stale tab":  # worse than any real tab, whose write would be refused
            device.send("new")
            device.saves[name] = copy
            device.open()
        else:
            device.send("open" if act == "reload" else act)
        if device.view["atStake"] or device.view["final"]:
            touched.add(device.view["id"])
    device.send("new")
    tally = device.tally()
    assert (int(tally["Deals"]), int(tally["Wins"])) == (len(touched), len(won))
    assert device.summary in (None, device.rebuilt())


changes = st.sampled_from([(key, v) for key, option in OPTIONS.items() for v in option.choices][:8])


@given(st.lists(st.lists(changes, max_size=5), min_size=3, max_size=3))
def test_settings_merge_alike_in_any_order_and_any_number_of_times(histories):
    records = []
    for device, history in enumerate(histories):
        records.append(Settings())
        for now, (key, value) in enumerate(history):
            records[-1] = records[-1].changed(key, value, f"{device:016x}", now % 3)
    a, b, c = records
    assert a.merged(b).merged(c) == c.merged(a.merged(a)).merged(b) == b.merged(c).merged(a)
