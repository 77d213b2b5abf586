"""The routes of tables: making one, finding and joining it, and its socket."""

from ipaddress import ip_address

from fastapi import APIRouter, Request, Response, WebSocket

from ridgeline.api.dispatch import REQUEST_LIMIT
from ridgeline.json_fields import Fields, Json, parse
from ridgeline.server.config import Config
from ridgeline.server.http.client import address_of
from ridgeline.server.http.responses import respond
from ridgeline.server.rooms.connections import SocketConnection
from ridgeline.server.rooms.registry import RoomRegistry
from ridgeline.server.rooms.room import Room
from ridgeline.server.rooms.table import tricks_of

_ONLY_HERE = (
    "This link works only on this computer. To let others in, start Ridgeline with "
    "--host 0.0.0.0 for your network, or host it with --public-url."
)


def _is_this_computer(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host.rpartition(".")[2] == "localhost"


def invitation(socket: WebSocket, config: Config, code: str) -> Json:
    seen = f"{'https' if socket.url.is_secure else 'http'}://{socket.url.netloc[:260]}"
    reached = socket.headers.get("origin") or seen
    local = _is_this_computer(socket.url.hostname or "")
    base = config.public_url or (local and config.network_url) or reached
    only_here = local and base == reached
    return {"link": f"{base}/join/{code}", "note": _ONLY_HERE if only_here else ""}


def router(registry: RoomRegistry, config: Config) -> APIRouter:
    routes = APIRouter(prefix="/api/tables", include_in_schema=False)

    async def fields(request: Request) -> Fields:
        return parse(await request.body(), "request", REQUEST_LIMIT)

    @routes.post("/new")
    async def create(request: Request) -> Response:
        body = await fields(request)
        rules = tricks_of(body.data.get("game"))
        options = rules.with_defaults(body.get("options", dict) if body.has("options") else {})
        code, token = await registry.create(
            rules.id, options, body.get("nickname", str), address_of(request)
        )
        return respond({"code": code, "token": token, "game": rules.id})

    @routes.post("/find")
    async def find(request: Request) -> Response:
        room = await registry.find((await fields(request)).get("code", str), address_of(request))
        return respond({"code": room.code, "game": room.table.game})

    @routes.post("/join")
    async def join(request: Request) -> Response:
        body = await fields(request)
        room = await registry.find(body.get("code", str), address_of(request))
        token = await registry.join(room, body.get("nickname", str))
        return respond({"code": room.code, "token": token, "game": room.table.game})

    @routes.websocket("/socket")
    async def line(socket: WebSocket) -> None:
        def welcome(room: Room) -> Json:
            return invitation(socket, config, room.code)

        await SocketConnection(socket).serve(registry, welcome)

    return routes
