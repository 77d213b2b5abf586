"""The review as the page asks for it: the solver's findings, the graph, and each step."""

import random
from functools import cache

import pytest

import ridgeline
from device import Device, ask, think
from known_games import WINNABLE, played, winning_moves
from ridgeline.api.review_graph import summed_up
from ridgeline.cards import name_of
from ridgeline.coach import coaches, decisions
from ridgeline.coach.task import finish


def ended(name, deal, moves, **options):
    game = played(name, deal, moves, **options)
    game.open_review()
    return game.save()


def random_moves(name, deal, most=80):
    chance, game = random.Random(deal), ridgeline.new_game(name, deal)
    while (legal := game.legal_moves()) and len(game.moves_made) < most:
        game.play(chance.choice(legal[:-1] or legal))
    return game.moves_made


def graphs(save):
    """Each reply, as the page gets them."""
    replies = [think("graph", save=save, known=[])]
    while not replies[-1]["summary"]:
        replies.append(think("graph", save=save, known=replies[-1]["known"]))
    return replies


def at_step(op, save, at):
    review = think("review", save=save)
    return think(op, save=save, at=at, win=review["win"], lostAt=review["lostAt"])


@cache
def careless_game():
    """Some random play, and then draws past every card that could be played."""
    moves = random_moves("tripeaks", 3, most=8)
    moves += ["draw"] * (23 - moves.count("draw"))
    save = ended("tripeaks", 3, moves)
    return moves, save, graphs(save)


@pytest.mark.parametrize("name", WINNABLE)
def test_the_review_finds_the_very_move_that_let_the_win_go(name):
    found = 0
    for deal in range(1, 13):
        moves = random_moves(name, deal)
        review = think("review", save=ended(name, deal, moves))
        kept, lost_at = review["kept"], review["lostAt"]
        assert ridgeline.solve(played(name, deal, [])).winnable == (kept is not None)
        if kept is not None:
            assert review["win"][:kept] == moves[:kept]
            assert played(name, deal, review["win"]).status == "won"
        if lost_at:
            assert lost_at == kept + 1
            assert ridgeline.solve(played(name, deal, moves[:lost_at])).winnable is False
            found += 1
    assert found > 1


def test_giving_up_a_live_deal_is_no_mistake():
    review = think("review", save=ended("tripeaks", 2, winning_moves("tripeaks")[:5]))
    assert (review["kept"], review["lostAt"]) == (5, None)
    assert "When you stopped, you could still win" in review["findings"][1]


def test_the_graph_comes_in_parts_that_later_ones_only_add_to():
    moves, _save, replies = careless_game()
    whole = [step["chance"] for step in replies[-1]["steps"]]
    assert (len(replies) > 3, len(whole)) == (True, len(moves) + 1)
    for reply in replies:
        assert [step["chance"] for step in reply["steps"]] == whole[: len(reply["steps"])]


def test_the_worst_decisions_are_marked_summed_up_and_have_a_better_move():
    moves, save, (*_, graph) = careless_game()
    costs = [step["cost"] for step in graph["steps"]]
    assert [costs[at] for at in graph["worst"]] == sorted(costs, reverse=True)[:3]
    assert f"move {graph['worst'][0] + 1}" in graph["summary"]
    for at in graph["worst"]:
        game, advice = played("tripeaks", 3, moves[:at]), at_step("advice", save, at)
        better, reason = ridgeline.hint(game), think("hint", save=game.save())["say"]
        assert (advice["better"], advice["point"]) == (True, game.position.pointer(better))
        assert advice["say"] == f"Better: {game.position.instruction(better)}. {reason}"


def test_a_star_is_the_reason_for_another_move_only_if_the_player_missed_it():
    def advice_after(count):
        device = Device()
        device.today = "2026-12-30"
        device.send("open", link={"daily": "today"}, replace=True)
        for _ in range(count):
            device.play(ridgeline.load(device.saves["tripeaks"]).legal_moves()[0])
        warning = device.view["reviewWarning"]
        device.send("reviewed")
        return warning, at_step("advice", device.saves["tripeaks"], 5)["say"]

    warning, missed = advice_after(5)
    assert "9 of clubs. Earns a star" in missed
    assert "stars" not in warning
    warning, earned = advice_after(6)
    assert earned.startswith("Better: play the 9 of clubs.")
    assert "star" not in earned
    assert "You keep your stars." in warning


def test_only_a_move_that_shows_a_card_involves_luck():
    moves = winning_moves("ridge")
    steps = graphs(ended("ridge", WINNABLE["ridge"], moves))[-1]["steps"]
    assert {move for move, step in zip(moves, steps, strict=False) if step["luck"]} == {"draw"}
    assert steps[-1]["chance"] == 100


def test_the_graph_does_not_depend_on_cards_that_the_player_never_saw():
    cards = [*ridgeline.new_game("tripeaks", 3).deal.cards]
    swapped = [*cards[-3:], *cards[3:-3], *cards[:3]]
    one, other = (ended("tripeaks", " ".join(deck), ["draw"] * 3) for deck in (cards, swapped))
    assert graphs(one)[-1]["steps"] == graphs(other)[-1]["steps"]


@pytest.mark.parametrize(
    ("best", "chosen", "hinted", "costly"),
    [
        (0.52, 0.40, "3C", True),
        (0.52, 0.49, "3C", False),
        (0.10, 0.07, "3C", True),
        (0.015, 0.0, "3C", False),
        (0.52, 0.40, "draw", False),
    ],
)
def test_neither_a_small_difference_nor_the_hints_own_move_is_blamed(
    monkeypatch, best, chosen, hinted, costly
):
    def answer(value):
        yield 1.0
        return value

    monkeypatch.setattr(decisions, "move_chances", lambda _: answer({"3C": best, "draw": chosen}))
    monkeypatch.setattr(coaches, "hint", lambda *_: answer(coaches.Hint(hinted, "")))
    position = played("tripeaks", 1, []).position
    assert finish(decisions.weighed(position, "draw"))["costly"] is costly


@pytest.mark.parametrize(
    ("end", "steps", "begins"),
    [
        ("won", [(60, 0, 40), (100, 0, 0)], "You won, and none"),
        ("won", [(60, 20, 60), (100, 0, 0)], "You won, although move 1 cut your chance from 60%"),
        ("playing", [(60, 0, -9), (51, 0, 0)], "You stopped with a chance of 51%, and no"),
        ("playing", [(60, 9, 0), (51, 0, 0)], "You stopped with a chance of 51%, after move 1"),
        ("stuck", [(60, 0, -60), (0, 0, 0)], "The cards fell badly"),
        ("stuck", [(9, 0, -9), (0, 0, 0)], "No decision cost much: your chance was never above 9%"),
        ("stuck", [(60, 40, -20), (0, 0, 0)], "Your decisions cost more"),
        ("stuck", [(60, 20, -40), (0, 0, 0)], "Bad luck cost more"),
    ],
)
def test_the_sentence_weighs_decisions_against_luck(end, steps, begins):
    moves = {"won": winning_moves("tripeaks"), "playing": ["draw"], "stuck": ["draw"] * 23}[end]
    game = played("tripeaks", 2, moves)
    while end == "stuck" and game.legal_moves():
        game.play(game.legal_moves()[0])
    shown = [dict(zip(("chance", "cost", "luck"), step, strict=True)) for step in steps]
    assert summed_up(game, shown, winnable=True).startswith(begins)


def test_a_deal_that_cannot_be_won_blames_nobody_and_has_no_winning_moves():
    deal = next(n for n in range(1, 9) if not ridgeline.solve(played("ridge", n, [])).winnable)
    save = ended("ridge", deal, ["draw"] * 3)
    assert graphs(save)[-1]["summary"].startswith("This deal can't be won")
    assert at_step("winFrom", save, 1) == {"sequence": None, "note": "No win was left from there."}


def test_winning_moves_start_at_the_step_or_else_at_the_last_that_had_a_win():
    moves, save, _graphs = careless_game()
    kept = think("review", save=save)["kept"]
    for at in (0, kept - 1, kept, kept + 1, len(moves)):
        found = at_step("winFrom", save, at)
        win, start = found["sequence"]["moves"], found["sequence"]["start"]
        assert (start, win[:start]) == (min(at, kept), moves[:start])
        assert played("tripeaks", 3, win).status == "won"
        assert (f"start at move {kept + 1}" in found["note"]) == (at > kept)


def test_freecell_names_the_move_that_lost_and_one_that_is_proved_to_win():
    game = ridgeline.new_game("freecell", 1)
    while legal := game.legal_moves():
        game.play(min(legal, key=lambda move: len(game.position.after(move).legal_moves())))
        assert len(game.moves_made) < 40
    save = ended("freecell", 1, game.moves_made)
    review = think("review", save=save)
    kept = review["kept"]
    assert (review["lostAt"], ask("recap", save=save)["hasGraph"]) == (kept + 1, False)
    assert review["findings"][1].startswith(f"You lost it at move {kept + 1}, ")
    advice = at_step("advice", save, kept)
    assert advice["better"]
    assert advice["point"] == game.positions[kept].pointer(review["win"][kept])
    assert played("freecell", 1, review["win"]).status == "won"


def test_a_solitaire_without_a_solver_can_still_be_stepped_through(monkeypatch):
    monkeypatch.delitem(coaches.COACHES, "ridge")
    save = ended("ridge", 1, ["draw"])
    recap = ask("recap", save=save)
    assert (recap["own"]["moves"], recap["hasSolver"], recap["hasGraph"]) == (
        ["draw"],
        False,
        False,
    )
    assert "no solver" in think("review", save=save)["findings"][0]
    assert think("par", save=save)["sequence"] is None
    assert "no graph" in think("graph", save=save, known=[])["error"]["message"]


def test_each_step_of_a_replay_shows_that_position_and_points_to_the_next_move():
    moves, save = winning_moves("tripeaks"), played("tripeaks", 2, []).save()
    for at, move in enumerate(moves):
        step, game = ask("replay", save=save, moves=moves, at=at), played("tripeaks", 2, moves[:at])
        assert (step["view"]["piles"], step["view"]["score"]) == (
            game.position.table()["piles"],
            game.score,
        )
        assert step["point"][0] == (
            {"pile": "stock"} if move == "draw" else {"card": game.deal.cards.index(move)}
        )
    assert "error" in ask("replay", save=save, moves=["KS"], at=0)
    said = [ask("replay", save=save, moves=[move], at=0)["say"] for move in ("draw", moves[0])]
    assert said == ["Move 1: draw.", f"Move 1: play the {name_of(moves[0])}."]


@pytest.mark.parametrize("name", ["tripeaks", "ridge", "klondike", "freecell", "spider"])
def test_the_switch_shows_every_hidden_card_and_only_until_it_is_off(name):
    save, cards = ended(name, 1, []), ridgeline.new_game(name, 1).deal.cards
    plain = ask("replay", save=save, moves=[], at=0)
    step = ask("replay", save=save, moves=[], at=0, showHidden=True)
    on_table = [card for pile in step["view"]["piles"] for card in pile["cards"] if "card" in card]
    in_piles = [card for pile in step["piles"] for card in pile["cards"]]
    assert all(name_of(card) in pile["label"] for pile in step["piles"] for card in pile["cards"])
    assert sorted([*(card["card"] for card in on_table), *in_piles]) == sorted(cards)
    assert all(card["card"] == cards[card["key"]] for card in on_table)
    assert ask("recap", save=save)["hidesCards"] == bool(in_piles) == (name != "freecell")
    assert ask("replay", save=save, moves=[], at=0) == plain


@pytest.mark.parametrize("name", ["tripeaks", "klondike"])
def test_the_stock_is_shown_in_the_order_drawn(name):
    step = ask("replay", save=ended(name, 1, []), moves=[], at=0, showHidden=True)
    table = played(name, 1, ["draw"]).position.table()
    (waste,) = (pile for pile in table["piles"] if pile["id"] == "waste")
    assert step["piles"][0]["cards"][0] == waste["cards"][-1]["card"]


def test_a_deal_in_play_gives_nothing_away():
    asked = {"save": played("tripeaks", 2, ["draw"]).save(), "at": 0, "known": [], "moves": []}
    replies = [think(op, **asked) for op in ("review", "graph", "advice", "winFrom", "par")]
    for reply in [*replies, ask("replay", **asked, showHidden=True)]:
        assert reply["error"]["message"] == "A deal is reviewed once it is over."


def test_a_step_or_a_graph_beyond_the_deal_is_refused():
    save, step = ended("tripeaks", 2, ["draw"]), {"chance": 1, "chosen": 1, "costly": False}
    assert "error" in think("advice", save=save, at=2)
    assert "error" in think("advice", save=ended("freecell", 1, []), at=0, lostAt=1, win=["KS"])
    assert "longer than the deal" in think("graph", save=save, known=[step] * 3)["error"]["message"]
