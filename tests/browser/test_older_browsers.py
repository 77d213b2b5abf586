"""Older Safaris, imitated in Chromium by taking away what they lack."""

import re

import pytest
from playwright.sync_api import expect

from known_games import played
from player import PHONE
from ridgeline.server.config import STATIC

SAFARI_15_LACKS = ["color-mix", "cqw", "container-type", "clip"]
SAFARI_15 = """delete AbortSignal.timeout; delete AbortSignal.any;
delete window.CompressionStream; delete window.CSSContainerRule;
window.Worker = function () { throw new Error("Pyodide can't be parsed here"); };"""
CARD_BOXES = """[...document.querySelectorAll(".picture .card")].flatMap((card) => {
  const { x, y, width } = card.getBoundingClientRect();
  return [x, y, width];
})"""


def without_css(player, words):
    def misspell(route):
        css = (STATIC / "assets" / route.request.url.rpartition("/")[2]).read_text()
        unknown = re.sub(rf"(?<![a-z-])({'|'.join(words)})(?![a-z-])", r"\1x", css)
        route.fulfill(body=unknown, content_type="text/css")

    player.context.route("**/*.css", misspell)
    return player


def built(pattern):
    return "\n".join(file.read_text() for file in (STATIC / "assets").glob(pattern))


def test_safari_15_plays_through_the_server_and_says_that_it_cannot_offline(new_player):
    options = {"script": SAFARI_15, "worker": True, "service_workers": "allow"}
    player = without_css(new_player(**options), SAFARI_15_LACKS)
    player.open("tripeaks", 1).play("3C").shows(played("tripeaks", 1, ["3C"]))
    player.visit("/").press("Install").says("too old for offline play")
    expect(player.page.locator(".offline-state")).to_have_count(0)
    expect(player.page.locator("#too-old")).to_be_hidden()


def test_safari_15_draws_the_miniatures_where_other_browsers_do(new_player):
    new = new_player(viewport=PHONE)
    old = without_css(new_player(viewport=PHONE, script=SAFARI_15), SAFARI_15_LACKS)
    for player in (new, old):
        player.visit("/").says("TriPeaks").page.evaluate("document.fonts.ready")
    old.page.locator('.picture[style*="--cqw"]').last.wait_for()
    assert old.page.evaluate(CARD_BOXES) == pytest.approx(new.page.evaluate(CARD_BOXES), abs=1)


def test_a_browser_that_is_too_old_is_told_so_though_no_script_runs(player):
    player.context.route("**/*.js", lambda route: route.abort())
    without_css(player, ["dvh"]).visit("/klondike")
    expect(player.page.get_by_text("update to iOS 15.4 or later")).to_be_visible()


def test_the_built_page_uses_nothing_else_that_safari_15_lacks():
    calls = "toSorted|toReversed|toSpliced|groupBy|withResolvers|fromAsync|canParse|isWellFormed"
    calls += "|requestSubmit|checkVisibility|showPopover|requestIdleCallback|roundRect"
    assert re.findall(rf"\b(?:{calls})\(|\bstatic ?\{{|\(\?<[=!]", built("*.js")) == []
    newer = r"@media[^{]*[<>]|@container|@starting-style|@scope|&|subgrid|light-dark\("
    assert re.findall(newer, re.sub(r"url\(.*?\)", "", built("*.css"))) == []


def test_the_policy_names_the_servers_own_websocket_and_nothing_else_from_the_host(client, server):
    def sources(**headers):
        policy = client.get("/", headers=headers).headers["content-security-policy"]
        return policy.partition("connect-src ")[2].split()

    host = f"127.0.0.1:{server.port}"
    assert sources() == ["'self'", f"ws://{host}", f"wss://{host}"]
    assert sources(host="[::1]:8052") == sources(host="a;script-src") == ["'self'"]
