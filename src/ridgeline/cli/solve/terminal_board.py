"""Draws any solitaire's position for a terminal, from its table, with every card face up."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from ridgeline.cards import UNKNOWN
from ridgeline.games.solitaire import Solitaire
from ridgeline.games.table import CardView

_SYMBOLS = dict(zip("CDHS", "♣♦♥♠", strict=True))
_CARD_WIDTH = 4  # characters, with the gap


def face(card: str, *, symbols: bool) -> Text:
    if card == UNKNOWN:
        return Text(card, style="dim")
    rank, suit = card[0], card[1]
    words = rank.replace("T", "10") + (_SYMBOLS[suit] if symbols else suit)
    return Text(words, style="red" if suit in "DH" else "")


def drawn(position: Solitaire, cards: Sequence[str], *, symbols: bool) -> Iterator[Text]:
    """The spread cards where they lie, then each squared pile from its top."""

    def shown(card: CardView) -> Text:
        return face(cards[card["key"]], symbols=symbols)

    piles = position.table()["piles"]
    rows: dict[float, Text] = {}
    spread = [
        (depth if pile.get("column") else card["y"], card)
        for pile in piles
        if not pile.get("stacked")
        for depth, card in enumerate(pile["cards"])
    ]
    for y, card in sorted(spread, key=lambda at: (at[0], at[1]["x"])):
        row, text = rows.setdefault(y, Text()), shown(card)
        row.pad_right(round((card["x"] + 1) * _CARD_WIDTH) - 1 - len(row) - len(text))
        row.append(text)
    yield from rows.values()
    yield Text()
    for pile in sorted(piles, key=lambda pile: (pile["zone"], pile["y"], pile["x"])):
        if pile.get("stacked") and pile["cards"]:
            faces = Text(" ").join(map(shown, reversed(pile["cards"])))
            yield Text.assemble(f"{pile['id'].capitalize()}: ", faces)
