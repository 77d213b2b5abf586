"""Starts a language's `.po` file, or brings it up to date. The build compiles it."""

import argparse
import json
import re
import sys
from collections.abc import Iterable
from gettext import c2py
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from build_web import ROOT, TRANSLATIONS
from messages import Marked, all_messages

BLANK = re.compile(r"\{[^{}]*\}|[{}]")  # a stray brace too, which would break the formatting
# Between them, these take every plural form of every language.
_COUNTS = (*range(200), 1_000_000)


def locale_of(language: str) -> Locale:
    if not re.fullmatch(r"[a-z]{2,3}(-[A-Z]{2})?", language):
        raise ValueError("Write a language as es or pt-BR.")
    return Locale.parse(language, sep="-")


def update(file: Path, messages: Iterable[Marked]) -> Catalog:
    """Keeps what is translated. Where the English has changed a little, that becomes fuzzy."""
    template = Catalog()
    for path, forms, _, context in messages:
        key = forms[0] if len(forms) == 1 else tuple(forms)
        template.add(key, locations=[(path.relative_to(ROOT).as_posix(), 0)], context=context)
    new = Catalog(locale_of(file.stem), project="Ridgeline", header_comment="", fuzzy=False)
    catalog = read(file) if file.exists() else new
    catalog.update(template)
    write(file, catalog)
    return catalog


def read(file: Path) -> Catalog:
    with file.open("rb") as stream:
        return read_po(stream, locale_of(file.stem), abort_invalid=True)


def write(file: Path, catalog: Catalog) -> None:
    with file.open("wb") as stream:
        write_po(stream, catalog, width=100, include_lineno=False)


def forms_of(text: str | Iterable[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else [*(text or [""])]


def is_translated(message: Message) -> bool:
    return bool(message.id) and not message.fuzzy and all(forms_of(message.string))


def compile_language(file: Path, page_folder: Path) -> None:
    """Writes the core's `.mo` beside the file, and the page's JSON. Exits on a faulty file."""
    try:
        catalog = read(file)
        translated = [*filter(is_translated, catalog)]
        for message in translated:
            _check_blanks(message)
    except (ValueError, PoFileError, UnknownLocaleError) as error:
        sys.exit(f"{file.name}: {error}")
    for message in [*catalog]:
        if not is_translated(message):  # Babel would give it English under this language's plurals
            catalog.delete(message.id, message.context)
    with file.with_suffix(".mo").open("wb") as stream:
        write_mo(stream, catalog)
    category, form = locale_of(file.stem).plural_form, c2py(catalog.plural_expr)
    for_page = {
        "messages": {forms_of(m.id)[0]: forms_of(m.string) for m in translated if not m.context},
        "plurals": {category(n): form(n) for n in reversed(_COUNTS)},
    }
    text = json.dumps(for_page, ensure_ascii=False)
    (page_folder / f"{file.stem}.json").write_text(text, encoding="utf-8")


def _check_blanks(message: Message) -> None:
    english = [set(BLANK.findall(form)) for form in forms_of(message.id)]
    allowed, needed = set.union(*english), set.intersection(*english)
    if message.pluralizable:  # a form may say its number in words
        allowed, needed = allowed | {"{n}"}, needed - {"{n}", "{n:,}"}
    for form in forms_of(message.string):
        if not needed <= set(BLANK.findall(form)) <= allowed:
            raise ValueError(f"“{form}” must have the blanks of “{forms_of(message.id)[-1]}”.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", help="as es or pt-BR")
    language = parser.parse_args().language
    file = TRANSLATIONS / f"{language}.po"
    try:
        locale_of(language)
        catalog = update(file, all_messages())
    except (ValueError, PoFileError, UnknownLocaleError) as error:
        parser.error(str(error))
    done = sum(map(is_translated, catalog))
    print(f"{file.relative_to(ROOT)}: {done} of {len(catalog)} messages are translated")


if __name__ == "__main__":
    main()
