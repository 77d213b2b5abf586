"""Hearts and Spades in the page: with friends in four browsers, and against bots."""

import json
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

import ridgeline
from inputs import PAD, Pad
from player import PHONE, SLOW_PLAYBACK
from ridgeline.cards import shuffled
from ridgeline.coach import bots
from ridgeline.coach.task import finish
from room_clients import QUICK, always_deal, lift_message_limit
from servers import Server, until

# Presses whatever the table offers, so that a whole game takes no trip through the test.
PLAY_ON = """() => {
  window.playing = setInterval(() => {
    if (!document.querySelector('[data-busy="false"]')) return;
    const all = (selector) => [...document.querySelectorAll(selector)];
    const offers = all('.offers button, [data-phase="scored"] .panel button');
    if (all(".chosen").length < 3) all('[aria-pressed="false"][data-card]')[0]?.click();
    if (offers[0]?.ariaDisabled !== "true") offers[0]?.click();
    all("[data-legal]").at(-1)?.click();
  }, 80);
}"""
SOCKETS = """window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(address) { super(address); sockets.push(this); }
};"""


@pytest.fixture
def rooms(monkeypatch):
    lift_message_limit(monkeypatch)
    # With these cards and the tests' way of playing, Hearts is over in two hands.
    always_deal(monkeypatch, shuffled(25))
    with Server(pace=replace(QUICK, scores=60)) as running:
        yield running


def nickname(player, name):
    player.page.get_by_label("Nickname").fill(name)
    player.page.keyboard.press("Enter")
    return player


def holds(player, count):
    expect(player.page.locator('[data-pile="hand"] [data-card]')).to_have_count(count)
    return player.cards("hand")


def open_hand(player, game, bid="3"):
    if game == "spades":
        return player.press(bid)
    for card in holds(player, 13)[:3]:
        player.target(card).click()
    return player.press("Pass left")


def play_a_trick(players):
    for _ in range(4):
        mover = until(
            lambda: next((p for p in players if p.page.locator("[data-legal]").count()), None)
        )
        left = len(mover.cards("hand"))
        mover.page.locator("[data-legal]").first.click()
        holds(mover, left - 1)


@pytest.mark.parametrize(("game", "target"), [("hearts", "50"), ("spades", "200")])
def test_four_browsers_finish_a_game_through_a_reload_a_lost_connection_and_a_restart(
    new_player, rooms, game, target
):
    players = first, *guests = [
        new_player(url=rooms.url, viewport=PHONE, script=SOCKETS) for _ in range(4)
    ]
    nickname(first.visit(f"/{game}").press("Play with friends"), "<i>Host</i>")
    code = (
        first.says("works only on this computer")
        .page.locator("[data-code]")
        .get_attribute("data-code")
    )
    expect(first.page.get_by_role("img", name="QR code")).to_be_visible()
    guests[0].visit(f"/{game}").press("Enter a code").fill(Code=f" {code.lower()} ")
    for number, guest in enumerate(guests):
        nickname(guest.visit(f"/join/{code}") if number else guest, f"Guest {number}").says(
            "<i>Host</i>"
        )
    first.says("Guest 2").press("House rules", target).close_dialogs().press("Start")
    for number, player in enumerate(players):
        open_hand(player, game, "13" if number % 2 else "1")  # which loses Spades in one hand
    play_a_trick(players)

    hands = [holds(player, 12) for player in players]
    assert len({card for hand in hands for card in hand}) == 48
    guests[0].page.reload()
    guests[1].page.evaluate("sockets.at(-1).close()")
    first.press("React", "Well played!"), guests[2].says("Well played!")
    rooms.stop()
    first.says("Connecting to the table")
    rooms.start()
    for player in players:
        expect(player.page.locator(".trick-table")).to_be_visible()
        expect(player.page.locator(".connecting")).to_have_count(0)
    assert [holds(player, 12) for player in players] == hands
    play_a_trick(players)

    for player in players:
        player.page.evaluate(PLAY_ON)
    for player in players:
        expect(player.button("Rematch")).to_be_visible(timeout=240_000)
    wins = [until(lambda p=p: p.stored("results"))[0]["won"] for p in players]
    assert sum(wins) == {"hearts": 1, "spades": 2}[game]
    assert first.reload().tally(game)["Games"] == "1"
    first.press("Rematch").says("Invite your friends").says("reading scores")
    guests[2].says("Another player is ready for a rematch").page.reload()
    guests[2].says("Total").press("Rematch").says("Invite your friends")
    first.press("Start")
    holds(guests[0].says("Total").press("Join the game"), 13)
    for player in players:
        player.errors[:] = [error for error in player.errors if "WebSocket connection" not in error]


def test_a_wrong_code_says_so(player):
    player.visit("/join/aaaa").says("There is no table AAAA")


def test_a_bad_link_says_so_and_leaves_the_game_in_progress(player):
    hand = holds(player.visit("/hearts?deal=1"), 13)
    player.visit("/hearts?deal=0").says("There is no deal").press("Open Hearts")
    assert holds(player, 13) == hand


def test_a_game_against_bots_saves_itself_and_plays_offline(new_player):
    player = new_player(worker=True, service_workers="allow", viewport=PHONE)
    player.visit("/hearts").ready_for_offline().context.set_offline(True)
    open_hand(player.visit("/hearts").on_engine("local").press("Play now"), "hearts")
    player.page.locator("[data-legal]").first.click()
    hand = holds(player.caught_up(), 12)
    assert holds(player.reload(), 12) == hand
    # The worker's bots are the strong ones, and choose as they do here.
    game = ridgeline.load(json.dumps(player.save("hearts")))
    for position, move in zip(game.positions, game.moves_made, strict=False):
        seat = position.waiting()[0]
        assert seat == 0 or move == finish(bots.move_for(position, seat))
    player.press("Menu", "New game", "New game")
    assert until(lambda: player.stored("results"))[0]["game"] == "hearts"


def test_an_illegal_card_says_why_and_a_card_can_be_dragged_to_the_middle(player):
    open_hand(player.visit("/spades?deal=1"), "spades").says("Your lead.")
    player.page.locator(".barred").first.click(force=True)
    player.says("No spade is led until one has been played.")
    player.page.locator("[data-legal]").first.drag_to(player.page.locator(".middle"))
    holds(player, 12)
    expect(player.caught_up().press("Last trick").page.locator(".last-trick")).to_contain_text(
        "took it"
    )


@pytest.mark.parametrize("by", ["tap", "digit"])
def test_input_while_the_bots_cards_are_being_shown_only_skips_ahead(new_player, by):
    player = new_player(motion=True).open("spades", 5).press("4").says("Your lead.").caught_up()
    player.page.evaluate(SLOW_PLAYBACK)
    player.target("AH").click()
    player.says("Waiting for Ash")
    until(lambda: not player.stored("deals", "spades")["view"]["botsTurn"])

    def play():
        player.target("4C").click() if by == "tap" else player.page.keyboard.press("1")

    play()
    expect(player.caught_up().page.locator(".prompt")).to_contain_text("Your")
    assert "4C" in holds(player, 12)
    play()
    assert "4C" not in holds(player, 11)


@pytest.mark.parametrize(
    ("keys", "standing"), [("4", "0 of 4"), ("0", "Nil"), ("10", "0 of 10"), ("1", "0 of 1")]
)
def test_digits_bid(player, keys, standing):
    player.open("spades", 5).says("How many").page.keyboard.type(keys)
    expect(player.page.locator('[data-seat="0"] .so-far')).to_have_text(standing)


def test_a_number_that_is_no_bid_bids_nothing(player):
    player.open("spades", 5).says("How many").page.keyboard.type("14")
    player.says("not one of your bids").page.keyboard.type("13")
    expect(player.page.locator('[data-seat="0"] .so-far')).to_have_text("0 of 13")


def test_a_nil_bidder_passes_two_cards_and_gets_two_back(new_player):
    player = new_player(motion=True).open_saved(ridgeline.new_game("spades", 5, exchange=True))
    player.press("Nil").says("Choose two cards").caught_up().page.keyboard.type("12")
    player.press("Pass").says("Passed to you by Birch").caught_up().still()
    expect(player.page.locator(".received")).to_have_count(2)
    expect(player.page.locator(".trick-cards .card")).to_have_count(13)
    expect(player.page.locator('[data-seat="2"] .fan i')).to_have_count(13)


# Seat 0 is dealt every spade.
ALL_TRUMPS = tuple(rank + suit for rank in "23456789TJQKA" for suit in "SHDC")


@pytest.mark.parametrize("against", ["bots", "friends"])
def test_one_tap_plays_the_rest_when_it_is_certain(new_player, rooms, monkeypatch, against):
    player = new_player(url=rooms.url)
    if against == "bots":
        player.open_saved(ridgeline.new_game("spades", " ".join(ALL_TRUMPS)))
    else:
        always_deal(monkeypatch, ALL_TRUMPS)
        nickname(player.visit("/spades").press("Play with friends"), "Ann")
        player.says("Invite your friends").press("Start")
    player.press("13").says("You take all the other tricks.").press("Play the rest")
    player.says("The hand is over").press("Next hand").says("How many").caught_up()
    holds(player, 13)


def test_the_cards_received_are_marked_and_their_passer_named(player):
    dealt = holds(player.open("hearts", 1), 13)
    open_hand(player, "hearts").says("Passed to you by Cedar").caught_up()
    marked = player.page.locator(".received").evaluate_all("all => all.map((c) => c.dataset.card)")
    assert marked == [card for card in holds(player, 13) if card not in dealt]


def test_a_hand_is_played_by_controller_and_by_keys(new_player):
    player = new_player(script=PAD).visit("/hearts?deal=1")
    holds(player, 13)
    pad = Pad(player).plug()
    for name in ["Up"] + ["Down"] * 2 + ["A", "Right", "A", "Right", "A", "X"]:
        if name != "Down" or not player.page.locator("[data-card]:focus").count():
            pad.push(name)
    expect(player.page.get_by_role("log")).to_contain_text(re.compile("You got the|played the"))
    for left in range(12, -1, -1):
        expect(player.page.locator("[data-legal]").first).to_be_visible()
        player.page.keyboard.press("1")
        holds(player, left)
    player.says("The hand is over").page.keyboard.press("Space")
    player.says("pass right")
