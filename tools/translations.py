"""Starts a language's `.po` file, or brings it up to date with the source."""

import argparse
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from babel import UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import PoFileError

from build_web import ROOT, TRANSLATIONS
from messages import Marked, all_messages
from po_files import is_translated, locale_of, read, write

HEADER: dict[str, Any] = {"project": "Ridgeline", "version": "1", "msgid_bugs_address": " "}


def template_of(messages: Iterable[Marked]) -> Catalog:
    template = Catalog()
    for path, forms, _, context in messages:
        key = forms[0] if len(forms) == 1 else tuple(forms)
        template.add(key, locations=[(path.relative_to(ROOT).as_posix(), 0)], context=context)
    return template


def update(file: Path, messages: Iterable[Marked]) -> Catalog:
    """Keeps what is translated. Where the English has changed a little, that becomes fuzzy."""
    new = Catalog(locale_of(file.stem), header_comment="", fuzzy=False, **HEADER)
    catalog = read(file) if file.exists() else new
    catalog.update(template_of(messages), update_creation_date=False)
    write(file, catalog)
    return catalog


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", help="as es or pt-BR; by default all there are")
    languages = parser.parse_args().languages or sorted(f.stem for f in TRANSLATIONS.glob("*.po"))
    messages = all_messages()
    for language in languages:
        file = TRANSLATIONS / f"{language}.po"
        try:
            locale_of(language)
            catalog = update(file, messages)
        except (ValueError, PoFileError, UnknownLocaleError) as error:
            parser.error(str(error))
        done = sum(map(is_translated, catalog))
        print(f"{file.relative_to(ROOT)}: {done} of {len(catalog)} messages are translated")


if __name__ == "__main__":
    main()
