"""What each seat is shown of Hearts and Spades."""

import random
from dataclasses import replace

import pytest

import ridgeline
from hands import HEARTS, after, behind, dealt, hearts_hand, spades_hand
from ridgeline.api.seat_view import BOT_NAMES, Player, seat_view
from ridgeline.api.seat_view.players import PEOPLE_FACES, faces
from ridgeline.games.hearts import Hearts
from ridgeline.games.spades import Spades
from ridgeline.games.tricks import SEATS, Trick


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
    assert spades["digits"] == {"0": "nil", **{str(bid): str(bid) for bid in range(1, 14)}}
    assert not any([hearts.get("digits"), *(seat["role"] for seat in hearts["seats"])])
    assert not view(behind(100, blind_nil=True), 2).get("digits")


def test_hearts_names_who_shot_the_moon_and_calls_points_points():
    moon = hearts_hand({1: [*HEARTS, "QS"]})
    assert view(moon)["remark"] == "B shot the moon: 26 points to everyone else."
    assert view(moon, 1)["remark"].startswith("You shot the moon")
    assert [seat["standing"] for seat in view(moon)["seats"][:2]] == ["+26 points", "No points"]
    plain = view(hearts_hand({0: HEARTS[:1], 1: ["QS"], 3: ["JD"]}, jack=True))
    standings = [seat["standing"] for seat in plain["seats"]]
    assert (plain["remark"], standings) == (
        "",
        ["+1 point", "+13 points", "No points", "−10 points"],
    )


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

    assert (rules(), rules(target=200, blind_nil=True, nil=0)) == (
        [],
        [
            ("To 200", "The game ends when a side reaches 200."),
            ("No nil", "Nobody may bid nil."),
        ],
    )
    assert dealt(Hearts, target=50, jack=True).rules_in_force() == ["To 50", "J♦ −10"]


def test_a_face_follows_from_the_name_and_no_two_at_a_table_are_the_same():
    def drawn(*names):
        return faces([*map(Player, names)])

    assert drawn(*BOT_NAMES) == [0, 1, 2, 3]
    assert drawn("Ann", "Fir")[0] == drawn("Ash", "ANN")[1]
    assert len({*drawn("Ann", "ann", "ANN", "aNN")}) == len({*drawn(*["Ash"] * 4)}) == 4
    assert {drawn(f"Guest {n}")[0] for n in range(100)} == {*range(4, 4 + PEOPLE_FACES)}


def test_spades_shows_each_sides_bid_tricks_and_bags_as_the_hand_goes():
    def figures(position, seat=0):
        return [[*dict(side["figures"]).values()] for side in view(position, seat)["sides"]]

    start = replace(dealt(Spades), bags=(7, 1, 7, 1))
    assert figures(after(start, "nil")) == [["Nil", "0", "7"], ["–", "0", "1"]]
    tricks = tuple(Trick(0, (), seat) for seat in (0, 1, 1, 1, 2, 3))
    later = replace(after(start, "nil", "1", "4", "1"), tricks=tricks)
    assert figures(later) == figures(later, 1)[::-1] == [["4", "1", "8"], ["2", "4", "3"]]
    alone = view(replace(later, options={**later.options, "partners": False}))
    assert alone["sides"] == []
    assert [seat["bags"] for seat in alone["seats"]] == ["8 bags", "3 bags", "7 bags", "1 bag"]


def test_hearts_shows_whether_hearts_are_broken_and_who_took_the_queen():
    def facts(position, seat=0):
        return [fact["words"] for fact in view(position, seat)["facts"]]

    assert facts(dealt(Hearts)) == ["Hearts are not broken", "Nobody has taken the queen"]
    position = hearts_hand({1: ["QS", "JD"], 2: ["2H"]})
    assert facts(position) == ["Hearts are broken", "B took the queen"]
    assert facts(position, 1)[1] == "You took the queen"
    took = [seat["took"] for seat in view(position, 2)["seats"]]
    assert took == [[], [], [], [("QS", "queen of spades")]]


def test_everyone_sees_where_a_pass_went_and_how_many_cards_each_holds():
    def seats(position, seat):
        return [(one["held"], one["passed"]) for one in view(position, seat)["seats"]]

    hearts = dealt(Hearts)
    hearts = hearts.after(hearts.legal_moves()[0])
    assert seats(hearts, 2) == [(13, None), (13, None), (10, (3, 3)), (13, None)]
    spades = after(dealt(Spades, exchange=True), "nil", "3", "3", "3")
    spades = spades.after(spades.legal_moves()[0])
    assert seats(spades, 1) == [(13, None), (15, None), (13, None), (11, (1, 2))]
    assert view(spades, 2)["prompt"] == "Choose two cards to pass back."


@pytest.mark.parametrize("rules", [Hearts, Spades])
def test_a_view_is_the_same_however_the_other_hands_are_swapped(rules):
    position, chance, offers = dealt(rules, 2), random.Random(2), 0
    while position.waiting():
        if position.waiting()[0] == 0:
            mine, *others = position.hands
            cards = iter(sorted(card for hand in others for card in hand))
            swapped = (tuple(next(cards) for _ in hand) for hand in others)
            assert view(replace(position, hands=(mine, *swapped))) == view(position)
            offers += "rest" in view(position)
        position = position.after(chance.choice(position.legal_moves()))
    assert offers
