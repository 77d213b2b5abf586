"""The names, flags and routes of release 0.1.0 still exist. `tests/data/released` never changes."""

import inspect
import json

import pytest
from typer.main import get_command
from typer.testing import CliRunner

import ridgeline
from known_games import DATA
from ridgeline.cli.commands import app

SURFACE = json.loads((DATA / "released/surface.json").read_text(encoding="utf-8"))
OPENAPI = json.loads((DATA / "released/openapi.json").read_text(encoding="utf-8"))
ROUTES = [(path, method) for path, methods in OPENAPI["paths"].items() for method in methods]


def test_the_package_exports_every_name():
    assert {*SURFACE["functions"], *SURFACE["classes"]} <= {*ridgeline.__all__}
    game = ridgeline.new_game("tripeaks", 1)
    assert isinstance(game, ridgeline.Game)
    assert {*SURFACE["classes"]["Game"]} <= {*dir(game)}
    assert issubclass(ridgeline.IllegalMove, ridgeline.BadInput)
    assert issubclass(ridgeline.BadInput, ValueError)


@pytest.mark.parametrize(("name", "released"), SURFACE["functions"].items())
def test_a_function_keeps_its_parameters_and_requires_no_new_one(name, released):
    parameters = inspect.signature(getattr(ridgeline, name)).parameters
    assert [key for key in parameters if key in released] == released
    added = [parameter for key, parameter in parameters.items() if key not in released]
    assert all(parameter.default is not parameter.empty for parameter in added)


@pytest.mark.parametrize(("game", "options"), SURFACE["options"].items())
def test_a_game_keeps_its_options_and_their_defaults(game, options):
    def saved_options(**chosen):
        return json.loads(ridgeline.new_game(game, 1, **chosen).save())["options"]

    defaults = saved_options()
    for key, values in options.items():
        assert defaults[key] == values[0]
        assert [saved_options(**{key: value})[key] for value in values] == values


@pytest.mark.parametrize(("name", "flags"), SURFACE["commands"].items())
def test_a_command_keeps_its_flags_and_their_variables(name, flags):
    command = get_command(app).commands[name] if name else get_command(app)
    variables = {flag: option.envvar for option in command.params for flag in option.opts}
    assert {*flags} <= {*variables}
    if name != "desktop":
        for flag in {*flags} & {*SURFACE["variables"]}:
            assert variables[flag] == SURFACE["variables"][flag]


def test_solve_keeps_the_fields_of_its_json():
    printed = CliRunner().invoke(app, ["solve", "tripeaks", "--deal", "2", "--json"]).stdout
    assert {*SURFACE["solve_fields"]} <= {*json.loads(printed)}


def fields(document, schema, prefix=""):
    """Whether each field is required, by its dotted name."""
    if "$ref" in schema:
        schema = document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    found = {}
    for name, inner in schema.get("properties", {}).items():
        found[prefix + name] = name in schema.get("required", [])
        found |= fields(document, inner, f"{prefix}{name}.")
    for inner in [*schema.get("anyOf", []), schema.get("items")]:
        if inner:
            found |= fields(document, inner, prefix)
    return found


def body_fields(document, body):
    return fields(document, body["content"]["application/json"]["schema"]) if body else {}


@pytest.mark.parametrize(("path", "method"), ROUTES)
def test_a_route_takes_and_gives_the_fields_that_it_did(client, path, method):
    current = client.get("/openapi.json").json()
    old, new = OPENAPI["paths"][path][method], current["paths"][path][method]

    took = body_fields(OPENAPI, old.get("requestBody"))
    takes = body_fields(current, new.get("requestBody"))
    assert {*took} <= {*takes}
    for name, required in takes.items():
        parent = name.rpartition(".")[0]
        if required and (not parent or parent in took):
            assert took.get(name), f"{name} has become required"

    for status, response in old["responses"].items():
        gives = body_fields(current, new["responses"][status])
        for name, always in body_fields(OPENAPI, response).items():
            assert gives[name] or not always, f"{name} may now be missing"


def test_health_and_refusals_keep_their_shape(client):
    assert client.get("/healthz").raise_for_status().json()["status"] == "ok"
    assert {"code", "message"} <= {*client.get("/api/account").json()["error"]}
