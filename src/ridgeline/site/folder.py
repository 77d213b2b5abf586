"""Writes a site's files into a folder, and touches nothing there that is someone else's."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ridgeline.errors import BadInput, printable

# It names the files that are ours, one a line.
RECORD = ".ridgeline-site"


def write_folder(folder: Path, files: dict[str, bytes]) -> None:
    """Files that were added to a site, such as CNAME or .git, stay."""
    ours = _written_before(folder)
    for name in {*files, *ours, RECORD}:
        _check_not_foreign(folder, name, is_ours=name in ours or name == RECORD)
    folder.mkdir(parents=True, exist_ok=True)
    _record(folder, ours | files.keys())  # first, so that a run that is cut short can be repeated
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for name in ours - files.keys():
        (folder / name).unlink(missing_ok=True)
        with suppress(OSError):  # unless it holds more
            (folder / name).parent.rmdir()
    _record(folder, files)


def _written_before(folder: Path) -> set[str]:
    if (folder / RECORD).is_file():
        return {*(folder / RECORD).read_text(encoding="utf-8", errors="replace").split()}
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise BadInput(
            f"{printable(folder)} is not a site that Ridgeline wrote, so it is left as it is. "
            "Name a new or empty folder."
        )
    return set()


def _check_not_foreign(folder: Path, name: str, *, is_ours: bool) -> None:
    file = folder / name
    if not name.isprintable() or not file.resolve().is_relative_to(folder.resolve()):
        raise BadInput(f"{printable(file)} leads out of the site's folder. Nothing was written.")
    if file.exists() and not is_ours:
        raise BadInput(
            f"{printable(file)} is not Ridgeline's, and the site needs its name. Move it away. "
            "Nothing was written."
        )


def _record(folder: Path, names: Iterable[str]) -> None:
    (folder / RECORD).write_text("".join(f"{name}\n" for name in sorted(names)), encoding="utf-8")
