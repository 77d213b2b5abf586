"""Runs in Pyodide, at build time: packs the core and the modules that it needs, precompiled.

Starting Pyodide and importing the whole core leaves exactly those modules in `sys.modules`.
"""

import importlib
import marshal
import os
import sys
import zipfile
from importlib.util import MAGIC_NUMBER

CORE = (
    "errors",
    "json_fields",
    "cards",
    "games",
    "notation",
    "deals",
    "coach",
    "play",
    "profile",
    "api",
)
BUILD_TIME_ONLY = ("ridgeline.api.catalog",)
# Python imports these only when it first needs them.
ON_DEMAND = ("encodings.ascii", "encodings.cp437", "encodings.latin_1", "encodings.unicode_escape")


def core_modules(source: str) -> list[str]:
    paths = [f"{folder}/{name}" for folder, _, names in os.walk(source) for name in names]
    names = [path[len(source) + 1 : -3].replace("/", ".") for path in paths if path.endswith(".py")]
    return [
        name.removesuffix(".__init__")
        for name in sorted(names)
        if name.startswith(tuple(f"ridgeline.{part}" for part in CORE))
        and name not in BUILD_TIME_ONLY
    ]


def pack(source: str, target: str) -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, source)
    for name in (*ON_DEMAND, *core_modules(source)):
        importlib.import_module(name)
    # Not compressed, since Brotli does better on the whole, and unpacking would cost start-up time.
    with zipfile.ZipFile(target, "w") as archive:
        for name, module in sorted(sys.modules.items()):
            spec = getattr(module, "__spec__", None)
            if spec is None or spec.name != name or not spec.has_location:
                continue
            path = name.replace(".", "/") + ("/__init__" if hasattr(module, "__path__") else "")
            # Pyodide reads its own docstrings as it starts.
            optimize = 0 if "pyodide" in name else 2
            code = compile(spec.loader.get_source(name), f"{path}.py", "exec", 0, True, optimize)
            header = MAGIC_NUMBER + b"\1" + bytes(11)  # flagged as not to be checked
            archive.writestr(zipfile.ZipInfo(f"{path}.pyc"), header + marshal.dumps(code))
