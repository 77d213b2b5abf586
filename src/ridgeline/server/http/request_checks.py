"""What every request to the API has to pass: it comes from our own pages, and is not too large."""

from contextlib import nullcontext

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ridgeline.api.dispatch import REQUEST_LIMIT
from ridgeline.errors import BadInput, TooLarge
from ridgeline.i18n import N_, _
from ridgeline.server.errors import CrossSite
from ridgeline.server.http.client import address_of
from ridgeline.server.http.concurrency import SMALL_REQUEST, ConcurrencyLimit
from ridgeline.server.http.responses import refuse

# Large ones only, since each is held in memory while it arrives.
UPLOADS, UPLOADS_PER_ADDRESS = 128, 16


class RequestChecks:
    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self.app, self.public_url = app, public_url
        self._uploads = ConcurrencyLimit(
            UPLOADS,
            UPLOADS_PER_ADDRESS,
            N_("The server is receiving too much. Try again in a minute."),
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or not scope["path"].startswith("/api/"):
            return await self.app(scope, receive, send)
        same_origin = self._is_same_origin(Headers(scope=scope))
        if scope["type"] == "websocket":
            return await (
                self.app(scope, receive, send) if same_origin else send({"type": "websocket.close"})
            )
        try:
            if not same_origin:
                raise CrossSite(_("This request came from another site, and was refused."))
            request = Request(scope, receive)
            large = _may_be_large(request.headers)
            with self._uploads.taken_by(address_of(request)) if large else nullcontext():
                unread = [await _body(request)]
        except BadInput as error:
            return await refuse(error)(scope, receive, send)

        async def replay_body() -> Message:
            return {"type": "http.request", "body": unread.pop()} if unread else await receive()

        return await self.app(scope, replay_body, send)

    def _is_same_origin(self, headers: Headers) -> bool:
        """Browsers name the page's origin on whatever could change something. Scripts name none."""
        origin, host = headers.get("origin"), headers.get("host")
        if origin is None:
            return headers.get("sec-fetch-site") not in ("cross-site", "same-site")
        return origin in (self.public_url, f"http://{host}", f"https://{host}")


def _may_be_large(headers: Headers) -> bool:
    return "transfer-encoding" in headers or int(headers.get("content-length", 0)) > SMALL_REQUEST


def _check_size(size: int) -> None:
    if size > REQUEST_LIMIT:
        limit = REQUEST_LIMIT // 10**6
        raise TooLarge(_("The request is larger than the limit of {limit} MB.", limit=limit))


async def _body(request: Request) -> bytes:
    """Refused as soon as it is known to pass the limit."""
    _check_size(int(request.headers.get("content-length", 0)))
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            _check_size(len(body))
    except ClientDisconnect:
        raise BadInput(_("The request was cut off.")) from None
    return bytes(body)
