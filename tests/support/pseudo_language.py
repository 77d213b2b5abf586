"""A made-up language: English with an invisible mark after each word of every marked message.

Playwright ignores this mark when it looks for text, so a player finds every button as in English.
"""

import json
import re
from contextlib import contextmanager
from functools import cache

import pytest

import messages
import po_files
import translations
from compile_language import compile_language
from ridgeline import i18n
from ridgeline.api.catalog import catalog as page_catalog
from ridgeline.api.seat_view import BOT_NAMES

LANGUAGE = "es"  # it stands in for one that the page offers
MARK = "\u200b"
# The same in every language.
NAMES = {"Ridgeline", *BOT_NAMES}

all_messages = cache(messages.all_messages)


def pseudo(text):
    return re.sub(r"(\{[^{}]*\})|[A-Za-z]+", lambda found: found[1] or found[0] + MARK, text)


def unmarked_words(text):
    """Not single letters or capitals alone, which are ranks, keys and codes."""
    return set(re.findall(rf"[A-Za-z]+[a-z](?![A-Za-z{MARK}])", text)) - NAMES


def compile_into(folder):
    """By the steps that a real language takes. Returns the `.mo` file, with the JSON beside it."""
    file = folder / f"{LANGUAGE}.po"
    catalog = translations.update(file, all_messages())
    for message in catalog:
        if message.id:
            forms = tuple(map(pseudo, po_files.forms_of(message.id)))
            # Spanish has a third form, for millions.
            message.string = (*forms, forms[-1]) if message.pluralizable else forms[0]
    po_files.write(file, catalog)
    return compile_language(file, folder, json.dumps(page_catalog()))


@contextmanager
def installed(compiled):
    """For the core in this process, and so for a server on one of its threads."""
    with pytest.MonkeyPatch.context() as patch:
        i18n._loaded.pop(compiled.stem, None)
        patch.setitem(i18n._FILES, compiled.stem, compiled)
        yield
    i18n._loaded.pop(compiled.stem, None)
