"""Who is asking: the client's address, and its language."""

from ipaddress import IPv6Address, IPv6Network, ip_address

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from ridgeline.i18n import in_language


def address_of(connection: HTTPConnection) -> str:
    """For the limits. One IPv6 customer has a whole network of addresses."""
    host = connection.client.host if connection.client else ""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host


def language_of(connection: HTTPConnection) -> str:
    """A page can't set the headers of a WebSocket, so there the language is in the address."""
    if connection.scope["type"] == "websocket":
        return connection.query_params.get("language", "en")
    return connection.headers.get("accept-language", "en")


class InClientLanguage:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        with in_language(language_of(HTTPConnection(scope))):
            return await self.app(scope, receive, send)
