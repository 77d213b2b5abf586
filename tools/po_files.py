"""Reading and writing a language's `.po` file."""

import re
from collections.abc import Iterable
from pathlib import Path

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po


def locale_of(language: str) -> Locale:
    if not re.fullmatch(r"[a-z]{2,3}(-[A-Z]{2})?", language):
        raise ValueError("Write a language as es or pt-BR.")
    return Locale.parse(language, sep="-")


def read(file: Path) -> Catalog:
    with file.open("rb") as stream:
        return read_po(stream, locale_of(file.stem), abort_invalid=True)


def write(file: Path, catalog: Catalog) -> None:
    with file.open("wb") as stream:
        write_po(stream, catalog, width=100, include_lineno=False, ignore_obsolete=True)


def forms_of(text: str | Iterable[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else [*(text or [""])]


def is_translated(message: Message) -> bool:
    return bool(message.id) and not message.fuzzy and all(forms_of(message.string))
