"""The page in a pseudo-language, which shows each word that is not marked for translation."""

import shutil

import pytest
from playwright.sync_api import expect

import pseudo_language
from pseudo_language import LANGUAGE, MARK, unmarked_words
from ridgeline.server.config import STATIC
from servers import Server
from tour import tour

# What a player can see or hear, with the element that holds it.
TEXTS = """() => {
  const texts = [[document.title, "title"]];
  for (const element of document.body.querySelectorAll("*")) {
    // A language's button has its name in that language.
    if (element.closest("noscript, style, [hidden], .link, kbd, button[lang]")) continue;
    const own = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    const names = ["aria-label", "aria-valuetext", "title", "placeholder", "alt"];
    const spoken = names.map((name) => element.getAttribute(name));
    for (const text of [...own.map((node) => node.data), ...spoken])
      if (text) texts.push([text, `${element.localName}.${element.getAttribute("class") ?? ""}`]);
  }
  return texts;
}"""
NICKNAME = "Host"  # the tour's
# The browser translates dates itself, if it is given the language.
MARKED_DATES = f"""const plain = Date.prototype.toLocaleDateString;
Date.prototype.toLocaleDateString = function (language, options) {{
  const text = plain.call(this, language, options);
  return language === "{LANGUAGE}" ? text.replace(/[a-z]+/gi, "$&{MARK}") : text;
}};"""


@pytest.fixture(scope="module")
def translated(tmp_path_factory):
    """A server for a copy of the built page, with one language's files replaced."""
    static = tmp_path_factory.mktemp("translated") / "static"
    shutil.copytree(STATIC, static, ignore=shutil.ignore_patterns("*.br", "*.gz"))
    compiled = pseudo_language.compile_into(next(static.glob("assets/translations-*")))
    with pseudo_language.installed(compiled), Server(static) as server:
        yield server


def in_pseudo_language(player):
    visit = player.visit
    player.visit = lambda address: visit(
        f"{address}{'&' if '?' in address else '?'}lang={LANGUAGE}"
    )
    return player


def test_every_word_on_the_main_screens_is_marked(new_player, translated):
    player, unmarked = in_pseudo_language(new_player(url=translated.url, script=MARKED_DATES)), {}
    for screen in tour(player):
        for text, element in player.page.evaluate(TEXTS):
            if unmarked_words(text) - {NICKNAME}:
                unmarked.setdefault(text, f"{screen}, {element}: {text.replace(MARK, '·')}")
    assert not unmarked, "\n".join(unmarked.values())


def test_the_worker_speaks_the_language_and_reads_its_data(new_player, translated):
    player = in_pseudo_language(new_player(url=translated.url, worker=True))
    player.open("tripeaks", daily="2026-01-31").on_engine("local")
    expect(player.page.locator("html")).to_have_attribute("lang", LANGUAGE)
    player.context.route("**/api/{play,think}", lambda route: route.abort())
    player.press("Hint").page.locator(".pointed").first.wait_for()
    player.play("draw")
    label = player.page.locator('[data-pile="waste"] [data-card]').get_attribute("aria-label")
    assert f" of{MARK} " in label


def test_a_language_without_a_translation_is_english(player):
    player.visit("/tripeaks?deal=1&lang=xx").at_table()
    expect(player.page.locator("html")).to_have_attribute("lang", "en")
