"""The languages that ship are complete, up to date, and in the core's replies."""

import pytest

import po_files
import pseudo_language
from build_web import TRANSLATIONS
from compile_language import is_in_page
from ridgeline.api.dispatch import handle
from ridgeline.i18n import figure, in_language, nearest_language, ngettext
from translations import template_of

FILES = sorted(TRANSLATIONS.glob("*.po"))
UPDATE = "run tools/translations.py, and translate what it adds"


def entries(catalog):
    return {(message.context, message.id, is_in_page(message)) for message in catalog if message.id}


def test_five_languages_ship_beside_english():
    assert {file.stem for file in FILES} >= {"de", "es", "fr", "ja", "pt-BR"}


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_language_has_each_message_of_the_source_and_no_other(file):
    catalog = po_files.read(file)
    assert entries(catalog) ^ entries(template_of(pseudo_language.all_messages())) == set(), UPDATE
    assert [m.id for m in catalog if m.id and not po_files.is_translated(m)] == [], UPDATE


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_the_letters_on_the_cards_are_four_single_ones(file):
    letters = po_files.read(file)["A J Q K"].string.split(" ")
    assert [len(letter) for letter in {*letters}] == [1] * 4


@pytest.mark.parametrize(
    ("language", "number"), [("en", "84,900"), ("de", "84.900"), ("fr", "84\u202f900")]
)
def test_a_number_is_written_as_its_language_writes_it(language, number):
    with in_language(language):
        assert figure(84_900) == number
        assert ngettext("{n:,} point", "{n:,} points", 84_900).startswith(number)


def test_french_counts_nothing_in_the_singular():
    with in_language("fr"):
        assert [ngettext("{n} star", "{n} stars", n)[-1] for n in (0, 1, 2)] == ["e", "e", "s"]


def test_a_japanese_date_starts_with_the_month():
    request = {"op": "open", "id": "0" * 16, "seed": 1, "today": "2026-03-05", "game": "ridge"}
    reply = handle({**request, "link": {"daily": "today"}, "language": "ja"})
    assert "3月5日" in reply["view"]["title"]


@pytest.mark.parametrize(
    ("wanted", "found"),
    [(["nl", "pt-PT", "de"], "pt-BR"), (["en-GB", "de"], "en"), (["de-CH"], "de"), (["C"], "en")],
)
def test_the_desktop_app_takes_the_first_of_the_systems_languages_that_there_is(wanted, found):
    assert nearest_language(wanted) == found
