"""Finds the messages that are marked for translation, in the core, the page and the games' help.

It reads syntax trees, since Babel's extractors miss a call inside another call or in an f-string.
"""

import ast
import json
import re
import tempfile
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from build_web import PACKAGE, WEB, npm
from ridgeline.games.layouts import layout_label

# For each marking function, how many of its first arguments are literals.
MARKS = {"_": 1, "N_": 1, "ngettext": 2, "pgettext": 2}


class Marked(NamedTuple):
    file: Path
    forms: list[str]  # the message, and its plural if it counts something
    blanks: list[str] | None = None  # those that the call fills, if it names them
    context: str | None = None


def all_messages() -> list[Marked]:
    return [*in_package(), *in_help(PACKAGE / "games" / "help"), *in_page(WEB / "src")]


def in_package() -> list[Marked]:
    layouts = sorted((PACKAGE / "data" / "layouts").glob("*.txt"))
    return [*in_python(PACKAGE), *(Marked(file, [layout_label(file.stem)]) for file in layouts)]


def in_python(folder: Path) -> Iterator[Marked]:
    for file in sorted(folder.rglob("*.py")):
        for call in ast.walk(ast.parse(file.read_bytes())):
            match call:
                case ast.Call(ast.Name(name), arguments, keywords) if name in MARKS:
                    literals = arguments[: MARKS[name]]
                    forms = [str(a.value) for a in literals if isinstance(a, ast.Constant)]
                    if len(forms) < MARKS[name]:
                        continue
                    context = forms.pop(0) if name == "pgettext" else None
                    yield Marked(file, forms, _blanks(name, keywords), context)


def _blanks(function: str, keywords: list[ast.keyword]) -> list[str] | None:
    names = [keyword.arg for keyword in keywords if keyword.arg]
    if len(names) < len(keywords):
        return None
    return ["n", *names] if function == "ngettext" else names or None


def in_help(folder: Path) -> Iterator[Marked]:
    for file in sorted(folder.glob("*.toml")):
        fields = tomllib.loads(file.read_text(encoding="utf-8"))
        fields.pop("emblem", None)  # cards, not words
        yield from (Marked(file, [text]) for text in _texts([*fields.values()]))


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)
    elif isinstance(value, str) and re.search(r"[A-Za-z]|\d,\d", value):  # 5,000 differs too
        yield value


def in_page(folder: Path) -> list[Marked]:
    with tempfile.TemporaryDirectory() as scratch:
        target = Path(scratch, "calls.json")
        command = ("exec", "--call", "node build/marked_calls.mjs")
        npm(*command, RIDGELINE_SOURCE=str(folder), RIDGELINE_TARGET=str(target))
        calls = json.loads(target.read_bytes())
    return [Marked(Path(call["file"]), call["forms"], call["blanks"]) for call in calls]
