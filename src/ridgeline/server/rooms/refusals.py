"""The refusals of a room."""

from ridgeline.errors import BadInput, IllegalMove
from ridgeline.i18n import _
from ridgeline.profile.results import Outcome


class Full(BadInput):
    code = "full"


class NotAllowed(BadInput):
    code = "not-allowed"


class Stale(IllegalMove):
    code = "stale"


class TranslatedWhenRead(BadInput):
    """It may be raised in one player's language and told to another. Mark its words with N_."""

    def __init__(self, message: str, **blanks: object) -> None:
        super().__init__(message)
        self._message, self._blanks = message, blanks

    def __str__(self) -> str:
        return _(self._message, **self._blanks)


class NoRoom(TranslatedWhenRead):
    code = "no-table"


class Expired(TranslatedWhenRead):
    code = "expired"


class OpenElsewhere(TranslatedWhenRead):
    code = "elsewhere"


class SeatLost(TranslatedWhenRead):
    code = "seat-lost"

    def __init__(self, message: str, outcome: Outcome | None = None) -> None:
        super().__init__(message)
        self.outcome = outcome
