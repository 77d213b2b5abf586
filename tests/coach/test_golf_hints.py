"""The hint is fair, legal and truthful."""

import random
import re
from dataclasses import replace
from functools import cache

import pytest

import ridgeline
from golf_boards import BOARDS, drawn, shipped
from known_games import WINNABLE, losing_moves, played, winning_moves
from ridgeline.cards import DECK, RANK_NAMES, rank_of
from ridgeline.coach.answers import Hint
from ridgeline.coach.coaches import hint
from ridgeline.coach.golf import features
from ridgeline.coach.golf.observation import Observation
from ridgeline.coach.golf.outlook import UNITS, network_name, network_of
from ridgeline.coach.golf.reasons import reason
from ridgeline.coach.task import finish
from ridgeline.games.golf import Slot, column_slots, next_ranks
from ridgeline.games.ridge import Ridge

each_game = pytest.mark.parametrize("name", ["tripeaks", "ridge"])
DEALS = range(1, 6)

EXTREME_DRAWINGS = {
    "one card": "#",
    "one row": "# " * 13,
    "one column": "#\n" * 10,
    "widest": ("# " * 13 + "\n") * 3 + " #" * 12,
    "deepest": " # # # # #\n# # # # #\n" * 4 + " # # # # #\n# # # # # #",
    "pyramid": "\n".join(" " * (9 - cards) + "# " * cards for cards in range(1, 10)),
}


def own_game(slots, *, face_up=False, wraps=True):
    """A Golf with its own slots, which no drawing need allow, and no peaks that pay."""

    class Own(Ridge):
        @classmethod
        def golf_rules_for(cls, options):
            usual = super().golf_rules_for(options)
            return replace(usual, slots=slots, open=face_up, next_ranks=next_ranks(wraps=wraps))

    return lambda deal: Own.dealt((usual := shipped("ridge")(deal)).cards, usual.options)


EVERY_BOARD = {
    **BOARDS,
    **{name: drawn(drawing) for name, drawing in EXTREME_DRAWINGS.items()},
    **{f"{name}, face up": drawn(drawing, True) for name, drawing in EXTREME_DRAWINGS.items()},
    "arcade": shipped("tripeaks", scoring="arcade"),
    "closed columns": own_game(column_slots(6, 3), wraps=False),
    "51 in a column": own_game(column_slots(1, 51), face_up=True),
    "one on four": own_game(
        (*(Slot(x, 0, (4,), "below") for x in range(4)), Slot(1.5, 1, (), "on top"))
    ),
}
each_board = pytest.mark.parametrize("board", EVERY_BOARD)


def hint_at(position):
    return finish(hint([position]))


@cache
def followed(name, deal):
    """The game after following every hint, and each position on the way with its hint."""
    game, steps = ridgeline.new_game(name, deal), []
    while (found := hint_at(game.position)).move:
        steps.append((game.position, found))
        game.play(found.move)
    return game, steps


def hinted(name, deals=DEALS):
    return [step for deal in deals for step in followed(name, deal)[1]]


@cache
def hinted_on(board):
    """Each position of one deal with its hint."""
    position, steps = EVERY_BOARD[board](1), []
    while (found := hint_at(position)).move:
        steps.append((position, found))
        position = position.after(found.move)
    return steps


def played_at_random(board):
    chance, position = random.Random(1), EVERY_BOARD[board](2)
    while moves := position.legal_moves():
        yield position
        position = position.after(chance.choice(plays(position) or moves))


def plays(position):
    return [move for move in position.legal_moves() if move != "draw"]


def face_up(position):
    return {position.cards[slot] for slot in position.left if position.shows(slot)}


def can_run(position, length, known):
    """Whether this many of the `known` cards play in a row."""
    return not length or any(
        can_run(position.after(card), length - 1, known)
        for card in plays(position)
        if card in known
    )


def rearranged(position, chance):
    hidden = [*(slot for slot in position.left if not position.shows(slot)), *position.stock]
    cards = list(position.cards)
    for place, other in zip(hidden, chance.sample(hidden, len(hidden)), strict=True):
        cards[place] = position.cards[other]
    return replace(position, cards=tuple(cards))


@each_board
def test_rearranging_the_hidden_cards_never_changes_the_hint(board):
    chance = random.Random(1)
    choices = [step for step in hinted_on(board) if plays(step[0])] or hinted_on(board)
    for position, found in choices[::3]:
        assert hint_at(rearranged(position, chance)) == found
    for position, _found in hinted_on(board):
        assert Observation.of(rearranged(position, chance)) == Observation.of(position)


@each_game
def test_following_hints_ends_in_a_win_or_with_no_moves(name):
    for deal in DEALS:
        assert followed(name, deal)[0].status in ("won", "stuck")


@each_game
def test_there_is_no_hint_without_a_legal_move(name):
    for deal, moves in (1, losing_moves(name)), (WINNABLE[name], winning_moves(name)):
        assert hint_at(played(name, deal, moves).position) == Hint(None, "No moves left.")


@each_game
def test_the_hint_points_to_the_stock_when_nothing_plays(name):
    found = {found for position, found in hinted(name) if not plays(position)}
    assert found == {Hint("draw", "No card fits, so draw.")}


@each_game
def test_the_hint_clears_more_cards_than_playing_the_first_that_fits(name):
    hasty = 0
    for deal in DEALS:
        game = ridgeline.new_game(name, deal)
        while moves := game.legal_moves():
            game.play(moves[0])
        hasty += len(game.position.left)
    assert sum(len(followed(name, deal)[0].position.left) for deal in DEALS) < hasty


@pytest.mark.parametrize(
    ("name", "last"),
    # The waste shows a 7. In Ridge the 8 plays too, but only a 6 leads through every card.
    [("tripeaks", ["6C", "8C", "7C"]), ("ridge", ["8C", "6C", "7C", "5C", "6D", "9C"])],
)
def test_the_hint_takes_a_win_that_the_face_up_cards_allow(name, last):
    opening = ridgeline.new_game(name, 1).position
    size = len(opening.golf_rules.slots)
    cards = [*last, *(card for card in DECK if card not in (*last, "7D"))]
    cards.insert(size, "7D")
    left, waste = frozenset(range(len(last))), tuple(range(len(last), size + 1))
    position = replace(opening, cards=tuple(cards), left=left, waste=waste)
    for _ in last:
        position = position.after(hint_at(position).move)
    assert position.won


def is_true(reason, position, move):
    after, known = position.after(move), face_up(position)
    turned = len(face_up(after) - known)
    freed = {*after.free_slots()} - {*position.free_slots()}

    def names(cards):
        return {RANK_NAMES[rank_of(card)] for card in cards}

    if move == "draw":
        passed = re.fullmatch(r"Draw: the (.+) may be worth more later\.", reason)
        if passed:
            return {*passed[1].split(" and the ")} == names(plays(position))
        return reason == "No card fits, so draw." and not plays(position)
    if run := re.fullmatch(r"Starts a streak of (\d+)\.", reason):
        return not position.streak and can_run(after, int(run[1]) - 1, known)
    if run := re.fullmatch(r"Keeps the streak going: (\d+) more can follow\.", reason):
        return position.streak and can_run(after, int(run[1]), known)
    if run := re.fullmatch(r"Wins: the last (\d+) cards play in a row\.", reason):
        return int(run[1]) == len(position.left) and can_run(after, len(after.left), known)
    if card := re.fullmatch(r"Frees the (.+) under it\.", reason):
        return {*card[1].split(" and the ")} == names(
            {position.cards[slot] for slot in freed} & known
        )
    if cards := re.fullmatch(r"Turns up (\d+) cards\.", reason):
        return int(cards[1]) == turned
    slot, slots = position.cards.index(move), position.golf_rules.slots
    beneath = [other for other in after.left if slot in slots[other].under]
    in_columns = position.id == "ridge" and slots[-1].where != "on top"
    return {
        "Clears the last card.": after.won,
        "Turns up a card.": turned == 1,
        "Turns up two cards.": turned == 2,
        "Clears a column.": in_columns and all(slots[s].x != slots[slot].x for s in after.left),
        "Clears a peak.": not in_columns and not beneath,
        "Brings a face-down card closer to turning up.": not all(map(after.shows, beneath)),
        "Brings a covered card closer to being free.": any(map(after.shows, beneath)),
    }[reason]


@each_board
def test_every_reason_is_short_and_true(board):
    for position, found in hinted_on(board):
        assert len(found.reason) < 60
        assert is_true(found.reason, position, found.move), found


@each_board
def test_the_reason_for_any_single_play_is_true(board):
    for position in played_at_random(board):
        for card in plays(position):
            said = reason(Observation.of(position), (position.cards.index(card),), position.streak)
            assert is_true(said, position, card), said


def test_a_deal_built_to_branch_gets_its_hint_in_few_steps():
    # Its opening has more than 60,000 runs.
    typed = """JC TS 8C 9D 8H 9H 8D  9C 7S 7H 5C 7D 7C 5D  6D 6H 6S 6C 4H 5S 5H
        3H 3S 4S 4D 3C 3D 4C  AS AD 2S 2H 2C 2D AH  AC"""
    dealt = typed.split()
    cards = (*dealt, *(card for card in DECK if card not in dealt))
    progress = [*hint([Ridge.dealt(cards, BOARDS["ridge"](1).options)])]
    assert 0 < len(progress) <= 50
    assert progress == sorted(progress)
    assert 0 <= progress[0] <= progress[-1] <= 1


@each_board
def test_the_weights_have_a_row_for_every_feature_and_their_sums_fit_16_bits(board):
    network = network_of(network_name(EVERY_BOARD[board](1).golf_rules))
    assert (len(network.rows), len(network.heads)) == (features.COUNT, UNITS + 1)
    for seen in map(Observation.of, played_at_random(board)):
        found, _fresh = features.features(seen, seen.left, seen.top)
        assert len(found) * 0xFF <= 0xFFFF


def test_no_count_of_cards_reaches_the_features_of_another_block():
    def numbers(block):
        if isinstance(block, int):
            return {block}
        assert len(block) > len(DECK)
        return set().union(*map(numbers, {id(entry): entry for entry in block}.values()))

    blocks = [numbers(block) for block in vars(features).values() if isinstance(block, list)]
    # The first two features are in no block.
    assert sorted(number for block in blocks for number in block) == [*range(2, features.COUNT)]


def test_where_nothing_goes_on_a_king_the_hint_ends_a_run_with_it():
    opening = BOARDS["ridge, nothing on a king"](1)
    last = ["KC", "JC", "QC"]
    cards = (*last, *(card for card in DECK if card not in (*last, "QD")), "QD")
    waste = tuple(range(len(last), len(DECK)))
    position = replace(opening, cards=cards, left=frozenset(range(3)), waste=waste, draws=16)
    assert hint_at(position) == Hint("JC", "Wins: the last 3 cards play in a row.")
