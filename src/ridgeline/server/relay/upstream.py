"""The relay's connections to a hosted server: one proxy and one set of certificates for all."""

import ssl
from typing import Any
from urllib.parse import urlencode
from urllib.request import getproxies, proxy_bypass

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import InvalidStatus, WebSocketException

from ridgeline.errors import BadInput
from ridgeline.i18n import _
from ridgeline.server.errors import Unavailable

TIMEOUT_SECONDS = 30
# A SOCKS proxy needs a package that isn't installed.
_SETUP_ERRORS = (ValueError, OSError, ImportError)


class Untrusted(Unavailable):
    pass


class Upstream:
    def __init__(self, origin: str) -> None:
        self.origin = origin
        self._proxy = _proxy_for(httpx.URL(origin))
        try:
            self._tls = httpx.create_ssl_context()
            self._transport = httpx.AsyncHTTPTransport(verify=self._tls, proxy=self._proxy)
        except (*_SETUP_ERRORS, httpx.InvalidURL):
            raise BadInput(
                _(
                    "This computer's network settings can't be used. "
                    "Check the variables HTTPS_PROXY, ALL_PROXY and SSL_CERT_FILE."
                )
            ) from None

    async def close(self) -> None:
        await self._transport.aclose()

    async def send(self, request: httpx.Request) -> httpx.Response:
        """It follows no redirect: a password goes to the address that the player gave."""
        request.extensions["timeout"] = httpx.Timeout(TIMEOUT_SECONDS).as_dict()
        try:
            answer = await self._transport.handle_async_request(request)
            await answer.aread()
        except httpx.HTTPError as error:
            raise self._explained(error) from None
        return answer

    async def open_socket(self, language: str) -> ClientConnection:
        # By itself, websockets would trust the system's certificates, which Python may not find.
        tls: dict[str, Any] = {}
        if self.origin.startswith("https:"):
            tls["ssl"] = self._tls
        if self._proxy and self._proxy.startswith("https:"):
            tls["proxy_ssl"] = self._tls
        query = urlencode({"language": language})
        address = f"ws{self.origin.removeprefix('http')}/api/tables/socket?{query}"
        try:
            return await connect(address, proxy=self._proxy, **tls)
        except (*_SETUP_ERRORS, WebSocketException) as error:
            raise self._explained(error) from None

    def _explained(self, error: BaseException) -> Unavailable:
        if isinstance(error, InvalidStatus) and error.response.status_code < 500:
            return Unavailable(
                _(
                    "{server} refused the table's connection. "
                    "Its host should check that their proxy passes WebSockets on.",
                    server=self.origin,
                )
            )
        cause: BaseException | None = error
        while cause:
            if isinstance(cause, ssl.SSLCertVerificationError):
                reason = cause.verify_message.rstrip(".")
                return Untrusted(
                    _(
                        "The certificate of {server} is not trusted: {reason}.",
                        server=self.origin,
                        reason=reason,
                    )
                )
            cause = cause.__cause__ or cause.__context__
        return Unavailable(_("Can't reach {server}.", server=self.origin))


def _proxy_for(url: httpx.URL) -> str | None:
    """The one proxy that applies. httpx's client gives up on any that it can't read."""
    proxies = {} if proxy_bypass(url.netloc.decode()) else getproxies()
    proxy = proxies.get(url.scheme) or proxies.get("all")
    return proxy if not proxy or "://" in proxy else f"http://{proxy}"
