"""Finding the marked messages, compiling a language, and the core's replies in it."""

import json
import re

import pytest
from typer.testing import CliRunner

import messages
import po_files
import pseudo_language
import ridgeline
import translations
from compile_language import compile_language
from known_games import DATA, losing_moves, played
from messages import Marked
from pseudo_language import LANGUAGE, MARK, unmarked_words
from ridgeline.api.dispatch import TASKS, handle, run_task
from ridgeline.cli.commands import app
from ridgeline.coach.coaches import COACHES
from ridgeline.coach.task import finish
from ridgeline.games import GAMES
from ridgeline.i18n import _, in_language, listed, ngettext, pgettext
from ridgeline.profile.tally import Summary, Totals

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
    marked = [Marked(SOME_FILE, po_files.forms_of(key)) for key in texts]
    catalog = translations.update(file, [*marked, Marked(SOME_FILE, ["Hearts"], context="suit")])
    catalog.get("Hearts", "suit").string = "Kiery"
    for key, text in texts.items():
        catalog[key].string = text
    for key in fuzzy:
        catalog[key].flags.add("fuzzy")
    po_files.write(file, catalog)
    return file


def test_a_language_is_compiled_for_the_core_and_the_page_with_its_own_plurals(tmp_path):
    cards = ("jedna karta", "{n} karty", "{n} kart")
    texts = {
        ("{n} card", "{n} cards"): cards,
        "{items} and {last}": "{items} i {last}",
        "No moves left.": "Brak ruchów.",
        "Undo": "",
        ("{n} win", "{n} wins"): ("jedna wygrana", "", ""),
        "Hint": "Zgadywane",
    }
    file = translated(tmp_path, texts, fuzzy=["Hint"])
    compile_language(file, tmp_path, json.dumps([*texts][:2]))
    with pseudo_language.installed(tmp_path / "pl.mo"), in_language("pl"):
        counted = [ngettext("{n} card", "{n} cards", n) for n in (1, 22, 12)]
        assert listed(counted) == "jedna karta, 22 karty i 12 kart"
        assert (_("Undo"), _("Hint"), _("Hearts")) == ("Undo", "Hint", "Hearts")
        assert ngettext("{n} win", "{n} wins", 1) == "1 win"
        assert pgettext("suit", "Hearts") == "Kiery"
        assert _("Score {points:,}", points=-12345) == "Score −12\xa0345"
    assert json.loads((tmp_path / "pl.json").read_bytes()) == {
        "name": "Polski",
        "firstDay": 0,
        "messages": {"{n} card": [*cards], "{items} and {last}": ["{items} i {last}"]},
        "plurals": {"one": 0, "few": 1, "many": 2},
    }


@pytest.mark.parametrize("text", ["Zagraj.", "Zagraj {karta}.", "{card} {", "{card.__class__}"])
def test_a_translation_with_other_blanks_stops_the_build(text, tmp_path):
    with pytest.raises(SystemExit, match=r"pl\.po: .* must have the blanks of “Play \{card\}\.”"):
        compile_language(translated(tmp_path, {"Play {card}.": text}), tmp_path, "")


def test_an_update_keeps_translations_and_doubts_those_whose_english_has_changed(tmp_path):
    file = translated(tmp_path, {"Undo": "Cofnij", "Play the card.": "Zagraj."})
    now = [Marked(SOME_FILE, [text]) for text in ("Undo", "Play that card.", "Settings")]
    translations.update(file, now)
    assert [(m.id, m.string, m.fuzzy) for m in po_files.read(file) if m.id] == [
        ("Undo", "Cofnij", False),
        ("Play that card.", "Zagraj.", True),
        ("Settings", "", False),
    ]


# The fields of replies that hold no words. Nor does any text that is a single id.
NOT_WORDS = {"save", "id", "game", "link", "status", "code", "key", "botsTurn"}
ID = re.compile(r"[a-z0-9_:>/*-]+")
# The pseudo-language has the numbers of Spanish.
THOUSANDS_POINT = re.compile(r"(?<=\d)\.(?=\d{3})")


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    return pseudo_language.compile_into(tmp_path_factory.mktemp("translations"))


@pytest.fixture
def pseudo(compiled):
    with pseudo_language.installed(compiled):
        yield


def texts_in(value, key=None):
    if isinstance(value, dict):
        return [text for name, item in value.items() for text in texts_in(item, name)]
    if isinstance(value, list | tuple):
        return [text for item in value for text in texts_in(item, key)]
    return [(key, value)] if isinstance(value, str) else []


def checked(make):
    """Calls `make(language)`. Only the words may differ from the English, and all of them must."""
    english, other = texts_in(make("en")), texts_in(make(LANGUAGE))
    as_english = [(key, THOUSANDS_POINT.sub(",", text.replace(MARK, ""))) for key, text in other]
    assert as_english == english
    assert [(k, text) for k, text in other if k in NOT_WORDS and MARK in text] == []
    words = {text for key, text in other if key not in NOT_WORDS and not ID.fullmatch(text)}
    # What the player typed stands in quotes.
    assert [text for text in words if unmarked_words(re.sub("“.*?”", "", text))] == []
    assert any(MARK in text for _key, text in other)


def ask(op, **fields):
    request = {"op": op, "id": "0" * 16, "seed": 1, "today": "2026-03-01", **fields}

    def reply(language):
        in_it = {**request, "language": language}
        return finish(run_task(in_it)) if op in TASKS else handle(in_it)

    checked(reply)
    return reply("en")


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_in_the_language_of_its_requests(game, pseudo):
    save = ask("open", game=game, link={"deal": "1"})["save"]
    for _move in range(4):
        reply = ask("move", save=save, move=ridgeline.load(save).legal_moves()[0])
        if turn := reply["view"]["botsTurn"]:
            reply = ask("botsMove", save=reply["save"], turn=turn)
        save = reply["save"]
    assert "question" in ask("open", game=game, save=save, link={"deal": "2"})
    ask("pause", save=save)
    if game in COACHES:
        ask("hint", save=save), ask("undo", save=save)


def test_a_daily_deal_is_ended_and_reviewed_in_the_language(pseudo):
    save = ask("open", game="tripeaks", link={"daily": "today"})["save"]
    for _draw in range(23):
        save = ask("move", save=save, move="draw")["save"]
    ended = ask("reviewed", save=save)
    assert ended["view"]["end"]["share"]
    assert ask("review", save=ended["save"])["findings"]
    ask("recap", save=ended["save"]), ask("graph", save=ended["save"], known=[])
    ask("advice", save=ended["save"], at=1), ask("winFrom", save=ended["save"], at=23)
    ask("par", save=ended["save"]), ask("replay", save=ended["save"], moves=["draw"], at=0)


@pytest.mark.parametrize("sample", sorted((DATA / "typed").glob("refused-*")), ids=lambda p: p.stem)
def test_a_typed_deal_is_refused_in_the_language(sample, pseudo):
    assert "error" in ask("read", game="tripeaks", text=sample.read_text(encoding="utf-8"))


def test_moves_links_and_saves_are_refused_in_the_language(pseudo):
    assert "refused" in ask("move", save=played("tripeaks", 1, []).save(), move="KC")
    assert "error" in ask("move", save="{", move="draw")
    for link in ({"deal": "0"}, {"daily": "2020-01-01"}, {"daily": "2030-01-01"}):
        assert "error" in ask("open", game="ridge", link=link)


def test_the_tally_is_shown_in_the_language_and_stored_in_none(pseudo):
    totals = Totals(deals=2, wins=1, own_wins=1)
    options = GAMES["klondike"].with_defaults({"draw": 3, "scoring": "vegas"})

    def shown(language):
        with in_language(language):
            totals.best = {GAMES["klondike"].rule_set(options): 5}
            return Summary({"klondike": totals}).shown()

    checked(shown)
    assert totals.best == {"draw three, Vegas": 5}


def test_tasks_that_take_turns_each_keep_their_language(pseudo):
    game = played("ridge", 1, losing_moves("ridge"))
    tasks = {
        language: run_task({"op": "review", "save": game.save(), "language": language})
        for language in ("en", LANGUAGE)
    }
    for task in tasks.values():
        next(task)
        assert _("Stock") == "Stock"
    checked(lambda language: finish(tasks[language]))


def test_scripts_and_the_command_stay_english(pseudo, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en_GB")
    assert MARK in handle({"op": "none", "language": LANGUAGE})["error"]["message"]
    with pytest.raises(ridgeline.BadInput, match=r"^There is no deal “0”"):
        ridgeline.new_game("ridge", 0)
    refusal = CliRunner().invoke(app, ["solve", "ridge", "-"], input="7H 8H").exception
    assert str(refusal).startswith("A deal has 52 cards, and this one has 2.")


@pytest.mark.parametrize("language", ["xx", "../deals/graded/ridge", 7, ["en"], None])
def test_a_language_without_a_translation_is_english(language):
    reply = handle({"op": "none", "language": language})
    assert reply["error"]["message"] == "There is no operation “none”."
