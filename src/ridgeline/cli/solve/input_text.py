"""Gets the text of a deal from a file or standard input, whatever editor saved it."""

import json
import re
import sys
from pathlib import Path

from ridgeline.errors import BadInput, TooLarge, printable
from ridgeline.notation import TEXT_LIMIT

_BYTE_LIMIT = 4 * TEXT_LIMIT
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")  # not spacing, nor a colour's escape
_NO_DEAL = "Give a deal: a FILE of its cards, --deal N or --deals A-B."


def text_of(file: str | None) -> str:
    if file is not None and file != "-":
        name = f"“{printable(file)}”"
        data = _file_bytes(Path(file), name)
    elif sys.stdin is None or (file is None and sys.stdin.isatty()):
        raise BadInput(_NO_DEAL)
    else:
        name, data = "The input", sys.stdin.buffer.read(_BYTE_LIMIT + 1)
    if len(data) > _BYTE_LIMIT:
        raise TooLarge(f"{name} is too long for a deal: the limit is {TEXT_LIMIT:,} characters.")
    if not data and file is None:
        raise BadInput(_NO_DEAL)
    try:
        # Cards are ASCII in every Windows code page. Its other bytes are dashes, quotes or the
        # letters of a title, and as escapes they only separate words.
        text = data.decode(json.detect_encoding(data), "surrogateescape")
    except UnicodeDecodeError:
        raise BadInput(f"{name} is not plain text, or is cut off within a character.") from None
    text = text.rstrip("\x1a")  # DOS ends a text file with Ctrl+Z
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise BadInput(f"{name} is not plain text: line {line} holds binary data.")
    return text


def _file_bytes(path: Path, name: str) -> bytes:
    try:
        if path.is_dir():
            raise BadInput(f"{name} is a folder. Give the file that holds the deal.")
        with path.open("rb") as stream:
            return stream.read(_BYTE_LIMIT + 1)
    except FileNotFoundError:
        advice = f" For a numbered deal, use --deal {path}." if str(path).isdecimal() else ""
        raise BadInput(f"There is no file {name}.{advice}") from None
    except OSError as error:
        raise BadInput(f"{name} can't be read: {error.strerror}.") from None
