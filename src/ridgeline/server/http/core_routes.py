"""The core over HTTP, for a page whose worker is not up. It needs no database."""

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from ridgeline.api.dispatch import REQUEST_LIMIT, handle, run_task
from ridgeline.errors import TooLarge
from ridgeline.json_fields import Json, parse
from ridgeline.play.game import LOG_LIMIT
from ridgeline.server.http.play_queue import PlayQueue
from ridgeline.server.http.responses import OtherBuild, address_of, respond
from ridgeline.server.http.task_runner import TaskRunner

# Room for two deals of the greatest length, which is the most that any request but an import holds.
STEP_LIMIT = 2 * LOG_LIMIT + 1_000


def _steps(request: Json) -> int:
    """At most how many steps the saves in a request hold. Each step opens a bracket."""
    saves = [request.get("save"), request.get("offered")]
    match request:
        case {"file": {"deals": list(deals)}}:
            saves += [deal.get("save") for deal in deals if isinstance(deal, dict)]
    return sum(save.count("[") for save in saves if isinstance(save, str))


def router(build: str, *, shared: bool) -> APIRouter:
    """The desktop app's server is not `shared`: its one player may import deals of any length."""
    routes = APIRouter(prefix="/api", include_in_schema=False)
    queue, runner = PlayQueue(), TaskRunner()

    def of_this_build(body: bytes) -> Json:
        request = parse(body, "request", REQUEST_LIMIT).data
        if request.get("build", build) != build:
            raise OtherBuild
        return request

    @routes.post("/play")
    async def play(request: Request) -> Response:
        body = await request.body()

        def work() -> Response:
            asked = of_this_build(body)
            if shared and _steps(asked) > STEP_LIMIT:
                raise TooLarge(
                    f"These deals hold more than {STEP_LIMIT:,} moves in all, "
                    "which is the most that the server reads at once."
                )
            return respond(handle(asked))

        return await queue.answer(work, address_of(request), len(body))

    @routes.post("/think")
    async def think_aloud(request: Request) -> Response:
        asked = await run_in_threadpool(of_this_build, await request.body())
        return runner.answer(run_task(asked), address_of(request))

    return routes
