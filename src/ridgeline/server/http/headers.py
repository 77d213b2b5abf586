"""The security headers on every response."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_SOURCES = "; ".join(
    [
        "default-src 'none'",
        "script-src 'self' 'wasm-unsafe-eval'",
        "style-src 'self'",
        "img-src 'self' data:",
        "font-src 'self'",
        "worker-src 'self'",
        "manifest-src 'self'",
        "base-uri 'none'",
        "form-action 'self'",
    ]
)
# For a static site, whose pages carry it themselves. Only a header can forbid frames.
PAGE_POLICY = f"{_SOURCES}; connect-src 'self'"
HEADERS = {
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
}


def _policy_for(host: str) -> str:
    """Safari 15 doesn't count a WebSocket to the page's own server as 'self'."""
    sources = ["'self'"]
    if re.fullmatch(r"[A-Za-z0-9.-]+(:[0-9]+)?", host):  # all that a policy can name
        sources += [f"ws://{host}", f"wss://{host}"]
    return f"{_SOURCES}; frame-ancestors 'none'; connect-src {' '.join(sources)}"


class SecurityHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                policy = _policy_for(Headers(scope=scope).get("host", ""))
                MutableHeaders(scope=message).update({"content-security-policy": policy, **HEADERS})
            await send(message)

        await self.app(scope, receive, with_headers)
