"""Runs in Pyodide, at build time: packs the core, its data and the modules that it needs.

Starting Pyodide and importing the core leaves exactly those modules in `sys.modules`.
"""

import importlib
import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

ENTRY = "ridgeline.api.dispatch"
NOT_DATA = (".py", ".pyc", ".po")
# Python imports these only when it first needs them.
ON_DEMAND = ("encodings.ascii", "encodings.cp437", "encodings.latin_1", "encodings.unicode_escape")


def pack(source: str, target: str) -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, source)
    for name in (*ON_DEMAND, ENTRY):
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
        for file in sorted(Path(source, "ridgeline/data").rglob("*")):
            if file.is_file() and file.suffix not in NOT_DATA:
                archive.writestr(zipfile.ZipInfo(str(file.relative_to(source))), file.read_bytes())
