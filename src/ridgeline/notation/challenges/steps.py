"""Packs the entries of a deal's log. These tables are part of the format, so they never change."""

import re

from ridgeline.cards import DECK, is_card
from ridgeline.notation.challenges.bits import BitReader, BitWriter, Damaged

_DRAW, _CARD, _PILES, _OTHER = range(4)
# The other entries: these words, a "+" before an entry, or any text.
_WORDS = ("undo", "hint", "review", "settle")
_PLUS, _TEXT = len(_WORDS), len(_WORDS) + 1
_PILE_NAMES = (
    *(f"t{n}" for n in range(1, 11)),
    *("f", "waste", "c1", "c2", "c3", "c4", "fC", "fD", "fH", "fS"),
)
_PILE_MOVE = re.compile(r"(\w+)-(\w+?)(?:x([2-9]|[1-9][0-9]))?")


def write_entry(bits: BitWriter, entry: str) -> None:
    move = _PILE_MOVE.fullmatch(entry)
    if entry == "draw":
        bits.fixed(_DRAW, 2)
    elif is_card(entry):
        bits.fixed(_CARD, 2)
        bits.fixed(DECK.index(entry), 6)
    elif move and move[1] in _PILE_NAMES and move[2] in _PILE_NAMES:
        bits.fixed(_PILES, 2)
        bits.number(_PILE_NAMES.index(move[1]), 3)
        bits.number(_PILE_NAMES.index(move[2]), 3)
        bits.number(int(move[3] or 1) - 1)
    else:
        bits.fixed(_OTHER, 2)
        if entry in _WORDS:
            bits.number(_WORDS.index(entry))
        elif entry.startswith("+") and not entry.startswith("++"):
            bits.number(_PLUS)
            write_entry(bits, entry[1:])
        else:
            bits.number(_TEXT)
            bits.text(entry)


def read_entry(bits: BitReader, *, after_plus: bool = False) -> str:
    kind = bits.fixed(2)
    if kind == _DRAW:
        return "draw"
    if kind == _CARD:
        return one_of(DECK, bits.fixed(6))
    if kind == _PILES:
        source, target = (one_of(_PILE_NAMES, bits.number(3)) for _ in range(2))
        size = bits.number() + 1
        return f"{source}-{target}" if size == 1 else f"{source}-{target}x{size}"
    other = bits.number()
    if other == _PLUS and not after_plus:
        return "+" + read_entry(bits, after_plus=True)
    return bits.text() if other == _TEXT else one_of(_WORDS, other)


def one_of(table: tuple[str, ...], index: int) -> str:
    if index >= len(table):
        raise Damaged
    return table[index]
