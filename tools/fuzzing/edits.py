"""Reads the fuzzer's bytes as edits to a real value, so that most inputs get past the parser."""

import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from ridgeline.games import GAMES
from ridgeline.json_fields import LARGEST

ODD: list[Any] = [
    *(None, True, False, 0, 1, -1, 3, 1.5, float("nan"), float("inf"), 20_000, 2**31, 2**50),
    *(LARGEST, 2**64, 10**400, "", "\0", "\ud800", "²", "0001-01-01", "9999-12-31", "x" * 3000),
    *("undo", "hint", "review", "deal", "+draw", "today", [], [[]], {}, *GAMES),
]
MARKS = [
    *'\n\n\n |;:=[]{}(),"#?♠017\0\ud800²٣İ🂷',
    *("\n\n", " of ", "\nStock:", " waste ", "\nPeaks:", "\nRow 2:", "\ncolumn 0 ", "Deck:"),
    *("\n3. ", "x:", "reversed", "?cards=", "\nFoundations:", "\nColumns:\n", "9" * 5000),
]


def places(value: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(value, dict | list):
        keys: list[Any] = [*value] if isinstance(value, dict) else [*range(len(value))]
        if isinstance(value, list):
            del keys[11:-1]  # of a long list, the start and the end
        for key in keys:
            yield value, key
            yield from places(value[key])


class Edits:
    """Each choice uses up some bytes. With none left, nothing is edited."""

    def __init__(self, data: bytes) -> None:
        self._bytes = iter(data)

    def _take(self, count: int) -> bytes:
        return bytes(islice(self._bytes, count))

    def below(self, end: int) -> int:
        return int.from_bytes(self._take(1 + (end > 256))) % max(end, 1)

    def pick(self, choices: Any) -> Any:
        return [*choices][self.below(len(choices))]

    def text(self, text: str) -> str:
        for _ in range(self.below(5)):
            at, lines = self.below(len(text) + 1), text.split("\n")
            match self.below(6):
                case 0:
                    text = text[:at] + text[at + self.below(9) :]
                case 1:
                    text = text[:at] + self._take(3).decode(errors="ignore") + text[at:]
                case 2:
                    lines.insert(self.below(len(lines)), lines.pop(at % len(lines)))
                    text = "\n".join(lines)
                case _:
                    at = max(text.rfind(" ", 0, at), 0)
                    text = text[:at] + self.pick(MARKS) + text[at:]
        return text

    def json(self, value: Any) -> Any:
        value = json.loads(json.dumps(value))
        for _ in range(self.below(4)):
            if not (spots := [*places(value)]):
                break
            (holder, key), (other, other_key) = self.pick(spots), self.pick(spots)
            old, borrowed = holder[key], json.loads(json.dumps(other[other_key]))
            match self.below(6), old:
                case 0, _:
                    del holder[key]
                case 1, _:
                    holder[key] = borrowed
                case 2, str():
                    holder[key] = self.text(old)
                case 2, int():
                    holder[key] = old + self.below(9) - 4
                case 2, list():
                    holder[key] = old[: self.below(len(old) + 1)]
                case 3, list():
                    old.insert(self.below(len(old) + 1), borrowed)
                case 3, dict() if old:  # as many entries as a limit allows
                    like = json.dumps(self.pick(old.values()))[:200]
                    with suppress(ValueError):
                        count, first = self.pick([200, 1000]) - len(old), self.pick("ab")
                        old |= {f"{first}{n:015x}": json.loads(like) for n in range(count)}
                case _:
                    holder[key] = json.loads(json.dumps(self.pick(ODD)))
        return value
