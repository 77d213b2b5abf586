"""The names that people give themselves."""

import re
import unicodedata

from ridgeline.errors import BadInput

# Scripts and emoji need these, but they don't make a name another one.
_UNSEEN = re.compile("[\u200c\u200d\u034f\ufe00-\ufe0f\u115f\u1160\u3164\uffa0]")


def key_of(name: str) -> str:
    """Equal for names that differ only in case, spacing or Unicode form."""
    folded = unicodedata.normalize("NFKC", _UNSEEN.sub("", name)).casefold()
    return " ".join(unicodedata.normalize("NFKC", folded).split())


def checked(typed: str, what: str, shortest: int, longest: int) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed[: 8 * longest]).split())
    seen = _UNSEEN.sub("", name).strip()
    if len(seen) < shortest or len(name) > longest:
        raise BadInput(f"A {what} has {shortest} to {longest} characters.")
    if any(unicodedata.category(letter) in ("Cc", "Cf", "Cs", "Co") for letter in seen):
        raise BadInput(f"A {what} can't hold control or invisible characters.")
    return name
