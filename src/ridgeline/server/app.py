"""The routes."""

from pathlib import Path

from fastapi import FastAPI, Request, Response
from starlette.concurrency import run_in_threadpool
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect

from ridgeline.errors import BadInput, TooLarge
from ridgeline.play.fields import Json, compact, parse
from ridgeline.play.handle import REQUEST_LIMIT, handle, refusal
from ridgeline.server.headers import SecurityHeaders
from ridgeline.server.pages import STATIC, Pages, build_of


class OtherBuild(BadInput):
    code = "other-build"


_STATUS = {TooLarge.code: 413, OtherBuild.code: 409}


async def read_body(request: Request, limit: int) -> bytes:
    """The body, refused as soon as it is known to pass the limit."""
    too_large = TooLarge(f"The request is larger than the limit of {limit // 1_000_000} MB.")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise too_large
    except ClientDisconnect:
        raise BadInput("The request was cut off.") from None
    return bytes(body)


def respond(reply: Json) -> Response:
    status = _STATUS.get(reply["error"]["code"], 400) if "error" in reply else 200
    return Response(compact(reply), status, {"cache-control": "no-store"}, "application/json")


def create_app(static: Path = STATIC) -> FastAPI:
    app = FastAPI(title="Ridgeline", docs_url=None, redoc_url=None, openapi_url=None)
    build = build_of(static)

    def answer(body: bytes) -> Json:
        request = parse(body, "request", REQUEST_LIMIT).data
        if request.get("build", build) != build:
            raise OtherBuild("Ridgeline has been updated. Reload the page to go on.")
        return handle(request)

    @app.exception_handler(BadInput)
    async def refuse(request: Request, error: BadInput) -> Response:
        return respond(refusal(error))

    @app.post("/api/play")
    async def play(request: Request) -> Response:
        return respond(await run_in_threadpool(answer, await read_body(request, REQUEST_LIMIT)))

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "ok", "build": build}

    app.mount("/", Pages(directory=static))
    app.add_middleware(GZipMiddleware, compresslevel=4)
    app.add_middleware(SecurityHeaders)
    return app
