"""Makes a static site's files from the built page."""

import hashlib
import json
import re
from base64 import b64encode
from collections.abc import Iterator
from html import escape
from pathlib import Path, PurePosixPath
from typing import NamedTuple, Self

from ridgeline.deals.levels import levels
from ridgeline.errors import BadInput, quoted
from ridgeline.games import GAMES
from ridgeline.server.http.headers import PAGE_POLICY
from ridgeline.server.http.pages import page_html

# The worker unpacks these itself, since a plain file server may not compress them.
_PACKED = ("assets/core-*.zip", "assets/pyodide-*/pyodide.asm.*")
_FOR_THE_SERVER = ("*.br", "*.gz", "build.json")
_ORIGIN = re.compile(r"(https?://[\w.-]+(:\d+)?(?=/|$))?", re.ASCII)
_FOLDER_NAME = re.compile(r"(?!\.+$)[\w.~-]+", re.ASCII)
_FILE_LIST = re.compile(r'\[\{"(?:integrity|revision|url)":.*?\}\]')


class Base(NamedTuple):
    origin: str  # or nothing
    path: str  # with a slash at both ends

    @classmethod
    def read(cls, text: str) -> Self:
        path = _ORIGIN.sub("", text, count=1)
        names = [*filter(None, path.split("/"))]
        if not all(map(_FOLDER_NAME.fullmatch, names)):
            raise BadInput(
                f"--base can't be {quoted(text)}. Give a path such as /cards/, or a whole address "
                "such as https://example.org/cards/, in letters a to z, digits and . _ ~ -"
            )
        return cls(text.removesuffix(path), "/".join(["", *names, ""]))


def site_files(static: Path, base: Base) -> dict[str, bytes]:
    """By their paths, in an order in which no file needs a later one."""
    files = dict(_copies(static))
    # Each address has a file, so that the server needs no rewrite rules.
    paths = [*GAMES, "solver", "journey", *(f"journey/{n + 1}" for n in range(len(levels())))]
    for path in paths:
        files[f"{path}/index.html"] = _html(static, path, base)
    files["404.html"] = files["index.html"] = _html(static, "", base)
    files[".nojekyll"] = b""  # GitHub Pages then serves the files as they are
    files["sw.js"] = _service_worker((static / "sw.js").read_text(encoding="utf-8"), files)
    return files


def _matches(name: str, patterns: tuple[str, ...]) -> bool:
    return any(map(PurePosixPath(name).match, patterns))


def _copies(static: Path) -> Iterator[tuple[str, bytes]]:
    for file in sorted(static.rglob("*")):
        name = file.relative_to(static).as_posix()
        if file.is_dir() or _matches(name, _FOR_THE_SERVER) or name in ("index.html", "sw.js"):
            continue
        if _matches(name, _PACKED):
            yield f"{name}.gzip", (static / f"{name}.gz").read_bytes()
        else:
            yield name, file.read_bytes()


def _html(static: Path, path: str, base: Base) -> bytes:
    policy = f'<meta http-equiv="content-security-policy" content="{PAGE_POLICY}" />'
    html = page_html(static, path, base.origin, base.path)
    html = html.replace("<html ", f'<html data-site="{escape(base.path)}" ', 1)
    return html.replace("<title>", f"{policy}\n<title>", 1).encode()


def _service_worker(script: str, files: dict[str, bytes]) -> bytes:
    """Its list of files, with their hashes, has to be this site's."""

    def entry(name: str) -> dict[str, str | None]:
        name = f"{name}.gzip" if _matches(name, _PACKED) else name
        digest = hashlib.sha256(files[name])
        return {
            "revision": None if name.startswith("assets/") else digest.hexdigest()[:32],
            "url": name,
            "integrity": f"sha256-{b64encode(digest.digest()).decode()}",
        }

    (listed,) = _FILE_LIST.findall(script)
    entries = [entry(built["url"]) for built in json.loads(listed)]
    return script.replace(listed, json.dumps(entries)).encode()
