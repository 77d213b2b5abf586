"""The cookie that holds a sign-in token, and the one that only tells the page that it is there."""

from starlette.responses import Response

from ridgeline.server.accounts.tokens import TOKEN_SECONDS

SIGN = "ridgeline-signed-in"
# The page can't delete the token. To sign out at once, offline too, it gives SIGN one of these.
SIGNING_OUT = ("leaving", "leaving-everywhere")


def name_for(*, https: bool) -> str:
    """The prefix keeps a neighbouring subdomain from planting its own."""
    return "__Host-ridgeline" if https else "ridgeline"


def hand_over(response: Response, name: str, token: str | None, *, https: bool) -> None:
    """With no token, takes both away."""
    age = TOKEN_SECONDS if token else 0
    response.set_cookie(name, token or "", age, secure=https, httponly=True, samesite="strict")
    response.set_cookie(SIGN, "1" if token else "", age, secure=https, samesite="strict")
