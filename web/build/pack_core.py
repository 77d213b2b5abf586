"""Runs in Pyodide, at build time: packs the core, its data and the modules that it needs.

Starting Pyodide and importing the core leaves exactly those modules in `sys.modules`.
"""

import importlib
import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType

ENTRY = "ridgeline.api.dispatch"
# A player downloads only their own language, as a file of its own.
NOT_DATA = (".py", ".pyc", ".po", ".mo")
# Python imports these only when it first needs them.
ON_DEMAND = ("encodings.ascii", "encodings.cp437", "encodings.latin_1", "encodings.unicode_escape")


def without_lines(code: CodeType) -> CodeType:
    """A traceback then gives each function's first line. The real tables don't compress."""
    parts = tuple(without_lines(c) if isinstance(c, CodeType) else c for c in code.co_consts)
    # Each entry says that eight more instructions are on the same line.
    return code.replace(co_consts=parts, co_linetable=b"\xef\0" * (len(code.co_code) // 16 + 1))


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
            if not name.startswith("ridgeline"):
                code = without_lines(code)
            header = MAGIC_NUMBER + b"\1" + bytes(11)  # flagged as not to be checked
            archive.writestr(zipfile.ZipInfo(f"{path}.pyc"), header + marshal.dumps(code))
        for file in sorted(Path(source, "ridgeline/data").rglob("*")):
            if file.is_file() and file.suffix not in NOT_DATA:
                archive.writestr(zipfile.ZipInfo(str(file.relative_to(source))), file.read_bytes())
