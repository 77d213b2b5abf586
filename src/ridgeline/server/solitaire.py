"""The core over HTTP, for a page whose worker is not up. It needs no database."""

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from ridgeline.play.fields import Json, parse
from ridgeline.play.handle import REQUEST_LIMIT, handle
from ridgeline.play.thinking import think
from ridgeline.server.messages import OtherBuild, address_of, respond
from ridgeline.server.thinker import Thinker


def router(build: str) -> APIRouter:
    routes, thinker = APIRouter(prefix="/api", include_in_schema=False), Thinker()

    def of_this_build(body: bytes) -> Json:
        request = parse(body, "request", REQUEST_LIMIT).data
        if request.get("build", build) != build:
            raise OtherBuild
        return request

    @routes.post("/play")
    async def play(request: Request) -> Response:
        body = await request.body()
        return await run_in_threadpool(lambda: respond(handle(of_this_build(body))))

    @routes.post("/think")
    async def think_aloud(request: Request) -> Response:
        asked = await run_in_threadpool(of_this_build, await request.body())
        return thinker.answer(think(asked), address_of(request))

    return routes
