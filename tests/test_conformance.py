"""What holds for every registered solitaire, with each value of each option, in random play."""

import json
import random
import re
from dataclasses import replace
from itertools import combinations, product

import pytest

import ridgeline
from device import Device, ask, new_id, think
from ridgeline.api.catalog import catalog
from ridgeline.api.game_view import view
from ridgeline.cards import DECK, name_of
from ridgeline.games import GAMES
from ridgeline.games.options import spelled
from ridgeline.games.solitaire import Solitaire

SOLITAIRES = [rules for rules in GAMES.values() if issubclass(rules, Solitaire)]
LISTED = {game["id"]: game for game in catalog()["games"]}


def each_value(offers):
    """As many rule sets as the longest option has values, however many options there are."""
    values = {option.key: [*option.choices] for option in offers}
    for turn in range(max(map(len, values.values()), default=1)):
        yield {key: choices[turn % len(choices)] for key, choices in values.items()}


def each_pair(offers):
    """Every two values of different options, with the other options left at their defaults."""
    for pair in combinations(offers, min(2, len(offers))):
        for values in product(*(option.choices for option in pair)):
            yield {option.key: value for option, value in zip(pair, values, strict=True)}


def with_options(rule_sets):
    cases = [(rules.id, options) for rules in SOLITAIRES for options in rule_sets(rules.offers)]
    return pytest.mark.parametrize(("name", "options"), cases, ids=str)


def random_positions(name, options):
    """Every position of some random games with undos in them."""
    for deal in range(1, 3):
        chance, game = random.Random(deal), ridgeline.new_game(name, deal, **options)
        yield game
        while game.legal_moves() and len(game.log) < 50:
            if game.moves_made and chance.random() < 0.15:
                game.undo()
            else:
                game.play(chance.choice(game.legal_moves()))
            yield game


def refusal(game, move):
    try:
        game.play(move)
    except ridgeline.IllegalMove as error:
        return str(error)
    pytest.fail(f"{move} was accepted")


def places(game):
    return {pile["takes"] for pile in view(game)["piles"] if "takes" in pile}


def cards_of(game):
    return [card for pile in view(game)["piles"] for card in pile["cards"]]


@with_options(each_value)
def test_cards_are_conserved(name, options):
    for game in random_positions(name, options):
        cards = cards_of(game)
        assert sorted(card["key"] for card in cards) == list(range(len(game.deal.cards)))
        assert all(game.position.cards[c["key"]] == c["card"] for c in cards if "card" in c)


@with_options(each_value)
def test_offered_moves_are_accepted_and_all_others_refused(name, options):
    for game in random_positions(name, options):
        legal, save = game.legal_moves(), game.save()
        for move in legal:
            assert game.position.after(move) != game.position
        lifts = [card["lift"] for card in cards_of(game) if "lift" in card]
        near = [lift.replace("*", place) for place in places(game) for lift in lifts]
        for move in {*(near or DECK), "draw", "nonsense", "t1-t2x20", "stock-t1"} - {*legal}:
            assert refusal(game, move).endswith(".")
        assert game.save() == save


@with_options(each_value)
def test_the_view_marks_exactly_the_legal_moves(name, options):
    for game in random_positions(name, options):
        piles, cards = {pile["id"]: pile for pile in view(game)["piles"]}, cards_of(game)
        taps = {x["move"] for x in [*piles.values(), *cards] if x.get("legal")}
        drags = {
            c["lift"].replace("*", piles[p]["takes"]) for c in cards for p in c.get("targets", ())
        }
        assert taps | drags == {*game.legal_moves()}
        assert all("move" in card or card["why"] for card in cards if "label" in card)


@with_options(each_value)
def test_a_save_replays_to_the_same_game(name, options):
    for game in random_positions(name, options):
        loaded = ridgeline.load(game.save())
        assert (loaded.save(), view(loaded)) == (game.save(), view(game))


@with_options(each_value)
def test_hidden_cards_are_in_no_view(name, options):
    for game in random_positions(name, options):
        hidden = [card["key"] for card in cards_of(game) if "card" not in card]
        cards, text = list(game.position.cards), json.dumps(view(game))
        secret = {cards[key] for key in hidden} - {card.get("card") for card in cards_of(game)}
        assert not any(f'"{card}"' in text or name_of(card) in text for card in secret)
        for key, other in zip(hidden, reversed(hidden), strict=True):
            cards[key] = game.position.cards[other]
        assert replace(game.position, cards=tuple(cards)).table() == game.position.table()


@with_options(each_value)
def test_pause_hides_every_card(name, options):
    game = ridgeline.new_game(name, 1, **options)
    game.pause()
    assert not re.search(
        r'"card"|"move"| of (clubs|diamonds|hearts|spades)', json.dumps(view(game))
    )


@with_options(each_value)
def test_a_typed_deal_reads_back_and_reaches_the_tally(name, options):
    device, game = Device(name), ridgeline.new_game(name, 1, **options)
    for key, value in options.items():
        device.change(f"{name}.{key}", value)
    stated = {key: spelled(value) for key, value in options.items()}
    opened = device.open(cards=" ".join(game.deal.cards), **stated)
    assert opened["view"]["piles"] == view(game)["piles"]
    device.play(game.legal_moves()[0])
    device.send("new")
    assert device.tally()["Deals"] == "1"


@with_options(each_pair)
def test_any_two_options_play_and_save_together(name, options):
    chance, game = random.Random(1), ridgeline.new_game(name, 1, **options)
    while game.legal_moves() and len(game.log) < 50:
        game.play(chance.choice(game.legal_moves()))
    assert view(ridgeline.load(game.save())) == view(game)


@with_options(each_value)
def test_the_catalog_offers_no_coaching_that_the_game_lacks(name, options):
    game = ridgeline.new_game(name, 1, **options)
    link = {"daily": "today"}
    daily = ask("open", game=name, id=new_id(), seed=1, today="2026-03-01", link=link)
    assert ("error" not in daily) == LISTED[name]["daily"]
    assert ("point" in think("hint", save=game.save())) == LISTED[name]["coached"]


@pytest.mark.parametrize("name", [rules.id for rules in SOLITAIRES])
def test_the_game_has_its_help(name):
    assert all(
        LISTED[name]["help"][part]
        for part in ("tagline", "digits", "typing", "rules", "scoring_note", "tactics")
    )
