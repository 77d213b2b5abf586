"""The server's refusals, and writing a reply the same way on every route."""

from collections.abc import Mapping
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import Any

from starlette.requests import HTTPConnection
from starlette.responses import Response

from ridgeline.api.dispatch import refusal
from ridgeline.errors import BadInput, NewerVersion, TooLarge
from ridgeline.json_fields import compact

NO_STORE = {"cache-control": "no-store"}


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
        super().__init__("Ridgeline has been updated. Reload the page to go on.")


class OtherAccount(BadInput):
    code = "other-account"


class TooOften(BadInput):
    code = "too-often"


class Unavailable(BadInput):
    code = "unavailable"


_STATUS = {
    SignedOut.code: 401,
    WrongSecret.code: 401,
    CrossSite.code: 403,
    "no-table": 404,
    "expired": 410,
    "full": 409,
    Taken.code: 409,
    OtherBuild.code: 409,
    OtherAccount.code: 409,
    NewerVersion.code: 409,
    TooLarge.code: 413,
    TooOften.code: 429,
    Unavailable.code: 503,
}


def address_of(connection: HTTPConnection) -> str:
    """Who is asking, for the limits. One IPv6 customer has a whole network of addresses."""
    host = connection.client.host if connection.client else ""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host


def respond(reply: Mapping[str, Any]) -> Response:
    status = _STATUS.get(reply["error"]["code"], 400) if "error" in reply else 200
    return Response(compact(reply), status, NO_STORE, "application/json")


def refuse(error: BadInput) -> Response:
    return respond(refusal(error))
