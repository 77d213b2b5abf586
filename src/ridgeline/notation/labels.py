"""What the words before some cards say about them: “Stock:”, “Column 3”, “Draw pile (23):”."""

import re
from dataclasses import dataclass
from typing import Literal

# A "deck" is the stock or the whole deal, a "header" numbers the columns of the rows under it, and
# "other" is any heading that names no part.
Part = Literal["tableau", "waste", "stock", "deck", "cells", "foundations", "header", "other"]
# What a label says of its cards' order: that it is the usual one, something of top and bottom that
# the lengths of rows may settle, or anything else.
Order = Literal["unsaid", "usual", "vertical", "other"]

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
_USUAL = r"left to right|top to bottom|top down|from (?:the )?top|top row first|dealing order"
_USUAL_IN_A_PILE = (
    r"order drawn|draw(?:ing)? order|(?:top|first|next)(?: card)?(?: is)?(?: drawn)? first"
)
_BACKWARDS = r"\b(?:reversed?|backwards?|right to left|upside down|mirrored|inverted)\b"
_ENDS_SWAPPED = (
    r"\b(?:(?:bottom|last|up) (?:\w+ ){0,2}first|bottom (?:to|up)|top (?:\w+ ){0,2}last)\b"
)
_SIDEWAYS = r"\b(?:right|rightmost|flipped|from (?:the )?(?:end|back))\b"
_VERTICAL = (
    r"\b(?:top|bottom|front|(?:first|last) (?:card|row|column|drawn|to)"
    r"|(?:cards?|row|column|drawn|up) (?:is )?(?:first|last))\b"
)


@dataclass(frozen=True)
class Label:
    part: Part
    number: int | None = None
    columns: bool = False
    order: Order = "unsaid"
    text: str = ""
    is_key: bool = False  # it stands in quotes, as a program writes it

    @property
    def is_unknown(self) -> bool:
        return self.part == "other" and self.number is None


def is_label_word(word: str) -> bool:
    word = word.lower()
    return word.rstrip("0123456789") in (*_PART_OF, "pile", "card", "cards")


def takes_number(word: str) -> bool:
    return word.lower() in ("row", "column", "col", "cascade")


def label_of(heading: str, *, is_key: bool = False) -> Label:
    words = _WORD.findall(_CAMEL_CASE.sub(" ", heading).lower())
    text = " ".join(words)
    parts = [_PART_OF[word] for word in words if word in _PART_OF]
    numbered = _NUMBERED.search(text)
    part = parts[0] if parts else "tableau" if numbered else "waste" if "pile" in words else "other"
    order = _order(text, part)
    if "stock" in parts and "waste" in parts:  # one list, which has to start with the waste
        order = _order(text, "deck") if part == "waste" else "other"
        part = "deck"
    if numbered:
        number, columns = int(numbered[2]), numbered[1] not in ("row", "peak")
    else:
        number, columns = None, bool(re.search(r"\b(?:col(?:umn)?s?|piles|cascades?)\b", text))
    return Label(part, number, columns and part == "tableau", order, heading, is_key)


def _order(text: str, part: Part) -> Order:
    """Any word for a direction counts against a label, unless its phrase is known to be safe."""
    in_pile = part in ("stock", "deck")
    rest = re.sub(f"{_USUAL}|{_USUAL_IN_A_PILE}" if in_pile else _USUAL, "", text)
    if re.search(f"{_BACKWARDS}|{_SIDEWAYS}", rest):
        return "other"
    if part not in ("waste", "foundations") and re.search(f"{_VERTICAL}|{_ENDS_SWAPPED}", rest):
        return "other" if in_pile else "vertical"
    return "unsaid" if rest == text else "usual"


def order_in_note(note: str) -> Label | None:
    """A note is left out, unless it speaks of an order. It may use "top" or "right" in passing."""
    label, words = label_of(note), _WORD.findall(note.lower())
    if label.order not in ("vertical", "other"):
        return None
    text = " ".join(words)
    heads = any(map(is_label_word, words[:1])) or re.match("(top|bottom|front) row", text)
    of_cards = any(map(is_label_word, words)) and re.search(_ENDS_SWAPPED, text)
    return label if heads or of_cards or re.search(_BACKWARDS, text) else None
