"""The routes."""

from pathlib import Path

from fastapi import FastAPI, Request, Response
from starlette.concurrency import run_in_threadpool
from starlette.middleware.gzip import GZipMiddleware

from ridgeline.errors import BadInput
from ridgeline.play.fields import Json, parse
from ridgeline.play.handle import REQUEST_LIMIT, handle, refusal
from ridgeline.play.thinking import think
from ridgeline.server.headers import SecurityHeaders
from ridgeline.server.messages import OtherBuild, address_of, read_body, respond
from ridgeline.server.pages import STATIC, Pages, build_of
from ridgeline.server.thinker import Thinker


def create_app(static: Path = STATIC) -> FastAPI:
    app = FastAPI(title="Ridgeline", docs_url=None, redoc_url=None, openapi_url=None)
    build = build_of(static)

    thinker = Thinker()

    def of_this_build(body: bytes) -> Json:
        request = parse(body, "request", REQUEST_LIMIT).data
        if request.get("build", build) != build:
            raise OtherBuild("Ridgeline has been updated. Reload the page to go on.")
        return request

    @app.exception_handler(BadInput)
    async def refuse(request: Request, error: BadInput) -> Response:
        return respond(refusal(error))

    @app.post("/api/play")
    async def play(request: Request) -> Response:
        body = await read_body(request, REQUEST_LIMIT)
        return await run_in_threadpool(lambda: respond(handle(of_this_build(body))))

    @app.post("/api/think")
    async def think_aloud(request: Request) -> Response:
        asked = await run_in_threadpool(of_this_build, await read_body(request, REQUEST_LIMIT))
        return thinker.answer(think(asked), address_of(request))

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "ok", "build": build}

    app.mount("/", Pages(directory=static))
    app.add_middleware(GZipMiddleware, compresslevel=4)
    app.add_middleware(SecurityHeaders)
    return app
