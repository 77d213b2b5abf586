"""Forwards the page's requests. It talks only to the app, so its cookies stay same-site."""

import asyncio
import hashlib
from contextlib import suppress
from http.cookies import SimpleCookie
from pathlib import Path

import httpx
from fastapi import APIRouter, Request, Response, WebSocket, WebSocketDisconnect
from starlette.requests import HTTPConnection
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import WebSocketException

from ridgeline.api.dispatch import refusal
from ridgeline.api.relay_messages import ChooseHostRequest, Host
from ridgeline.api.validation import validated
from ridgeline.errors import BadInput, quoted
from ridgeline.i18n import _
from ridgeline.json_fields import parse
from ridgeline.server.accounts import cookies
from ridgeline.server.config import origin_of
from ridgeline.server.errors import CrossSite, Unavailable
from ridgeline.server.http.client import language_of
from ridgeline.server.http.responses import NO_STORE, respond
from ridgeline.server.relay.upstream import Untrusted, Upstream


class NoServer(BadInput):
    code = "no-server"


class Relay:
    def __init__(self, file: Path) -> None:
        self.file = file
        self._upstreams: dict[str, Upstream] = {}
        self.router = APIRouter(prefix="/api", include_in_schema=False)
        self.router.add_api_route("/host", self.show)
        self.router.add_api_route("/host", self.choose, methods=["POST"])
        for path in ("/account", "/account/{action}", "/sync", "/tables/{action}"):
            self.router.add_api_route(path, self.forward, methods=["GET", "POST"])
        self.router.add_api_websocket_route("/tables/socket", self.forward_socket)

    async def close(self) -> None:
        for upstream in self._upstreams.values():
            await upstream.close()

    def chosen(self) -> str | None:
        try:
            return origin_of(self.file.read_text(encoding="utf-8"))
        except (OSError, ValueError):
            return None

    def host(self, request: HTTPConnection) -> str:
        _check_from_window(request)
        host = self.chosen()
        if host is None:
            raise NoServer(_("Give the address of a Ridgeline server first."))
        return host

    async def show(self, request: Request) -> Response:
        _check_from_window(request)
        return respond(Host(relay=True, address=self.chosen()))

    async def choose(self, request: Request) -> Response:
        _check_from_window(request)
        typed = validated(ChooseHostRequest, parse(await request.body(), "request", 10**6))[
            "address"
        ]
        host = origin_of(typed)
        try:
            health = await self._upstream(host).send(httpx.Request("GET", f"{host}/healthz"))
        except httpx.InvalidURL:
            raise BadInput(_("There is no address {text}.", text=quoted(typed))) from None
        except Unavailable as error:
            if "://" in typed or isinstance(error, Untrusted):
                raise
            advice = _("If it has no certificate, start with http://.")
            raise Unavailable(f"{error} {advice}") from None
        if not _is_ridgeline(health):
            raise BadInput(_("{server} answers, but it is not a Ridgeline server.", server=host))
        self.file.write_text(host, encoding="utf-8")
        return respond(Host(relay=True, address=host))

    async def forward(self, request: Request) -> Response:
        host = self.host(request)
        # A cookie for each server, so that no server ever sees another's token.
        local_cookie = f"ridgeline-{hashlib.sha256(host.encode()).hexdigest()[:16]}"
        hosted_cookies = [cookies.name_for(https=https) for https in (True, False)]
        headers = httpx.Headers(
            {"content-type": "application/json", "accept-language": language_of(request)},
            encoding="latin-1",
        )
        if token := request.cookies.get(local_cookie):
            headers["cookie"] = "; ".join(f"{name}={token}" for name in hosted_cookies)
        address = httpx.URL(host).copy_with(raw_path=request.scope["raw_path"])
        sent = httpx.Request(request.method, address, headers=headers, content=await request.body())
        answer = await self._upstream(host).send(sent)
        response = Response(answer.content, answer.status_code, NO_STORE, "application/json")
        for header in answer.headers.get_list("set-cookie"):
            for name, cookie in SimpleCookie(header).items():
                if name in hosted_cookies:
                    cookies.hand_over(response, local_cookie, cookie.value or None, https=False)
        return response

    async def forward_socket(self, window: WebSocket) -> None:
        """The page tries again by itself when either end closes."""
        await window.accept()
        with suppress(WebSocketException, WebSocketDisconnect):
            try:
                hosted = await self._upstream(self.host(window)).open_socket(language_of(window))
            except BadInput as error:
                # With this code the page shows the cause, keeps its seat and tries again.
                await window.send_json(refusal(Unavailable(str(error))))
            else:
                await _forward_messages(window, hosted)
        with suppress(RuntimeError, WebSocketDisconnect):
            await window.close()

    def _upstream(self, host: str) -> Upstream:
        if host not in self._upstreams:
            self._upstreams[host] = Upstream(host)
        return self._upstreams[host]


async def _forward_messages(window: WebSocket, hosted: ClientConnection) -> None:
    async def outward() -> None:
        with suppress(WebSocketException):
            async for text in window.iter_text():
                await hosted.send(text)
        await hosted.close()

    sending = asyncio.create_task(outward())
    try:
        async for text in hosted:
            await window.send_text(str(text))
    finally:
        sending.cancel()
        await hosted.close()


def _is_ridgeline(health: httpx.Response) -> bool:
    try:
        return health.status_code == 200 and parse(health.content, "reply", 10**6).has("build")
    except BadInput:
        return False


def _check_from_window(request: HTTPConnection) -> None:
    """Another site could point its own name at this computer, and so pass for our origin."""
    if request.url.hostname != "127.0.0.1":
        raise CrossSite(_("Only the app's own window may do that."))
