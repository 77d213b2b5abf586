"""The four letters that find a room."""

import secrets

from ridgeline.i18n import N_
from ridgeline.server.rooms.refusals import NoRoom

# No vowels, so no words; and none of L, N, Q and V, which pass for I, M, O and U.
LETTERS = "BCDFGHJKMPRSTWXZ"
_RUDE = ("FCK", "FK", "SHT", "DCK", "KKK", "WTF", "FGT", "TWT", "PRCK", "SX", "BTCH", "DMB", "RTD")


def new_code() -> str:
    while True:
        code = "".join(secrets.SystemRandom().sample(LETTERS, 4))
        if not any(word in code for word in _RUDE):
            return code


def read_code(typed: str) -> str:
    code = "".join(typed[:64].upper().split())
    if len(code) != 4 or not (code.isascii() and code.isalpha()):
        raise NoRoom(N_("A table's code has four letters. Check it with your friend."))
    return code
