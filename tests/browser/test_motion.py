"""Animation and sound, and that neither ever holds up or loses a move."""

import random

import pytest
from playwright.sync_api import expect

from known_games import PERFECT, played, step, winning_moves
from player import PHONE, PHONE_SIDEWAYS
from servers import until

WATCH = """
window.animated = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (frames, options) {
  animated.push({ name: this.className, frames: JSON.stringify(frames), ...options });
  return animate.call(this, frames, options);
};
window.pitches = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) {
  pitches.push(this.frequency.value);
  start.call(this, when);
};
window.buzzes = 0;
navigator.vibrate = () => ++buzzes;
"""
# A bounce that never ends by itself, so that a test can't be too slow to interrupt it.
ENDLESS_BOUNCE = """const play = Element.prototype.animate;
Element.prototype.animate = function (frames, options) {
  return play.call(this, frames, this.closest(".bounce") ? 1e7 : options);
};"""
PLACES = """cards => cards.map((card) => {
  const { x, y, width } = card.getBoundingClientRect();
  return [x, y, width].map(Math.round);
}).sort()"""


def animated(player):
    return player.page.evaluate("animated.splice(0)")


def places(player):
    return player.still().page.locator(".board .card").evaluate_all(PLACES)


def test_the_deal_goes_card_by_card_at_the_chosen_speed(new_player):
    def last_delay():
        delays = [one["delay"] for one in animated(player) if one["name"].startswith("card")]
        assert len(set(delays)) == len(delays) == 29
        return max(delays)

    player = new_player(motion=True, script=WATCH).open("tripeaks", 1)
    normal = last_delay()
    player.choose("Animation: Fast").open("tripeaks", 2)
    assert last_delay() < normal * 0.7


def test_with_reduced_motion_nothing_moves(new_player):
    cards, moves = PERFECT["tripeaks"]["cards"], PERFECT["tripeaks"]["moves"]
    player = new_player(script=WATCH).open("tripeaks", cards=cards).play("9C", moves[0])
    player.open_saved(played("tripeaks", cards, moves[:-3])).play(*moves[-3:])
    assert animated(player.says("You won!")) == []


def test_a_refused_card_shakes_and_the_reason_is_given(new_player):
    player = new_player(motion=True, script=WATCH).open("tripeaks", 1).still()
    animated(player)
    player.play("9D").says("Only a 3 or a 5 goes on a 4.")
    assert [one["frames"][:12] for one in animated(player)] == ['{"translate"']


def test_a_card_sets_off_before_the_core_has_answered(new_player):
    player = new_player(motion=True).open("tripeaks", 1).still()
    held, waste = [], player.centre("4H")
    player.page.route("**/api/play", lambda route: held.append(route))  # noqa: PLW0108
    player.target("3C").click()
    until(lambda: abs(player.centre("3C")[1] - waste[1]) < 2 and held)
    expect(player.page.locator("[data-score]")).to_have_text("0")
    held[0].continue_()
    player.shows(played("tripeaks", 1, ["3C"]))


def test_points_float_a_peak_is_celebrated_and_the_cards_bounce_to_the_end_card(new_player):
    *moves, last = winning_moves("tripeaks")
    player = new_player(motion=True, script=WATCH).open_saved(played("tripeaks", 2, moves))
    names = [one["name"] for one in animated(player.play(last).says("First win"))]
    assert {"flourish points", "flourish spark", "flourish cheer"} <= set(names)
    assert names.count("card") > 20
    expect(player.page.locator(".bounce")).to_have_count(0)


@pytest.mark.parametrize("interruption", ["key", "click", "rotation"])
def test_any_input_or_a_rotation_ends_the_bounce_and_the_win_shows_once(new_player, interruption):
    *moves, last = winning_moves("tripeaks")
    player = new_player(motion=True, viewport=PHONE, script=ENDLESS_BOUNCE)
    player.open_saved(played("tripeaks", 2, moves)).play(last)
    expect(player.page.locator(".bounce .card").first).to_be_attached()
    {
        "key": lambda: player.page.keyboard.press("n"),
        "click": lambda: player.page.mouse.click(200, 200),
        "rotation": lambda: player.page.set_viewport_size(PHONE_SIDEWAYS),
    }[interruption]()
    expect(player.page.get_by_role("heading", name="You won!")).to_have_count(1)
    expect(player.page.locator(".bounce")).to_have_count(0)
    assert player.tally("tripeaks")["Wins"] == "1"


def test_rotating_in_the_middle_of_the_deal_and_of_a_move_ends_as_a_fresh_page_does(new_player):
    player = new_player(motion=True, viewport=PHONE).open("tripeaks", 1)
    player.page.keyboard.type("6d")
    player.page.set_viewport_size(PHONE_SIDEWAYS)
    player.shows(played("tripeaks", 1, ["3C", "draw"]))
    until(lambda: player.target("9D").bounding_box()["width"] > 50)
    assert places(player) == places(player.reload())


def test_after_100_rapid_inputs_every_card_shows_once_and_the_screen_matches(new_player):
    chance, game, keys = random.Random(5), played("tripeaks", 3, []), []
    while len(keys) < 100:
        key = chance.choice("1234567890ddduuuu")
        slots = game.position.digits()
        digit = (int(key) + 9) % 10 if key.isdigit() else None
        if digit is None or digit < len(slots):
            move = {"d": "draw", "u": "undo"}.get(key) or game.deal.cards[slots[digit]]
            if move in game.legal_moves() or (move == "undo" and game.moves_made):
                step(game, move)
        keys.append(key)
    player = new_player(motion=True, viewport=PHONE).open("tripeaks", 3)
    player.page.evaluate(
        "keys => keys.forEach((key) => dispatchEvent(new KeyboardEvent('keydown', { key })))", keys
    )
    assert [move for move, _ in player.shows(game).save("tripeaks")["log"]] == [
        m for m, _ in game.log
    ]
    assert len(places(player)) == 52
    assert places(player) == places(player.reload())


def test_wild_tapping_leaves_the_screen_as_the_save_says(new_player):
    player, chance = new_player(motion=True, viewport=PHONE).open("tripeaks", 3), random.Random(8)
    for _ in range(120):
        player.page.mouse.click(chance.uniform(5, 385), chance.uniform(250, 470))
        if chance.random() < 0.15:
            player.page.keyboard.press(chance.choice("ddu"))
    log = [move for move, _ in player.caught_up().save("tripeaks")["log"]]
    assert len(log) > 12
    player.shows(played("tripeaks", 3, log))
    assert places(player) == places(player.reload())


def test_two_quick_taps_on_the_stock_draw_twice_and_neither_zoom_nor_select(new_player):
    player = new_player(motion=True, viewport=PHONE, has_touch=True, is_mobile=True)
    x, y = player.open("tripeaks", 1).centre("draw")
    session = player.context.new_cdp_session(player.page)
    session.send(
        "Input.synthesizeTapGesture", {"x": x, "y": y, "tapCount": 2, "gestureSourceType": "touch"}
    )
    player.shows(played("tripeaks", 1, ["draw", "draw"]))
    player.page.mouse.dblclick(x, y)
    player.shows(played("tripeaks", 1, ["draw"] * 4))
    assert player.page.evaluate("[visualViewport.scale, String(getSelection())]") == [1, ""]


def test_the_pitch_climbs_with_the_streak_until_muted(new_player):
    cards, moves = PERFECT["tripeaks"]["cards"], PERFECT["tripeaks"]["moves"]
    player = new_player(script=WATCH).open("tripeaks", cards=cards).play(*moves[:6])
    pitches = player.page.evaluate("pitches")
    assert (len(pitches), pitches) == (6, sorted(set(pitches)))
    player.press("Mute").play(moves[6]).choose("Vibration").play(moves[7])
    assert player.page.evaluate("[pitches.length, buzzes]") == [6, 7]
