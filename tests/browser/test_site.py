"""The static site, on a plain file server."""

import re

import pytest
from playwright.sync_api import expect

from file_server import FileServer, write_site
from known_games import played, winning_moves
from player import Player
from servers import until

OFFLINE_ABLE = {"worker": True, "service_workers": "allow"}


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    """One site at the root, and another below it."""
    root = tmp_path_factory.mktemp("host")
    write_site(root)
    write_site(root, "/our/cards/")
    with FileServer(root) as server:
        yield server


def test_a_site_under_a_path_opens_deep_links_and_plays_offline(new_player, host):
    player = new_player(url=f"{host.url}/our/cards", locale="de-AT", **OFFLINE_ABLE)
    player.open("tripeaks", 1).play("3C").reload().shows(played("tripeaks", 1, ["3C"]))
    player.visit("/").ready_for_offline().page.locator(".offline-state .icon").wait_for()
    manifest = player.context.new_cdp_session(player.page).send("Page.getAppManifest")["manifest"]
    assert manifest["id"] == manifest["startUrl"] == manifest["scope"] == f"{player.url}/"
    others = [path for path in host.asked if "/translations-" in path and "/de." not in path]
    assert others == []

    player.context.set_offline(True)
    player.visit("/journey/17").at_table()
    expect(player.page.locator("html")).to_have_attribute("lang", "de")
    label = player.page.locator('[data-pile="waste"] [data-card]').get_attribute("aria-label")
    assert any(suit in label for suit in ("Herz", "Karo", "Kreuz", "Pik"))


def test_a_challenge_goes_there_and_back_and_nothing_asks_for_a_server(new_player, host):
    player, won = new_player(url=f"{host.url}/our/cards", worker=True), winning_moves("tripeaks")
    player.visit(played("tripeaks", 2, won).challenge("Ann")).at_table().play("draw")
    player.activate("Menu", "Review", "Review it").activate("Close review", "Send back")
    link = (
        player.fill(Nickname="Bo").page.locator("[data-challenge]").get_attribute("data-challenge")
    )
    assert link.startswith(f"{player.url}/tripeaks#")

    player.close_dialogs().activate("Menu", "Home").at_home().settings().says("Your data")
    assert player.page.url == f"{player.url}/"
    expect(player.page.get_by_text("Account")).to_have_count(0)
    player.close_dialogs().page.get_by_role("link", name="Hearts").click()
    expect(player.button("Play now")).to_be_visible()
    for name in ("Play with friends", "Enter a code"):
        expect(player.button(name)).to_have_count(0)
    player.press("Play now").says("Choose three").page.keyboard.type("123 ")
    player.says(re.compile("Your turn|Your lead"))
    assert [path for path in host.asked if "/api/" in path] == []


def test_two_sites_of_one_host_keep_their_data_apart(new_player, host):
    root = new_player(url=host.url, **OFFLINE_ABLE).open("tripeaks", 1).play("3C")
    root.ready_for_offline()
    below = Player(root.context, f"{host.url}/our/cards").open("tripeaks", 1)
    below.shows(played("tripeaks", 1, [])).play("draw")
    own = "navigator.serviceWorker.controller?.scriptURL"
    until(lambda: below.page.evaluate(own) == f"{below.url}/sw.js", 90)
    root.reload().shows(played("tripeaks", 1, ["3C"]))
    assert below.errors == []


def test_the_home_screen_shows_the_download_and_its_failure(new_player, host):
    player, held = new_player(url=host.url, worker=True), []
    player.context.route("**/*.wasm.gzip", lambda route: held.append(route))  # noqa: PLW0108
    player.visit("/").at_home()
    bar = player.page.get_by_role("progressbar", name="Loading the game")
    until(lambda: 0.3 < bar.evaluate("bar => bar.value") < 0.5 and held)
    player.page.get_by_role("link", name="TriPeaks").first.click()
    held[0].abort()
    player.says("The game could not be downloaded")
    player.context.unroute("**/*.wasm.gzip")
    player.page.evaluate("dispatchEvent(new Event('online'))")
    player.on_engine("local").at_table()
    expect(player.page.locator(".download")).to_have_count(0)


def test_a_browser_that_cannot_run_the_core_is_told_so(new_player, host):
    new_player(url=host.url).visit("/").says("This browser can't run the game")
