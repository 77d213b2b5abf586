"""Reading a request's body and writing a reply, the same way on every route."""

from fastapi import Request, Response
from starlette.requests import ClientDisconnect

from ridgeline.errors import BadInput, TooLarge
from ridgeline.play.fields import Json, compact

NO_STORE = {"cache-control": "no-store"}


class OtherBuild(BadInput):
    code = "other-build"


class TooOften(BadInput):
    code = "too-often"


_STATUS = {TooLarge.code: 413, OtherBuild.code: 409, TooOften.code: 429}


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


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
    return Response(compact(reply), status, NO_STORE, "application/json")
