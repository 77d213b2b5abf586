"""Real values of every game, for the fuzzer to start from."""

import json
import random
from contextlib import suppress
from functools import cache
from pathlib import Path

from ridgeline import BadInput, data, load, new_game
from ridgeline.cards import GONE, UNKNOWN, shuffled
from ridgeline.games import GAMES
from ridgeline.games.golf import Golf
from ridgeline.games.layouts import layouts
from ridgeline.games.patience import Patience
from ridgeline.games.ridge import Ridge
from ridgeline.games.solitaire import Solitaire
from ridgeline.games.tripeaks import TriPeaks
from ridgeline.json_fields import Json
from ridgeline.profile.results import outcome_of

DATA = Path(__file__).parents[2] / "tests" / "data"
ID = "0123456789abcdef"
DAY = "2026-03-01"


@cache
def saves() -> list[str]:
    """Of each game: begun, untouched, further on, and over."""
    found: list[str] = []
    chance = random.Random(1)
    for name, rules in GAMES.items():
        for steps in (1, 0, 14, 60):
            options = {o.key: chance.choice([*o.choices]) for o in rules.offers}
            game = new_game(name, steps + 1, **options)
            for step in range(steps):
                game.set_clock(step * 900)
                with suppress(BadInput, IndexError):
                    game.undo() if step % 7 == 6 else game.play(chance.choice(game.legal_moves()))
            if steps == 60:
                game.open_review()
            found.append(json.dumps({**json.loads(game.save()), "id": f"{len(found):016x}"}))
    return found


@cache
def exports() -> list[Json]:
    """The stored sample, and for each game one with a waiting deal and two results."""
    stored = json.loads((DATA / "formats" / "export-1.json").read_text(encoding="utf-8"))
    found = [stored]
    for waiting, over in zip(saves()[2::4], saves()[3::4], strict=True):
        stamp = {"version": 1, "date": DAY, "device": ID, "sequence": 1, "order": 1}
        result = {**outcome_of(load(over)), **stamp}
        typed = {"deal": None, "cards": json.loads(over)["cards"], "id": ID, "sequence": 2}
        results = [result, {**result, **typed, "daily": DAY, "won": True}]
        found.append(
            {
                **stored,
                "deals": [{"save": waiting, "clock": 9}],
                "results": results,
                "finished": [{"order": 1, "id": ID, "save": over}],
            }
        )
    return found


@cache
def deal_texts() -> list[tuple[str, str]]:
    """A game's name and one of its deals."""
    files = [(file.name.split("-")[0], file) for file in sorted(DATA.glob("typed/*"))]
    texts = [(name, file.read_text(encoding="utf-8")) for name, file in files if name in GAMES]
    for name in GAMES:
        position = new_game(name, 7).position
        parts = {"cards": [*position.cards]}
        if isinstance(position, Patience):
            piles = {f"Column {n}": pile for n, pile in enumerate(position.columns(), 1)}
            keys = {label: [*position.piles[pile]] for label, pile in piles.items()}
            keys["Stock"] = [*range(sum(map(len, keys.values())), len(position.cards))]
            parts = {label: [position.cards[key] for key in keys[label]] for label in keys}
        lines = "\n".join(" ".join(cards) for cards in parts.values())
        labelled = "\n".join(f"{pile}: {' '.join(cards)}" for pile, cards in parts.items())
        texts += [(name, text) for text in (lines, labelled, json.dumps(parts))]
    return texts


@cache
def partial_texts() -> list[tuple[type[Golf], str]]:
    """Deals with unknown cards, and games in progress."""
    texts: list[tuple[type[Golf], str]] = []
    for rules, size in ((TriPeaks, 28), (Ridge, 35)):
        cards = [*shuffled(7)]
        for tableau, stock in (
            (cards[:size], cards[size + 1 :]),
            ([UNKNOWN] * 18 + cards[18:size], [UNKNOWN]),
            ([UNKNOWN] * 18 + cards[18 : size - 3] + [GONE] * 3, cards[size + 5 :]),
        ):
            parts = {"Tableau": tableau, "Waste": [cards[size]], "Stock": stock}
            lines = "\n".join(f"{part}: {' '.join(some)}" for part, some in parts.items())
            ranks = "\n".join(f"{part}: {' '.join(c[0] for c in parts[part])}" for part in parts)
            texts += [(rules, text) for text in (lines, ranks.replace("-", "_"), json.dumps(parts))]
    return texts


@cache
def freecell_texts() -> list[str]:
    names = ("cells-in-use", "mid-game", "empty-foundations")
    return [(DATA / "misread" / f"{name}.txt").read_text(encoding="utf-8") for name in names]


@cache
def drawings() -> list[str]:
    folder = data.DATA / "layouts"
    return [(folder / f"{name}.txt").read_text(encoding="utf-8") for name in layouts()]


@cache
def challenges() -> list[str]:
    """The stored sample, and one of each solitaire."""
    games = [game for game in map(load, saves()[3::4]) if isinstance(game.position, Solitaire)]
    stored = (DATA / "formats" / "challenge-1.txt").read_text(encoding="utf-8")
    return [stored, *(game.challenge("Ann") for game in games)]
