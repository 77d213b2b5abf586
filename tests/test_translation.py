"""Finding the marked messages, compiling a language, and the core's replies in it."""

import json
import re

import pytest

import messages
import pseudo_language
import translations
from messages import Marked
from ridgeline.i18n import _, in_language, listed, ngettext, pgettext

SOME_FILE = messages.PACKAGE / "cards.py"


def test_messages_are_found_inside_other_calls_and_texts(tmp_path):
    (tmp_path / "a.py").write_text("""
_("one", a=str(_("two")), b=f"{N_('three')}!"), ngettext("a", "b", len(x)), pgettext("c", "d")
_(NAMES["key"]), _(x if y else "z")
""")
    (tmp_path / "a.tsx").write_text("""
const a = <p title={t("one", { a: t("two") })}>It's {tx<Node>("three", {})} <b>/</b></p>;
const b = `${x ? `${tn("a", "b", f(n))}` : ""}` + t(names["key"]) + t(x ? y : "z");
""")
    (tmp_path / "a.toml").write_text('emblem = ["KS"]\ntagline = "one"\nscoring = [["two", "+5"]]')
    expected = [["a", "b"], ["one"], ["three"], ["two"]]
    assert sorted(m.forms for m in messages.in_page(tmp_path)) == expected
    assert sorted(m.forms for m in messages.in_python(tmp_path) if not m.context) == expected
    assert [m.forms for m in messages.in_help(tmp_path)] == [["one"], ["two"]]


def test_each_call_fills_the_blanks_of_its_message():
    unfilled = [
        (message.file.name, form)
        for message in pseudo_language.all_messages()
        for form in message.forms
        if message.blanks is not None and set(re.findall(r"\{(\w+)", form)) - set(message.blanks)
    ]
    assert unfilled == []


def translated(folder, texts, fuzzy=()):
    """A Polish file, which has three plural forms, with a translation for each key."""
    file = folder / "pl.po"
    marked = [Marked(SOME_FILE, translations.forms_of(key)) for key in texts]
    catalog = translations.update(file, [*marked, Marked(SOME_FILE, ["Hearts"], context="suit")])
    catalog.get("Hearts", "suit").string = "Kiery"
    for key, text in texts.items():
        catalog[key].string = text
    for key in fuzzy:
        catalog[key].flags.add("fuzzy")
    translations.write(file, catalog)
    return file


def test_a_language_is_compiled_for_the_core_and_the_page_with_its_own_plurals(tmp_path):
    cards = ("jedna karta", "{n} karty", "{n} kart")
    texts = {
        ("{n} card", "{n} cards"): cards,
        "{items} and {last}": "{items} i {last}",
        "Undo": "",
        "Hint": "Zgadywane",
    }
    translations.compile_language(translated(tmp_path, texts, fuzzy=["Hint"]), tmp_path)
    with pseudo_language.installed(tmp_path / "pl.mo"), in_language("pl"):
        counted = [ngettext("{n} card", "{n} cards", n) for n in (1, 22, 12)]
        assert listed(counted) == "jedna karta, 22 karty i 12 kart"
        assert (_("Undo"), _("Hint"), _("Hearts")) == ("Undo", "Hint", "Hearts")
        assert pgettext("suit", "Hearts") == "Kiery"
    assert json.loads((tmp_path / "pl.json").read_bytes()) == {
        "messages": {"{n} card": [*cards], "{items} and {last}": ["{items} i {last}"]},
        "plurals": {"one": 0, "few": 1, "many": 2},
    }


@pytest.mark.parametrize("text", ["Zagraj.", "Zagraj {karta}.", "{card} {", "{card.__class__}"])
def test_a_translation_with_other_blanks_stops_the_build(text, tmp_path):
    with pytest.raises(SystemExit, match=r"pl\.po: .* must have the blanks of “Play \{card\}\.”"):
        translations.compile_language(translated(tmp_path, {"Play {card}.": text}), tmp_path)


def test_an_update_keeps_translations_and_doubts_those_whose_english_has_changed(tmp_path):
    file = translated(tmp_path, {"Undo": "Cofnij", "Play the card.": "Zagraj."})
    now = [Marked(SOME_FILE, [text]) for text in ("Undo", "Play that card.", "Settings")]
    translations.update(file, now)
    assert [(m.id, m.string, m.fuzzy) for m in translations.read(file) if m.id] == [
        ("Undo", "Cofnij", False),
        ("Play that card.", "Zagraj.", True),
        ("Settings", "", False),
    ]
