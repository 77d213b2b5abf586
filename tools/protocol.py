"""Writes the page's types from the core's: pydantic makes a JSON Schema, and json2ts reads it."""

import json
import pkgutil
import tempfile
import typing
from collections.abc import Callable, Mapping
from importlib import import_module
from pathlib import Path
from typing import Any, get_args, get_type_hints

import typing_extensions
from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

import build_web

TARGET = build_web.WEB / "src" / "engine" / "generated.ts"
BANNER = "/** Written by tools/protocol.py from the TypedDicts of `ridgeline.api`. Don't edit. */"


class Schema(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        """json2ts would make a type of its own for every field with a title."""
        return False

    def tuple_schema(self, schema: Any) -> JsonSchemaValue:
        """In the older spelling, which json2ts reads."""
        made = super().tuple_schema(schema)
        return {"items" if key == "prefixItems" else key: value for key, value in made.items()}


def typed_dict(name: str, fields: Mapping[str, Any]) -> Any:
    make: Any = typing_extensions.TypedDict
    return make(name, dict(fields))


def signatures(name: str, handlers: Mapping[str, Callable[..., object]]) -> Any:
    pairs = {}
    for op, handler in handlers.items():
        hints = get_type_hints(handler)
        request, reply = hints["request"], hints["return"]
        reply = get_args(reply)[-1] if name == "Tasks" else reply
        pairs[op] = typed_dict(f"{op.title()}Call", {"request": request, "reply": reply})
    return typed_dict(name, pairs)


def account_routes() -> Any:
    """The bodies of the routes that are posted to, by their path under /api/."""
    pairs = {}
    for route in import_module("ridgeline.server.accounts.routes").router.routes:
        if "POST" in route.methods:
            body = get_type_hints(route.endpoint)["body"]
            bodies = {"request": body, "reply": route.response_model}
            pairs[route.path.removeprefix("/api/")] = typed_dict(f"{route.name}_route", bodies)
    return typed_dict("AccountRoutes", pairs)


def schema() -> JsonSchemaValue:
    # Before Python 3.12, pydantic reads only this kind. The core has to be imported after that.
    vars(typing)["TypedDict"] = typing_extensions.TypedDict
    api, dispatch = import_module("ridgeline.api"), import_module("ridgeline.api.dispatch")
    modules = [import_module(m.name) for m in pkgutil.walk_packages(api.__path__, "ridgeline.api.")]
    shapes = {
        name: shape
        for module in modules
        for name, shape in vars(module).items()
        if typing_extensions.is_typeddict(shape) and shape.__module__ == module.__name__
    }
    shapes["Operations"] = signatures("Operations", dispatch.OPERATIONS)
    shapes["Tasks"] = signatures("Tasks", dispatch.TASKS)
    shapes["AccountRoutes"] = account_routes()
    return TypeAdapter(typed_dict("Protocol", shapes)).json_schema(schema_generator=Schema)


def write(target: Path = TARGET) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch, "protocol.json")
        source.write_text(json.dumps(schema()))
        options = ["--no-additionalProperties", "--bannerComment", BANNER]
        options += ["--style.printWidth=100"]
        build_web.npm("exec", "--", "json2ts", str(source), str(target), *options)


if __name__ == "__main__":
    write()
