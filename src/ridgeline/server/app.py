"""Puts the server together."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from importlib.metadata import PackageNotFoundError, version

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from ridgeline.api.relay_messages import Host
from ridgeline.errors import BadInput
from ridgeline.server.accounts import routes as accounts
from ridgeline.server.config import Config
from ridgeline.server.http import core_routes
from ridgeline.server.http.client import InClientLanguage
from ridgeline.server.http.headers import SecurityHeaders
from ridgeline.server.http.request_checks import RequestChecks
from ridgeline.server.http.responses import refuse_exception
from ridgeline.server.http.static_files import PageFiles, build_of
from ridgeline.server.load import LoopLoad
from ridgeline.server.relay.routes import Relay
from ridgeline.server.rooms import pubsub
from ridgeline.server.rooms import routes as rooms
from ridgeline.server.rooms.registry import RoomRegistry
from ridgeline.server.rooms.tricks import TricksGame
from ridgeline.server.storage.database import Database
from ridgeline.server.storage.health import Health


def create_app(config: Config) -> FastAPI:
    cleanup = AsyncExitStack()

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        async with cleanup:
            if registry:
                await cleanup.enter_async_context(
                    pubsub.listening(registry.database, registry.on_notice)
                )
            yield

    app = FastAPI(title="Ridgeline", docs_url=None, redoc_url=None, lifespan=lifespan)
    with suppress(PackageNotFoundError):
        app.version = version("ridgeline")
    app.state.config, build = config, build_of(config.static)
    database_health = registry = None
    load = LoopLoad()
    if config.relay:
        relay = Relay(config.relay)
        cleanup.push_async_callback(relay.close)
        app.include_router(relay.router)
    else:
        database = app.state.database = Database(config.database)
        database.open()
        cleanup.callback(database.close)
        database_health = Health(database)
        registry = RoomRegistry(database, config.pace, TricksGame, load)
        app.include_router(accounts.router)
        app.include_router(rooms.router(registry, config))
        host: Host = {"relay": False, "address": None}
        app.add_api_route("/api/host", lambda: host, include_in_schema=False)

    @app.head("/healthz", include_in_schema=False)
    @app.get("/healthz", operation_id="health")
    async def health() -> dict[str, str]:
        """200 even with the database down, since solitaire still plays."""
        state = "none"
        if database_health:
            state = "ok" if await database_health.is_ok() else "down"
        efforts = registry.bot_runner.efforts if registry else {}
        bots = " ".join(f"{effort}:{moves}" for effort, moves in efforts.items())
        return {"status": "ok", "database": state, "build": build, "bots": bots}

    app.include_router(core_routes.router(build, load, shared=not config.relay))
    # Not a mount, which would also answer a wrong method on the routes above.
    app.router.default = PageFiles(config.static, config.public_url)
    app.router.redirect_slashes = False
    for kind in (BadInput, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, refuse_exception)
    app.add_middleware(RequestChecks, public_url=config.public_url)
    app.add_middleware(InClientLanguage)
    app.add_middleware(GZipMiddleware, compresslevel=1, minimum_size=1400)
    app.add_middleware(SecurityHeaders)
    return app
