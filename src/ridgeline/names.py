"""The names that people give themselves."""

import re
import unicodedata
from typing import Literal

from ridgeline.errors import BadInput
from ridgeline.i18n import N_, _

NICKNAME_LIMIT = 16

# Scripts and emoji need these, but they don't make a name another one.
_UNSEEN = re.compile("[\u200c\u200d\u034f\ufe00-\ufe0f\u115f\u1160\u3164\uffa0]")
# The rest of Unicode's default-ignorable characters, and the symbols that are drawn as a blank.
# Accounts are stored under `key_of`, which therefore can't drop these too: new names are refused.
_BLANK = re.compile(
    "[\u17b4\u17b5\u180b-\u180f\u2065\u2800\ufff0-\ufff8\ufffc\U00013441\U00013442"
    "\U00016fe4\U0001d159\U000e0000-\U000e0fff]"
)
# After a Mongolian letter or a Chinese character, one of them chooses its shape.
_VARIANT = re.compile(
    "(?<=[\u1820-\u18aa])[\u180b-\u180d\u180f]"
    "|(?<=[\u3400-\u9fff\U00020000-\U0003ffff])[\U000e0100-\U000e01ef]"
)
_REFUSALS = {
    "name": (
        N_("A name has {shortest} to {longest} characters."),
        N_("A name can't hold control or invisible characters."),
        N_("A name needs a letter, a digit or a symbol."),
    ),
    "nickname": (
        N_("A nickname has {shortest} to {longest} characters."),
        N_("A nickname can't hold control or invisible characters."),
        N_("A nickname needs a letter, a digit or a symbol."),
    ),
}


def key_of(name: str) -> str:
    """Equal for names that differ only in case, spacing or Unicode form."""
    folded = unicodedata.normalize("NFKC", _UNSEEN.sub("", name)).casefold()
    return " ".join(unicodedata.normalize("NFKC", folded).split())


def checked(typed: str, what: Literal["name", "nickname"], shortest: int, longest: int) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed[: 8 * longest]).split())
    seen = _UNSEEN.sub("", _VARIANT.sub("", name)).strip()
    wrong_length, invisible, empty = _REFUSALS[what]
    if len(seen) < shortest or len(name) > longest:
        raise BadInput(_(wrong_length, shortest=shortest, longest=longest))
    categories = {unicodedata.category(letter) for letter in seen}
    if categories & {"Cc", "Cf", "Cs", "Co"} or _BLANK.search(seen):
        raise BadInput(_(invisible))
    if categories <= {"Mn", "Mc", "Me", "Zs"}:
        raise BadInput(_(empty))
    return name


def checked_nickname(typed: object) -> str:
    return checked(typed if isinstance(typed, str) else "", "nickname", 1, NICKNAME_LIMIT)
