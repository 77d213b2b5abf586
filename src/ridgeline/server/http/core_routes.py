"""The core over HTTP, for a page whose worker is not up. It needs no database."""

import math
from contextlib import suppress

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from ridgeline.api.against_bots import FULL_EFFORT
from ridgeline.api.dispatch import REQUEST_LIMIT, handle, run_task
from ridgeline.coach.task import finish
from ridgeline.errors import BadInput, TooLarge
from ridgeline.i18n import _, figure
from ridgeline.json_fields import Json, parse
from ridgeline.play.game import LOG_LIMIT
from ridgeline.server.errors import OtherBuild, TooOften
from ridgeline.server.http.client import address_of
from ridgeline.server.http.play_queue import PlayQueue
from ridgeline.server.http.responses import respond
from ridgeline.server.http.task_runner import TaskRunner
from ridgeline.server.load import LoopLoad

# Room for two deals of the greatest length, which is the most that any request but an import holds.
STEP_LIMIT = 2 * LOG_LIMIT + 1_000


def _steps(request: Json) -> int:
    """How many steps the saves in a request hold."""
    deals: list[object] = [request]
    match request:
        case {"found": {"source": list(imported)}}:
            deals += imported
    match request:
        case {"found": {"deals": dict(waiting)}}:
            deals += waiting.values()
    return sum(
        _steps_of(deal["save"]) for deal in deals if isinstance(deal, dict) and "save" in deal
    )


def _steps_of(save: object) -> int:
    try:
        return len(parse(save, "save", REQUEST_LIMIT).get("log", list))
    except BadInput:  # the core refuses it too, before it replays anything
        return 0


def router(build: str, load: LoopLoad, *, shared: bool) -> APIRouter:
    """The desktop app's server is not `shared`: its one player may import deals of any length."""
    routes = APIRouter(prefix="/api", include_in_schema=False)
    queue, runner = PlayQueue(), TaskRunner(load)

    def read_request(body: bytes) -> Json:
        request = parse(body, "request", REQUEST_LIMIT).data
        if request.get("build", build) != build:
            raise OtherBuild
        return request

    @routes.post("/play")
    async def play(request: Request) -> Response:
        body = await request.body()

        def work() -> Response:
            fields = read_request(body)
            if shared and _steps(fields) > STEP_LIMIT:
                raise TooLarge(
                    _(
                        "These deals hold more than {limit} moves in all, "
                        "which is the most that the server reads at once.",
                        limit=figure(STEP_LIMIT),
                    )
                )
            return respond(handle(fields))

        return await queue.answer(work, address_of(request), len(body))

    @routes.post("/think")
    async def task(request: Request) -> Response:
        body, address = await request.body(), address_of(request)
        fields = await run_in_threadpool(read_request, body)
        if fields.get("op") != "botMoves":
            return runner.answer(run_task(fields), address)
        if effort := math.ceil(runner.effort() * FULL_EFFORT):
            with suppress(TooOften):
                return runner.answer(run_task({**fields, "effort": effort}), address)
        # Without effort it is as quick as a move, and need not wait behind other tasks.
        quick = run_task({**fields, "effort": 0})
        return await queue.answer(lambda: respond(finish(quick)), address, len(body))

    return routes
