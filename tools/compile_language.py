"""Compiles a `.po` file into two: one for the core, and one for the page."""

import json
import re
import sys
from gettext import c2py
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.core import get_global
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError
from babel.numbers import get_group_symbol

from po_files import forms_of, is_translated, locale_of, read

BLANK = re.compile(r"\{[^{}]*\}|[{}]")  # a stray brace too, which would break the formatting
# Between them, these take every plural form of every language.
_COUNTS = (*range(200), 1_000_000)


def compile_language(file: Path, folder: Path, page_catalog: str) -> Path:
    """Returns the core's `.mo` file, with the page's JSON beside it. Exits on a faulty file."""
    try:
        catalog = read(file)
        for message in filter(is_translated, catalog):
            _check_blanks(message)
    except (ValueError, PoFileError, UnknownLocaleError) as error:
        sys.exit(f"{file.name}: {error}")
    for message in [*catalog]:
        if not is_translated(message):  # Babel would give it English under this language's plurals
            catalog.delete(message.id, message.context)
    locale, compiled = locale_of(file.stem), folder / f"{file.stem}.mo"
    for_page = json.dumps(_for_page(catalog, locale, page_catalog), ensure_ascii=False)
    compiled.with_suffix(".json").write_text(for_page, encoding="utf-8")
    catalog.add(",", get_group_symbol(locale), context="thousands separator")
    with compiled.open("wb") as stream:
        write_mo(stream, catalog)
    return compiled


def is_in_page(message: Message) -> bool:
    return any(path.startswith("web/") for path, _line in message.locations)


def _for_page(catalog: Catalog, locale: Locale, page_catalog: str) -> dict[str, object]:
    """Only what the page translates itself: its own words, and those that the core gave it."""
    messages = {
        forms_of(message.id)[0]: forms_of(message.string)
        for message in filter(is_translated, catalog)
        if is_in_page(message) or (json.dumps(message.id) in page_catalog and not message.context)
    }
    form, name = c2py(catalog.plural_expr), locale.get_language_name() or str(locale)
    where_most_speak_it = get_global("likely_subtags").get(str(locale), locale)
    return {
        "name": name.capitalize(),
        "firstDay": Locale.parse(where_most_speak_it).first_week_day,
        "plurals": {locale.plural_form(n): form(n) for n in reversed(_COUNTS)},
        "messages": messages,
    }


def _check_blanks(message: Message) -> None:
    english = [set(BLANK.findall(form)) for form in forms_of(message.id)]
    allowed, needed = set.union(*english), set.intersection(*english)
    if message.pluralizable:  # a form may say its number in words
        allowed, needed = allowed | {"{n}"}, needed - {"{n}", "{n:,}"}
    for form in forms_of(message.string):
        if not needed <= set(BLANK.findall(form)) <= allowed:
            raise ValueError(f"“{form}” must have the blanks of “{forms_of(message.id)[-1]}”.")
