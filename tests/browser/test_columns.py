"""Klondike, FreeCell and Spider at the table."""

import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

import ridgeline
from inputs import PAD, Keyboard, Pad
from lines import DATA, played
from player import PHONE
from ridgeline.play.handle import handle
from ridgeline.play.view import view
from tour import seat

WINS = json.loads((DATA / "wins.json").read_text())
HITS = """keys => keys.map((key) => {
  const { x, y, width } = document.querySelector(`[data-key="${key}"]`).getBoundingClientRect();
  return Number(document.elementFromPoint(x + width / 2, y + 2)?.dataset.key);
})"""


def offered(game, move):
    """The card that a move lifts, as the view has it, and the pile where it lands."""
    lifted, place = game.position.pointer(move)
    cards = (card for pile in view(game)["piles"] for card in pile["cards"])
    return next(card for card in cards if card["key"] == lifted["card"]), place["pile"]


def by_pointer(player, game, move):
    """A tap where that is the move, and otherwise a drag."""
    mouse = player.page.mouse
    if move == "draw":
        return mouse.click(*player.centre("draw"))
    card, pile = offered(game, move)
    mouse.move(*player.strip(card["key"]))
    mouse.down()
    if card.get("move") != move:
        box = player.page.locator(f'[data-pile="{pile}"]').bounding_box()
        mouse.move(box["x"] + box["width"] / 2, box["y"] + 3, steps=2)
    return mouse.up()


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
    seat(player.visit("/").choose("Send safe cards home"), game)
    return game


@pytest.mark.parametrize("win", WINS, ids=lambda win: f"{win['game']} {win['options']}")
def test_a_deal_is_won_by_tapping_and_dragging_under_every_option(new_player, win):
    """Each game's first deal is played whole, and the others from near their end."""
    start = (
        0 if win is next(w for w in WINS if w["game"] == win["game"]) else len(win["moves"]) - 12
    )
    player = new_player(viewport=PHONE)
    while (
        game := played(win["game"], win["deal"], win["moves"][:start], **win["options"])
    ).position.followers("draw", safe_cards=False):
        start -= 5
    game = dealt(player, win, start)
    play_out(player, game, win["moves"][start:], by_pointer).says("You won!")
    assert player.reload().tally(win["game"])["Wins"] == "1"


@pytest.mark.parametrize(
    ("name", "hands"), [("klondike", Pad), ("freecell", Keyboard), ("spider", Keyboard)]
)
def test_keys_and_controllers_pick_and_place(new_player, name, hands):
    win, player = next(win for win in WINS if win["game"] == name), new_player(script=PAD)
    game, keys = dealt(player, win), hands(player)
    if hands is Pad:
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
    player.visit("/").choose("Send safe cards home").open("freecell", 617)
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
    by_pointer(seat(player.visit("/").says("Play"), game).still(), game, move)
    expect(player.page.locator("[data-status]")).to_have_attribute("data-status", "won")
    assert [result["won"] for result in player.reload().says("You won!").stored("results")] == [
        True
    ]


@pytest.mark.parametrize(("name", "down", "up"), [("klondike", 6, 13), ("spider", 5, 25)])
def test_every_card_of_the_tallest_column_can_be_reached_on_a_small_phone(
    new_player, name, down, up
):
    game, keys = played(name, 1, []), range(down + up)
    piles = {
        pile: tuple(k for k in held if k not in keys) for pile, held in game.position.piles.items()
    }
    reply = handle({"op": "open", "game": name, "save": game.save()})
    game.positions = [
        replace(game.position, piles={**piles, "t4": tuple(keys)}, down=frozenset(range(down)))
    ]
    player = new_player(viewport={"width": 667, "height": 375})
    player.page.route(
        "**/api/play", lambda route: route.fulfill(json={**reply, "view": view(game)})
    )
    assert player.open(name).page.evaluate(HITS, [*keys][down:]) == [*keys][down:]
    box = player.key(keys[-1]).bounding_box()
    assert box["y"] + box["height"] <= 375
