"""Reads the layouts of TriPeaks from their drawings in `data/layouts`.

A drawing has a `#` for each card, and each character is half a card wide.
"""

from functools import cache

from ridgeline.cards import DECK
from ridgeline.data import DATA
from ridgeline.errors import BadInput
from ridgeline.games.golf import Slot
from ridgeline.games.words import Phrase
from ridgeline.i18n import N_

THREE_PEAKS = "three-peaks"
CARD_LIMIT = len(DECK) - 1  # one more starts the waste
WIDTH_LIMIT, ROW_LIMIT = 13, 10  # in cards

_FILES = {
    file.name.removesuffix(".txt"): file
    for file in (DATA / "layouts").iterdir()
    if file.name.endswith(".txt")
}


def layouts() -> list[str]:
    """The names of the layouts of TriPeaks: "three-peaks", then the others alphabetically."""
    return sorted(_FILES, key=lambda name: (name != THREE_PEAKS, name))


def layout_label(name: str) -> str:
    """In English. `tools/messages.py` lists it for translation."""
    return name.replace("-", " ").capitalize()


@cache
def layout_slots(name: str) -> tuple[Slot, ...]:
    # The browser's Python has no "utf-8-sig".
    drawing = _FILES[name].read_bytes().decode(errors="replace").removeprefix("\ufeff")
    return drawn_slots(drawing, f"{name}.txt")


def drawn_slots(drawing: str, source: str) -> tuple[Slot, ...]:
    """Row by row from the top. A card lies under those in the next row that overlap it."""
    rows = _rows(drawing, source)
    margin = min(row[0] for row in rows)
    places = [(x, y) for y, row in enumerate(rows) for x in row]
    under = [
        tuple(i for i, (u, v) in enumerate(places) if v == y + 1 and abs(u - x) < 2)
        for x, y in places
    ]
    covering = {slot for covers in under for slot in covers}
    peaks = sorted(place for slot, place in enumerate(places) if slot not in covering)

    def where(x: int, y: int) -> str:
        if (x, y) in peaks:
            return Phrase(N_("peak {number}"), number=peaks.index((x, y)) + 1)
        return Phrase(N_("row {row}, card {card}"), row=y + 1, card=rows[y].index(x) + 1)

    return tuple(
        Slot((x - margin) / 2, y, covers, where(x, y))
        for (x, y), covers in zip(places, under, strict=True)
    )


def peaks_of(slots: tuple[Slot, ...]) -> frozenset[int]:
    """A peak lies on no other card."""
    return frozenset(range(len(slots))).difference(*(slot.under for slot in slots))


def _rows(drawing: str, source: str) -> list[list[int]]:
    """For each row, the characters at which its cards stand."""
    rows: list[list[int]] = []
    for number, line in enumerate(drawing.rstrip().splitlines(), 1):
        if rows or line.strip():
            rows.append([x for x, character in enumerate(line) if character == "#"])
            if fault := _fault(line.rstrip(), rows):
                raise BadInput(f"{source}, line {number}: {fault}")
    if not rows:
        raise BadInput(f"{source} has no cards. Draw each as a #.")
    return rows


def _fault(line: str, rows: list[list[int]]) -> str | None:
    """What is wrong with this line, which is the last of `rows`."""
    if "\ufffd" in line or "\0" in line:
        return "this is not UTF-8. Save the file as UTF-8."
    for place, character in enumerate(line, 1):
        if character not in " #":
            return f"character {place} is {character!r}. Use only # and spaces."
    if not line:
        return "a row has no cards."
    if "##" in line:
        return f"two cards overlap at character {line.index('##') + 1}. Put a space between them."
    if len(rows) > ROW_LIMIT:
        return f"a layout has at most {ROW_LIMIT} rows."
    if sum(map(len, rows)) > CARD_LIMIT:
        return f"a layout has at most {CARD_LIMIT} cards."
    if max(row[-1] for row in rows) - min(row[0] for row in rows) > 2 * (WIDTH_LIMIT - 1):
        return f"a layout is at most {WIDTH_LIMIT} cards wide."
    return None
