"""What the words before some cards say about them: “Stock:”, “Column 3”, “Draw pile (23):”."""

import re
from dataclasses import dataclass
from typing import Literal

# A "deck" is the stock or the whole deal, and "other" is any heading that names no part.
Part = Literal["tableau", "waste", "stock", "deck", "cells", "foundations", "other"]
# What a label says of its cards' order. The lengths of rows may settle a "vertical" one.
Order = Literal["usual", "vertical", "other"]

_NAMES: dict[Part, str] = {
    "stock": "stock stockpile talon draw drawpile reserve hand",
    "waste": "waste wastepile discard discards starter upcard",
    "foundations": "foundation foundations founds",
    "cells": "freecells cells fc",
    "tableau": "tableau board layout peaks peak pyramid pyramids columns column cols col "
    "rows row piles cascades cascade",
    "deck": "deck pack",
}
_PART_OF = {name: part for part, names in _NAMES.items() for name in names.split()}
_WORD = re.compile(r"[a-z]+|[0-9]+")
_CAMEL_CASE = re.compile(r"(?<=[a-z]{3})(?=[A-Z][a-z])")
# A larger number after "tableau" counts its cards.
_NUMBERED = re.compile(
    r"\b(row|peak|column|col|pile|cascade|stack|tableau(?= (?:10|[0-9])\b)) ([0-9]{1,2})\b"
)
_USUAL = r"left to right|top to bottom|top down|from (?:the )?top|top row first"
_USUAL_IN_A_PILE = r"(?:top|first|next)(?: card)?(?: is)?(?: drawn)? first"
# Phrases that ask for another order wherever they stand.
_BACKWARDS = r"\b(?:reversed?|backwards?|right to left|upside down|mirrored|inverted|flipped)\b"
_ENDS_SWAPPED = (
    r"\b(?:(?:bottom|last|up) (?:\w+ ){0,2}first|bottom (?:to|up)|top (?:\w+ ){0,2}last)\b"
)
# Words that do so in a label, but not in a note such as “Top score on this board”.
_SIDEWAYS = r"\b(?:right|rightmost|from (?:the )?(?:end|back))\b"
_VERTICAL = (
    r"\b(?:top|bottom|front|last (?:card|row|column|drawn|to)|(?:cards?|row|drawn) (?:is )?last)\b"
)


@dataclass(frozen=True)
class Label:
    part: Part
    number: int | None = None
    columns: bool = False
    order: Order = "usual"
    text: str = ""

    @property
    def is_line_number(self) -> bool:
        return self.part == "other" and self.number is not None


# Freecell Solver starts each column with one.
COLON = Label("tableau", columns=True, text=":")


def is_label_word(word: str) -> bool:
    word = word.lower()
    return word.rstrip("0123456789") in (*_PART_OF, "pile", "card", "cards")


def takes_number(word: str) -> bool:
    return word.lower() in ("row", "column", "col", "cascade")


def label_of(heading: str) -> Label:
    words = _WORD.findall(_CAMEL_CASE.sub(" ", heading).lower())
    text = " ".join(words)
    parts = [_PART_OF[word] for word in words if word in _PART_OF]
    numbered = _NUMBERED.search(text)
    part = parts[0] if parts else "tableau" if numbered else "waste" if "pile" in words else "other"
    order = _order(text, part)
    if "stock" in parts and "waste" in parts:  # one list, which has to start with the waste
        order = _order(text, "deck") if part == "waste" else "other"
        part = "deck"
    if numbered and part == "tableau":
        number, columns = int(numbered[2]), numbered[1] not in ("row", "peak")
    else:
        number, columns = None, bool(re.search(r"\b(?:col(?:umn)?s?|piles|cascades?)\b", text))
    return Label(part, number, columns and part == "tableau", order, heading)


def _order(text: str, part: Part) -> Order:
    """Any word for a direction counts against a label, unless its phrase is known to be safe."""
    in_pile = part in ("stock", "deck")
    rest = re.sub(f"{_USUAL}|{_USUAL_IN_A_PILE}" if in_pile else _USUAL, "", text)
    if re.search(f"{_BACKWARDS}|{_SIDEWAYS}", rest):
        return "other"
    if part in ("waste", "foundations") or not re.search(f"{_VERTICAL}|{_ENDS_SWAPPED}", rest):
        return "usual"
    return "other" if in_pile else "vertical"


def order_in_note(note: str) -> Label | None:
    """A note is left out, unless it asks for another order."""
    words = _WORD.findall(note.lower())
    text = " ".join(words)
    heads = any(map(is_label_word, words[:1])) or re.match("(top|bottom|front) row", text)
    of_cards = re.search(_ENDS_SWAPPED, text) and any(map(is_label_word, words))
    if heads or of_cards or re.search(_BACKWARDS, text):
        label = label_of(note)
        return None if label.order == "usual" else label
    return None
