"""Serving the built page: precompressed, cached for ever where the name holds a hash."""

import json
import mimetypes
from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import URL, Headers
from starlette.exceptions import HTTPException
from starlette.responses import HTMLResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from ridgeline.server.http.pages import is_page, page_html

# Windows takes these from its registry, where they are often wrong or missing.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
_ENCODINGS = {"br": ".br", "gzip": ".gz"}


def build_of(static: Path) -> str:
    return str(json.loads((static / "build.json").read_text(encoding="utf-8"))["build"])


def _accepted(scope: Scope) -> set[str]:
    offers = Headers(scope=scope).get("accept-encoding", "").replace(" ", "").split(",")
    return {offer.split(";")[0] for offer in offers if not offer.rstrip(".0").endswith("q=")}


class PageFiles(StaticFiles):
    def __init__(self, static: Path, public_url: str | None) -> None:
        super().__init__(directory=static)
        self.static, self.public_url = static, public_url

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            return await send({"type": "websocket.close"})
        return await super().__call__(scope, receive, send)

    async def get_response(self, path: str, scope: Scope) -> Response:
        if is_page(page := "/".join(Path(path).parts)):
            return await self._page(page, scope)
        try:
            return await self._file(path, scope)
        except HTTPException as error:
            if error.status_code != 404 or Path(path).parts[0] in ("api", "assets"):
                raise
        # The page itself says that there is no such game, and offers those there are.
        response = await self._file("index.html", {**scope, "headers": []})
        response.status_code = 404
        return response

    async def _page(self, path: str, scope: Scope) -> Response:
        if scope["method"] not in ("GET", "HEAD"):
            raise HTTPException(405)
        origin = self.public_url or str(URL(scope=scope).replace(path="", query=""))
        page = await run_in_threadpool(page_html, self.static, path, origin)
        return HTMLResponse(page, headers={"cache-control": "no-cache"})

    async def _file(self, path: str, scope: Scope) -> Response:
        response = await self._smallest(path, scope)
        kind = _TYPES.get(Path(path).suffix) or mimetypes.guess_type(path)[0]
        hashed = Path(path).parts[0] == "assets"
        response.headers["content-type"] = kind or "application/octet-stream"
        response.headers["vary"] = "Accept-Encoding"
        response.headers["cache-control"] = (
            "public, max-age=31536000, immutable" if hashed else "no-cache"
        )
        return response

    async def _smallest(self, path: str, scope: Scope) -> Response:
        accepted = _accepted(scope)
        for encoding, suffix in _ENCODINGS.items():
            if encoding in accepted:
                try:
                    response = await super().get_response(path + suffix, scope)
                except HTTPException:
                    continue
                response.headers["content-encoding"] = encoding
                return response
        return await super().get_response(path, scope)
