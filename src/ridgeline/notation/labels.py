"""What the words before some cards say about them: “Stock:”, “Column 3”, “Draw pile (23):”."""

import re
from dataclasses import dataclass
from typing import Literal

# A "deck" is the stock or the whole deal, and "other" is any heading that names no part.
Part = Literal["tableau", "waste", "stock", "deck", "other"]

_NAMES: dict[Part, str] = {
    "stock": "stock stockpile talon draw drawpile reserve hand",
    "waste": "waste wastepile foundation foundations discard discards starter upcard",
    "tableau": "tableau board layout peaks peak pyramid pyramids columns column cols col "
    "rows row piles cascades cascade",
    "deck": "deck pack",
}
_PART_OF = {name: part for part, names in _NAMES.items() for name in names.split()}
_WORD = re.compile(r"[a-z]+|[0-9]+")
# A larger number after "tableau" counts its cards.
_NUMBERED = re.compile(
    r"\b(row|peak|column|col|pile|cascade|stack|tableau(?= (?:10|[0-9])\b)) ([0-9]{1,2})\b"
)
_BACKWARDS = re.compile(
    r"revers|backward|\b(?:(?:bottom|last) (?:\w+ )?(?:first|to|up)|top (?:\w+ )?last)\b"
)


@dataclass(frozen=True)
class Label:
    part: Part
    number: int | None = None
    columns: bool = False
    backwards: bool = False


def is_label_word(word: str) -> bool:
    word = word.lower()
    return word.rstrip("0123456789") in (*_PART_OF, "pile", "card", "cards")


def takes_number(word: str) -> bool:
    return word.lower() in ("row", "column", "col", "cascade")


def label_of(heading: str) -> Label:
    words = _WORD.findall(heading.lower())
    text = " ".join(words)
    parts = [_PART_OF[word] for word in words if word in _PART_OF]
    if parts and _BACKWARDS.search(text):
        return Label(parts[0], backwards=True)
    if numbered := _NUMBERED.search(text):
        columns = numbered[1] not in ("row", "peak")
        return Label(parts[0] if parts else "tableau", int(numbered[2]), columns)
    if "stock" in parts and "waste" in parts:
        return Label("other")
    if parts:
        return Label(parts[0], columns=text.startswith(("col", "piles", "cascade")))
    return Label("waste" if "pile" in words else "other")
