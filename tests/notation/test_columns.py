"""Klondike, FreeCell and Spider as people type them: read as the right deal, or refused."""

import json
from itertools import zip_longest

import pytest

import ridgeline
from ridgeline.notation import read_deal


class Layout:
    def __init__(self, name):
        game = ridgeline.new_game(name, 617)
        self.rules, self.cards, position = game.deal.rules, game.deal.cards, game.position
        self.piles = [[self.cards[key] for key in position.piles[c]] for c in position.columns()]
        self.columns = [" ".join(pile) for pile in self.piles]
        self.rows = [" ".join(filter(None, row)) for row in zip_longest(*self.piles)]
        self.stock = " ".join(self.cards[sum(map(len, self.piles)) :])
        self.slipped = [f"{self.columns[0]} {self.columns[1][:2]}", self.columns[1][3:]]
        self.slipped += self.columns[2:]

    def json(self, key, order):
        parts = [(key.format(n), pile) for n, pile in enumerate(self.piles, 1)]
        return [json.dumps(dict(order([*parts, ("stock", self.stock.split())])))]

    def read(self, lines):
        return read_deal(self.rules, "\n".join(lines))


def numbered(pattern, lines, first=1):
    return [pattern.format(n, line) for n, line in enumerate(lines, first)]


def folded(cards, width):
    return [" ".join(cards[n : n + width]) for n in range(0, len(cards), width)]


@pytest.fixture(scope="module", params=["klondike", "freecell", "spider"])
def deal(request):
    return Layout(request.param)


WAYS = {
    "columns": lambda d: [*d.columns, d.stock],
    "rows": lambda d: [*d.rows, d.stock],
    "folded at 10": lambda d: folded(d.cards, 10),
    "a card a line": lambda d: d.cards,
    "the stock, then columns": lambda d: [d.stock, *d.columns],
    "the stock, then rows": lambda d: [d.stock, *d.rows],
    "a labelled stock, then columns": lambda d: [f"Talon: {d.stock}", *d.columns],
    "a folded stock, then rows": lambda d: ["Stock:", *folded(d.stock.split(), 10), *d.rows],
    "a deck, then columns": lambda d: [f"Deck: {d.stock}", "Tableau (28):", *d.columns],
    "columns in any order": lambda d: [d.stock, *numbered("Column {}: {}", d.columns)[::-1]],
    "tableaus": lambda d: [*numbered("Tableau {}: {}", d.columns)[::-1], d.stock],
    "from 0": lambda d: [*numbered("Cascade {}: {}", d.columns, 0)[::-1], d.stock],
    "headings": lambda d: [*numbered("Column {}:\n{}", d.columns)[::-1], d.stock],
    "a list": lambda d: numbered("{}. {}", filter(None, [*d.columns, d.stock])),
    "a header": lambda d: [",".join(numbered("Column {}", d.columns)), *d.rows, d.stock],
    "paragraphs": lambda d: [f"{line}\n".replace(" ", "\n") for line in [*d.columns, d.stock]],
    "face-down cards apart": lambda d: [*(f"({c[:-2]}) {c[-2:]}" for c in d.columns), d.stock],
    "one line with bars": lambda d: [" | ".join([*d.columns, d.stock])],
    "Freecell Solver": lambda d: [
        *("Foundations: H-0 C-0 D-0 S-0", "Freecells:"),
        *(f": {column}" for column in d.columns),
        d.stock,
    ],
    "sorted keys": lambda d: d.json("column{}", sorted),
    "reversed keys": lambda d: d.json("col_{}", reversed),
    "cascades": lambda d: [json.dumps({"cascades": d.piles, "stock": d.stock})],
}


@pytest.mark.parametrize("way", WAYS)
def test_each_way_gives_the_same_deal(deal, way):
    assert deal.read(WAYS[way](deal)) == deal.cards


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (lambda d: d.slipped, "The columns hold"),
        (lambda d: numbered("Column {}: {}", d.slipped), "The columns hold"),
        (lambda d: numbered("Column {}: {}", d.rows), "The columns hold"),
        (lambda d: numbered("Column {}: {}", d.columns, 2), "from 1, each once"),
        (lambda d: [d.columns[0], *numbered("{}. {}", d.columns[1:])], "unclear|needs a number"),
    ],
)
def test_lines_that_fit_no_layout_are_refused(deal, lines, cause):
    with pytest.raises(ridgeline.BadInput, match=cause):
        deal.read([*lines(deal), f"Stock: {deal.stock}"])


def test_ridges_columns_may_be_numbered_from_0_too():
    deal = ridgeline.new_game("ridge", 617).deal
    columns = numbered("Column {}: {}", [" ".join(deal.cards[x:35:7]) for x in range(7)], 0)
    assert (
        read_deal(deal.rules, "\n".join([*columns[::-1], " ".join(deal.cards[35:])])) == deal.cards
    )


SAVED = ridgeline.new_game("klondike", 2, draw=3)
LONG_GAME = {**json.loads(SAVED.save()), "log": [["draw", 123_456]] * 2000}
PASTED = {
    "in a fence": f"```json\n{SAVED.save()}\n```",
    "after a long game, in a fence": f"```\n{json.dumps(LONG_GAME, indent=1)}\n```",
    "under a title": f"My deal {{hard}}\n{SAVED.save()}\nGood luck!",
    "under a title that looks like JSON": f'// "game": "spider", "options": {{}}\n{SAVED.save()}',
    "indented in a fence": f"```\n{json.dumps(json.loads(SAVED.save()), indent=2)}\n```",
    "inside other JSON": json.dumps({"game": 4, "saved": json.loads(SAVED.save())}),
    "with trailing commas": SAVED.save().replace("}", ",}"),
    "with an escape in a key": SAVED.save().replace('"game"', '"g\\u0061me"'),
}


@pytest.mark.parametrize("way", PASTED)
def test_a_pasted_save_keeps_its_options(way):
    read = ridgeline.new_game("klondike", PASTED[way]).deal
    assert (read.cards, read.options) == (SAVED.deal.cards, SAVED.deal.options)


def test_a_damaged_save_is_refused_rather_than_dealt_under_other_options():
    with pytest.raises(ridgeline.BadInput, match="cut off or damaged"):
        ridgeline.new_game("klondike", SAVED.save()[:-5])
