"""Klondike, FreeCell and Spider at the table."""

import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

import ridgeline
from geometry import boxes
from inputs import PAD, Keyboard, Pad
from known_games import DATA, played
from player import PHONE, PHONE_SIDEWAYS
from ridgeline.api.game_view import view

WINS = json.loads((DATA / "wins.json").read_text())
HITS = """keys => keys.map((key) => {
  const { x, y, width } = document.querySelector(`[data-key="${key}"]`).getBoundingClientRect();
  return Number(document.elementFromPoint(x + width / 2, y + 2)?.dataset.key);
})"""


TOPS = """selectors => selectors.map((selector) => {
  const { x, y, width } = document.querySelector(selector).getBoundingClientRect();
  return [x + width / 2, y + 3];
})"""


def offered(game, move):
    """The card that a move lifts, as the view has it, and the pile where it lands."""
    lifted, place = game.position.pointer(move)
    cards = (card for pile in view(game)["piles"] for card in pile["cards"])
    return next(card for card in cards if card["key"] == lifted["card"]), place["pile"]


def by_pointer(player, game, move):
    """A tap where that is the move, and otherwise a drag."""
    if move == "draw":
        return player.play("draw")
    mouse, (card, pile) = player.page.mouse, offered(game, move)
    ends = [f'.board [data-key="{card["key"]}"]', f'[data-pile="{pile}"]']
    start, end = player.page.evaluate(TOPS, ends)
    if card.get("move") == move:
        return mouse.click(*start)
    return drag(player, start, end)


def by_keys(keys):
    def play(player, game, move):
        if move == "draw":
            return keys.push("X")
        card, pile = offered(game, move)
        player.key(card["key"]).focus()
        keys.push("A")
        for direction in (["Right"] * 9 + ["Up"] + ["Left"] * 12 + ["Down"]) * 2:
            at = player.page.evaluate(
                "document.querySelector('.place:focus')?.parentElement.dataset.pile"
            )
            if at in (None, pile):
                return at and keys.push("A")
            keys.push(direction)
        pytest.fail(f"the focus never reached {pile}")

    return play


def play_out(player, game, moves, by):
    """Until the game is won, which its last cards see to by themselves."""
    for move in moves:
        if game.status != "won":
            by(player, game, move)
            player.caught_up()
            game.play(move)
            for follower in game.position.followers(move, safe_cards=False):
                game.follow(follower)
    game.clock = player.save(game.deal.rules.id)["clock"]
    return player.shows(game)


def dealt(player, win, start=0):
    game = played(win["game"], win["deal"], win["moves"][:start], **win["options"])
    player.visit("/").choose("Move safe cards to the foundations").open_saved(game)
    return game


@pytest.mark.parametrize("win", WINS, ids=lambda win: f"{win['game']} {win['options']}")
def test_a_deal_is_won_by_tapping_and_dragging_under_every_option(new_player, win):
    """Each game's first deal is played whole, and the others from near their end."""
    start = 0 if win is next(w for w in WINS if w["game"] == win["game"]) else len(win["moves"]) - 6
    player = new_player(viewport=PHONE)
    while (
        game := played(win["game"], win["deal"], win["moves"][:start], **win["options"])
    ).position.followers("draw", safe_cards=False):
        start -= 5
    game = dealt(player, win, start)
    play_out(player, game, win["moves"][start:], by_pointer).says("You won!")
    assert player.tally(win["game"])["Wins"] == "1"


@pytest.mark.parametrize(
    ("name", "controls"), [("klondike", Pad), ("freecell", Keyboard), ("spider", Keyboard)]
)
def test_keys_and_controllers_pick_and_place(new_player, name, controls):
    win, player = next(win for win in WINS if win["game"] == name), new_player(script=PAD)
    game, keys = dealt(player, win), controls(player)
    if controls is Pad:
        keys.plug()
    play_out(player, game, win["moves"][:20], by_keys(keys))


def test_escape_puts_a_card_back_and_a_refused_drop_says_why(player):
    game = played("freecell", 617, [])
    player.open("freecell", 617).target("JD").focus()
    player.page.keyboard.press("Enter")
    expect(player.page.locator(".place")).to_have_count(4)
    player.page.keyboard.press("Escape")
    expect(player.target("JD")).to_be_focused()
    player.target("JD").drag_to(player.target("6C"))
    player.says("Build down by one rank").shows(game)


def test_a_covered_card_shows_its_pips_only_while_the_card_on_it_is_lifted(player):
    player.open("freecell", 617).target("JD").focus()
    beneath = player.page.locator('.card:has(+ [data-card="JD"]) .pips')
    for key, opacity in (("Enter", "1"), ("Escape", "0")):
        player.page.keyboard.press(key)
        expect(beneath).to_have_css("opacity", opacity)


def test_a_tap_on_a_hinted_card_goes_where_the_hint_says(player):
    game = played("freecell", 617, [])
    player.visit("/").choose("Move safe cards to the foundations").switch_to("freecell", 617)
    for _ in range(6):
        move = ridgeline.hint(game)
        expect(player.press("Hint").page.locator(".pointed")).to_have_count(1)
        player.page.mouse.click(*player.strip(offered(game, move)[0]["key"]))
        game.play(move)
        player.shows(game)


def test_closing_while_the_game_finishes_itself_records_one_win(new_player):
    win, player = next(win for win in WINS if win["game"] == "freecell"), new_player(motion=True)
    game = played("freecell", win["deal"], [])
    for move in win["moves"]:
        if game.position.after(move).followers(move, safe_cards=False):
            break
        game.play(move)
    by_pointer(player.open_saved(game).still(), game, move)
    expect(player.page.locator("[data-status]")).to_have_attribute("data-status", "won")
    assert [result["won"] for result in player.reload().says("You won!").stored("results")] == [
        True
    ]


def drag(player, start, *stops):
    mouse = player.page.mouse
    mouse.move(*start)
    mouse.down()
    for stop in stops:
        mouse.move(*stop, steps=2)
    mouse.up()
    return player.caught_up()


def test_a_card_that_is_dragged_away_and_back_stays_without_a_word(new_player):
    player = new_player(viewport=PHONE).open("klondike", 3)
    x, y = player.centre("7C")
    drag(player, (x, y), (x, y + 90), (x, y)).shows(played("klondike", 3, []))
    expect(player.page.locator(".toast")).to_have_count(0)


def test_a_number_key_makes_the_hinted_move_from_its_column(player):
    game, differed = played("spider", 1, []), 0
    player.open("spider", 1)
    while differed < 3:
        move = ridgeline.hint(game)
        expect(player.press("Hint").page.locator(".pointed")).to_have_count(1)
        column = move.partition("-")[0]
        if move != "draw":
            top = next(p for p in view(game)["piles"] if p["id"] == column)["cards"][-1]
            differed += top.get("move") != move
        player.page.keyboard.press("d" if move == "draw" else column[-1])
        game.play(move)
        player.shows(game)


@pytest.mark.parametrize(("key", "moves"), [("Space", 1), ("own", 0), ("other", 1), ("d", 0)])
def test_with_a_card_in_hand_keys_move_no_other_card(player, key, moves):
    game = played("spider", 1, [])
    piles = view(game)["piles"]
    home, card = next(
        (pile["id"], card)
        for pile in piles
        for card in pile["cards"]
        if len(card.get("targets", [])) > 1
    )
    goal = card["targets"][key == "other"]
    player.open("spider", 1).key(card["key"]).focus()
    player.page.keyboard.press("Enter")
    player.page.keyboard.press({"own": home[-1], "other": goal[-1]}.get(key, key))
    player.shows(played("spider", 1, [f"{home}-{goal}"] * moves))
    expect(player.page.locator(".held")).to_have_count(int(key == "d"))


def with_a_tall_column(player, name, down, up):
    """Whatever is asked, the answer is this table. Returns the moves that are asked for."""
    game, keys, moves = played(name, 1, []), range(down + up), []
    piles = {
        pile: tuple(k for k in held if k not in keys) for pile, held in game.position.piles.items()
    }
    save = game.save()
    game.positions = [
        replace(game.position, piles={**piles, "t4": tuple(keys)}, down=frozenset(range(down)))
    ]

    def answer(route):
        moves.extend(filter(None, [route.request.post_data_json.get("move")]))
        route.fulfill(json={"save": save, "view": view(game)})

    player.page.route("**/api/play", answer)
    player.open(name)
    return moves


def test_a_crowded_column_spreads_when_touched_and_its_cards_can_then_be_moved(new_player):
    player = new_player(viewport={"width": 844, "height": 340}, has_touch=True)
    page, keys = player.page, [*range(5, 31)]
    moves, ranks = with_a_tall_column(player, "spider", 5, 26), '[data-pile="t4"] .rank'
    closed = boxes(player, ranks)
    assert page.evaluate(HITS, keys) == keys

    def spread(key):
        """Each time by another card, since a double tap counts once."""
        page.touchscreen.tap(*player.strip(key))
        assert min(rank["height"] for rank in boxes(player, ranks)) >= 20

    spread(10)
    assert page.evaluate(HITS, keys) == keys
    assert all(card["bottom"] <= 340 for card in boxes(player, '[data-pile="t4"] .card'))
    page.touchscreen.tap(*player.centre("draw"))
    assert boxes(player.caught_up(), ranks) == closed
    spread(15)
    page.keyboard.press("Escape")
    assert boxes(player, ranks) == closed
    spread(20)
    x, y = player.strip(30)
    drag(player, (x, y), (x, y - 80), (x, y))
    assert (moves, boxes(player, ranks)) == ([], closed)
    (first,) = boxes(player, '[data-pile="t1"]')
    spread(25)
    drag(player, player.strip(30), (first["x"] + first["width"] / 2, first["y"] + 30))
    assert moves == ["t4-t1"]


@pytest.mark.parametrize(
    ("size", "axis", "side"),
    [({"width": 320, "height": 568}, "x", "right"), (PHONE_SIDEWAYS, "y", "bottom")],
)
def test_the_draw_three_fan_shows_each_rank_and_suit_whole(new_player, size, axis, side):
    """At full scale, since cards snap to the screen's pixels and only one is allowed for."""
    player = new_player(viewport=size, device_scale_factor=1)
    player.open("klondike", 2147483028, draw=3).play("draw")
    assert player.cards("waste") == ["TD", "QC", "QD"]
    player.page.evaluate("document.fonts.ready")
    for card, cover in [("TD", "QC"), ("QC", "QD")]:
        edge = player.target(cover).bounding_box()[axis]
        marks = boxes(player, f'[data-card="{card}"] :is(.rank, .corner)')
        assert max(mark[side] for mark in marks) <= edge + 1


def test_the_bar_under_a_foundation_fills_as_it_is_built(player):
    win = next(win for win in WINS if win["game"] == "klondike")
    game = played("klondike", win["deal"], win["moves"][:40], **win["options"])
    homes = [pile for pile in view(game)["piles"] if pile.get("home")]
    assert {bool(pile["cards"]) for pile in homes} == {False, True}
    player.open_saved(game)
    for pile in homes:
        ledge = player.page.locator(f'[data-pile="{pile["id"]}"] > .ledge')
        filled = ledge.evaluate("ledge => parseFloat(getComputedStyle(ledge).backgroundSize)")
        assert filled == pytest.approx(100 * len(pile["cards"]) / 13, abs=0.01)


@pytest.mark.parametrize("size", [PHONE, PHONE_SIDEWAYS])
def test_the_outline_of_the_waste_is_as_large_as_its_fan(new_player, size):
    player = new_player(viewport=size).open("klondike", 2147483028, draw=3).play("draw")
    (outline,) = boxes(player, '[data-pile="waste"] > .pile-outline')
    (top,) = boxes(player, '[data-card="QD"]')
    for side in ("right", "bottom"):
        assert outline[side] == pytest.approx(top[side], abs=1)
