"""The routes of rooms: making one, finding and joining it, and its socket."""

from typing import TypeVar

from fastapi import APIRouter, Request, Response, WebSocket

from ridgeline.api.dispatch import REQUEST_LIMIT
from ridgeline.api.room_messages import (
    FindRoomRequest,
    FoundRoom,
    JoinedRoom,
    JoinRoomRequest,
    NewRoomRequest,
)
from ridgeline.api.validation import validated
from ridgeline.json_fields import parse
from ridgeline.play.strengths import USUAL, three_checked
from ridgeline.server.config import Config
from ridgeline.server.http.client import address_of
from ridgeline.server.http.responses import respond
from ridgeline.server.rooms.connections import SocketConnection
from ridgeline.server.rooms.registry import RoomRegistry

T = TypeVar("T")


async def _body(request: Request, shape: type[T]) -> T:
    return validated(shape, parse(await request.body(), "request", REQUEST_LIMIT))


def router(registry: RoomRegistry, config: Config) -> APIRouter:
    routes = APIRouter(prefix="/api/tables", include_in_schema=False)

    @routes.post("/new")
    async def create(request: Request) -> Response:
        body = await _body(request, NewRoomRequest)
        bots = three_checked(body.get("bots", [*USUAL]))
        code, token = await registry.create(
            body["game"], body.get("options", {}), bots, body["nickname"], address_of(request)
        )
        return respond(JoinedRoom(code=code, token=token, game=body["game"]))

    @routes.post("/find")
    async def find(request: Request) -> Response:
        body = await _body(request, FindRoomRequest)
        room = await registry.find(body["code"], address_of(request))
        return respond(FoundRoom(code=room.code, game=room.state.game.id))

    @routes.post("/join")
    async def join(request: Request) -> Response:
        body = await _body(request, JoinRoomRequest)
        room = await registry.find(body["code"], address_of(request))
        token = await registry.join(room, body["nickname"])
        return respond(JoinedRoom(code=room.code, token=token, game=room.state.game.id))

    @routes.websocket("/socket")
    async def connect(socket: WebSocket) -> None:
        await SocketConnection(socket).serve(registry, config)

    return routes
