"""Writes a reply or a refusal the same way on every route."""

from collections.abc import Mapping
from typing import Any

from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from ridgeline.api.dispatch import refusal
from ridgeline.errors import BadInput, NewerVersion, TooLarge, quoted
from ridgeline.json_fields import compact
from ridgeline.server.errors import (
    CrossSite,
    OtherAccount,
    OtherBuild,
    SignedOut,
    Taken,
    TooOften,
    Unavailable,
    WrongSecret,
)

NO_STORE = {"cache-control": "no-store"}


_STATUS = {
    SignedOut.code: 401,
    WrongSecret.code: 401,
    CrossSite.code: 403,
    "no-table": 404,
    "expired": 410,
    "full": 409,
    Taken.code: 409,
    OtherBuild.code: 409,
    OtherAccount.code: 409,
    NewerVersion.code: 409,
    TooLarge.code: 413,
    TooOften.code: 429,
    Unavailable.code: 503,
}


def respond(reply: Mapping[str, Any]) -> Response:
    status = _STATUS.get(reply["error"]["code"], 400) if "error" in reply else 200
    return Response(compact(reply), status, NO_STORE, "application/json")


def refuse(error: BadInput) -> Response:
    return respond(refusal(error))


async def refuse_exception(request: Request, error: Exception) -> Response:
    """Only a script causes the refusals that FastAPI raises, so those stay English."""
    if isinstance(error, HTTPException):
        cause = {"error": {"code": "bad-request", "message": f"{error.detail}."}}
        # The router names the methods of only the first route that has this path.
        methods = request.app.openapi()["paths"].get(request.url.path)
        headers = {"allow": ", ".join(methods).upper()} if methods else error.headers
        return Response(compact(cause), error.status_code, headers, "application/json")
    if isinstance(error, RequestValidationError):
        # Pydantic's own account would repeat the input, and with it a password.
        fault = error.errors()[0]
        field = next((part for part in fault["loc"][1:] if isinstance(part, str)), None)
        if field is None:
            return refuse(
                BadInput("The request should be a JSON object, sent as application/json.")
            )
        return refuse(BadInput(f"In the request, {quoted(field)} is refused. {fault['msg']}."))
    assert isinstance(error, BadInput)
    return refuse(error)
