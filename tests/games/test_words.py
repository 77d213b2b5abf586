"""Every word of the games and the coach is marked for translation, and no stored key is."""

import random
import re
from gettext import NullTranslations
from itertools import product

import pytest

import ridgeline
from messages import in_package
from ridgeline import i18n
from ridgeline.api.seat_view.view import words_of
from ridgeline.cards import DECK
from ridgeline.coach import coaches
from ridgeline.coach.task import finish
from ridgeline.games import GAMES
from ridgeline.games.tricks import SEATS, Tricks

SOLITAIRES = [rules for rules in GAMES.values() if not issubclass(rules, Tricks)]


class Dots(NullTranslations):
    """Turns the letters of the marked messages into dots, so any other letter shows."""

    def __init__(self):
        self.found = {form for marked in in_package() for form in marked.forms}

    def gettext(self, message):
        if message not in self.found:
            return message
        return re.sub(r"(\{\w+\})|[A-Za-z]", lambda match: match[1] or "·", message)

    def pgettext(self, _context, message):
        return self.gettext(message)

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)


@pytest.fixture(scope="module")
def dots():
    return Dots()


@pytest.fixture
def in_dots(dots, monkeypatch):
    monkeypatch.setitem(i18n._FILES, "dots", None)
    monkeypatch.setattr(i18n, "_translations", lambda code: dots)
    with i18n.in_language("dots"):
        yield


def rule_sets(rules):
    keys = [option.key for option in rules.offers]
    for values in product(*(option.choices for option in rules.offers)):
        yield dict(zip(keys, values, strict=True))


def refusals(position, moves):
    for move in moves:
        try:
            position.after(move)
        except ridgeline.IllegalMove as error:
            yield str(error).replace(move, "")


def solitaire_words(before, move, now):
    table = now.table()
    cards = [card for pile in table["piles"] for card in pile["cards"]]
    for part in (*table["piles"], *table["figures"], *cards):
        yield from (part.get("label"), part.get("why"))
    yield from (before.instruction(move), before.doing(move), now.told(move, before))
    yield now.cheer(before)


def tricks_words(before, move, now):
    words, names = words_of(now), [None, "#", "#", "#"]
    yield from (
        *map(words.standing, SEATS),
        words.bags(0),
        *map(words.explained, now.house_rules()),
    )
    yield from (fact["words"] for fact in words.facts(names))
    for side in words.sides(0):
        yield from (side["name"], *map(" ".join, side["figures"]))
    if before.phase == "opening":
        seat = before.waiting()[0]
        asked = words_of(before).asked(seat)
        yield from (asked["prompt"], *dict(asked["buttons"]).values())
        yield from (words.opening_told(seat, move, name) for name in (None, "#"))
    if now.phase in ("scored", "over"):
        yield from (words.hand_remark(names), words.early_end(names))
        yield from (*words.workings(0), *words.workings(0).values())


def english_in(words):
    return {text for text in words if text and re.search("[A-Za-z]", text)}


@pytest.mark.usefixtures("in_dots")
@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_no_english_is_left_in_random_play(rules):
    chance, words, tricks = random.Random(1), set(), issubclass(rules, Tricks)
    wrong = [*DECK[::4], "draw", "t1-t2", "t2-t3x2", "t3-f", "t4-t4", "t5-c1", "?"]
    every = [*rule_sets(rules)]
    for deal, options in enumerate(chance.sample(every, min(len(every), 24)), 1):
        now = rules.numbered(deal, **options)
        if (key := rules.rule_set(now.options)) not in (None, "standard"):
            words.add(rules.rule_set_label(key))
        for _ in range(120 if tricks else 30):
            if not now.can_move():
                break
            before, move = now, chance.choice(now.legal_moves())
            now = before.after(move)
            words.update((tricks_words if tricks else solitaire_words)(before, move, now))
            words.update(now.rules_in_force(), dict(now.score_lines(60)))
            words.update(refusals(now, chance.sample(wrong, 4)))
    assert len(words) > 20
    assert not english_in(words)


@pytest.mark.usefixtures("in_dots")
@pytest.mark.parametrize("rules", SOLITAIRES, ids=lambda rules: rules.id)
def test_no_english_is_left_in_a_hint(rules):
    positions = [rules.numbered(2)]
    for _ in range(15):
        hint = finish(coaches.hint(positions))
        assert "·" in hint.reason
        assert not english_in([hint.reason])
        positions.append(positions[-1].after(hint.move))


def test_a_language_leaves_no_words_behind_for_the_next_request(dots, monkeypatch):
    monkeypatch.setitem(i18n._FILES, "dots", None)
    monkeypatch.setattr(i18n, "_translations", lambda code: dots)
    for rules in SOLITAIRES:
        position = rules.numbered(1)
        english = position.table()
        with i18n.in_language("dots"):
            assert position.table() != english
        assert position.table() == english


@pytest.mark.usefixtures("in_dots")
def test_the_keys_of_best_scores_are_the_released_ones_in_any_language():
    def keys(name):
        rules = GAMES[name]
        return {rules.rule_set(rules.with_defaults(options)) for options in rule_sets(rules)}

    three = {"draw three", "draw three, timed", "draw three, Vegas"}
    assert keys("klondike") == {None, "standard", "timed", "Vegas", *three}
    assert keys("tripeaks") > {None, "standard", "timed", "arcade", "cave, face up, timed"}
    assert keys("ridge") == {"standard", "wrap", "nothing_on_kings"}
    assert keys("spider") == {"standard", "two suits", "four suits"}
