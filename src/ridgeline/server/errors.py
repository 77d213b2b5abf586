"""The server's refusals. The page tells them apart by their codes."""

from ridgeline.errors import BadInput
from ridgeline.i18n import _


class SignedOut(BadInput):
    code = "signed-out"


class WrongSecret(BadInput):
    code = "wrong-secret"


class CrossSite(BadInput):
    code = "cross-site"


class Taken(BadInput):
    code = "taken"


class OtherBuild(BadInput):
    code = "other-build"

    def __init__(self) -> None:
        super().__init__(_("Ridgeline has been updated. Reload the page to go on."))


class OtherAccount(BadInput):
    code = "other-account"


class TooOften(BadInput):
    code = "too-often"


class Unavailable(BadInput):
    code = "unavailable"
