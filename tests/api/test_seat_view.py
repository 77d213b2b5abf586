"""What each seat is shown of Hearts and Spades."""

from dataclasses import replace

import pytest

import ridgeline
from hands import HEARTS, after, behind, dealt, hearts_hand, spades_hand
from ridgeline.api.seat_view import Player, seat_view
from ridgeline.games.hearts import Hearts
from ridgeline.games.spades import Spades
from ridgeline.games.tricks import SEATS


def test_each_seat_is_told_who_takes_a_trick_and_how_its_game_stands():
    game, players = ridgeline.new_game("hearts", 7, target=50), [*map(Player, "ABCD")]

    def shown(field):
        return [seat_view(game.position, seat, players)[field] for seat in SEATS]

    assert shown("taken") == [None] * 4
    while not game.position.tricks:
        game.play(game.legal_moves()[0])
    taker = game.position.trick.leader
    words = [f"{players[taker].name} takes the trick."] * 4
    words[taker] = "You take the trick."
    assert (shown("taken"), shown("status")) == (words, ["playing"] * 4)
    while moves := game.legal_moves():
        game.play(moves[0])
    assert sorted(shown("status")) == ["stuck", "stuck", "stuck", "won"]
    assert shown("status")[0] == game.status


def view(position, seat=0):
    return seat_view(position, seat, [*map(Player, "ABCD")])


def test_a_hand_of_spades_is_explained_from_each_seats_side():
    position = spades_hand((4, 3, 0, 3), (3, 4, 2, 4), bags=(0, 9))
    assert view(position)["sheet"]["workings"] == [
        ("Bid", ["4 + nil", "3 + 3"]),
        ("Tricks taken", ["3 + 2", "4 + 4"]),
        ("Contract", ["−40", "+60"]),
        ("Nil", ["−100", ""]),
        ("New bags", ["+2", "+2"]),
        ("Bag penalty", ["", "−100"]),
    ]
    sheet = view(position, 1)["sheet"]
    assert sheet["heads"] == ["You and D", "C and A"]
    assert sheet["workings"][0] == ("Bid", ["3 + 3", "nil + 4"])
    assert view(position.after("deal"))["sheet"]["workings"] == []


def test_the_workings_leave_out_blank_lines_and_keep_two_nils_apart():
    lines = dict(view(spades_hand((0, 6, 0, 6), (1, 6, 0, 6)))["sheet"]["workings"])
    assert (lines["Nil"], "Bag penalty" in lines) == (["−100, +100", ""], False)


def test_only_spades_has_a_partner_and_digits_that_bid():
    spades, hearts = view(dealt(Spades)), view(dealt(Hearts))
    assert [seat["role"] for seat in spades["seats"]] == ["", "", "Partner", ""]
    assert spades["digits"] == [*"123456789", "nil"]
    assert not any([*hearts["digits"], *(seat["role"] for seat in hearts["seats"])])
    assert not view(behind(100, blind_nil=True), 2)["digits"]


def test_hearts_names_who_shot_the_moon_and_calls_points_points():
    moon = hearts_hand({1: [*HEARTS, "QS"]})
    assert view(moon)["remark"] == "B shot the moon: 26 points to everyone else."
    assert view(moon, 1)["remark"].startswith("You shot the moon")
    plain = view(hearts_hand({0: HEARTS[:1], 1: ["QS"], 3: ["JD"]}, jack=True))
    standings = [seat["standing"] for seat in plain["seats"]]
    assert (plain["remark"], standings) == ("", ["+1 point", "+13 points", "", "−10 points"])


@pytest.mark.parametrize(("hands_played", "passer"), [(0, "D"), (1, "B"), (2, "C")])
def test_the_passer_is_named_until_the_first_trick_is_taken(hands_played, passer):
    position = replace(dealt(Hearts), sheet=((0, 0, 0, 0),) * hands_played)
    assert view(position)["passed"] is None
    position = after(position, *(" ".join(hand[:3]) for hand in position.hands))
    assert view(position)["passed"] == f"Passed to you by {passer}"
    while not position.tricks:
        position = position.after(position.legal_moves()[0])
    assert view(position)["passed"] is None


def test_the_pass_is_no_other_seats_turn_until_one_is_left():
    position, turns = dealt(Hearts), []
    for hand in position.hands:
        turns.append([n for n, seat in enumerate(view(position)["seats"]) if seat["turn"]])
        position = position.after(" ".join(hand[:3]))
    assert turns == [[0], [], [], [3]]


def test_every_seat_is_shown_the_options_that_are_not_at_their_defaults():
    def rules(**options):
        return seat_view(dealt(Spades, **options), 1, [*map(Player, "ABCD")])["rules"]

    assert (rules(), rules(target=200, blind_nil=True)) == ("", "To 200 · Blind nil")
    assert dealt(Hearts, target=50, jack=True).rules_in_force() == ["To 50", "J♦ −10"]
