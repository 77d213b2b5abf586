"""Installing, playing with the server gone, and moving from one release to the next."""

import shutil
import sys

import pytest
from playwright.sync_api import expect

import build_web
import ridgeline
from known_games import WINNABLE, played, winning_line
from player import UNPAINTED, Player, launch_options
from ridgeline.games import GAMES
from ridgeline.server.config import STATIC
from servers import Server, until

OFFLINE_ABLE = {"worker": True, "service_workers": "allow"}
SCRIPT = "document.querySelector('script[src]').getAttribute('src')"
WAITING = "async () => (await navigator.serviceWorker.getRegistration()).waiting !== null"


def test_after_one_visit_whole_deals_are_played_with_the_server_gone(playwright, tmp_path):
    def start(url):
        context = playwright.chromium.launch_persistent_context(
            tmp_path, reduced_motion="reduce", **launch_options()
        )
        context.add_init_script(UNPAINTED)
        return Player(context, url)

    with Server() as server:
        first = start(server.url).visit("/").ready_for_offline().says("Ready to play offline")
        devtools = first.context.new_cdp_session(first.page)
        assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        assert devtools.send("Page.getAppManifest")["errors"] == []
        devtools.send("Network.clearBrowserCache")
        first.context.close()

    player = start(server.url)
    for name, deal in WINNABLE.items():
        line = winning_line(name)
        player.open(name, deal).play(*line[:3]).page.reload()
        player.target(line[3]).click()  # before the worker is up, as far as can be arranged
        player.caught_up().play(*line[4:]).shows(played(name, deal, line)).on_engine("local")
        assert player.tally(name)["Wins"] == "1"
    for name in ("klondike", "freecell", "spider"):
        player.open(name, 1).press("Hint").page.locator(".pointed").click()
        game = ridgeline.load(player.caught_up().stored("deals", name)["save"])
        assert game.line
        player.reload().shows(game)
    assert player.errors == []
    player.context.close()


def test_taps_made_before_the_worker_is_up_are_applied(new_player):
    player, held = new_player(worker=True).open("tripeaks", 1).play("3C"), []
    player.context.route("**/api/play", lambda route: route.abort())
    player.context.route("**/worker-*.js", lambda route: held.append(route))  # noqa: PLW0108
    player.page.reload()
    for move in ("4C", "5C", "draw"):
        player.target(move).click()
    expect(player.page.locator("[data-score]")).to_have_text("1")
    until(lambda: player.page.evaluate("true") and held)
    held[0].continue_()
    player.shows(played("tripeaks", 1, ["3C", "4C", "5C", "draw"]))


def test_the_manifest_names_real_pictures_and_a_shortcut_per_game(client):
    manifest = client.get("/manifest.webmanifest").json()
    assert [shortcut["url"] for shortcut in manifest["shortcuts"]] == [f"/{game}" for game in GAMES]
    assert "maskable" in [icon["purpose"] for icon in manifest["icons"]]
    for picture in manifest["icons"] + manifest["screenshots"]:
        assert client.get(picture["src"]).headers["content-type"] == picture["type"]
    notices = client.get("/licences.txt").text
    assert all(name in notices for name in ("preact", "Pyodide", "CPython", "Open Font", "workbox"))


def test_install_uses_the_browsers_prompt_or_gives_the_steps(player):
    player.visit("/").press("Install").says("Add to Home Screen").close_dialogs()
    player.page.evaluate(
        """dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
          prompt: async () => dispatchEvent(new Event("appinstalled")) }))"""
    )
    expect(player.press("Install").button("Install")).to_have_count(0)


# Runs npm's scripts as cmd.exe would: without the variables that are too long for it.
LIKE_CMD = f"""#!{sys.executable}
import os, sys
os.execve("/bin/sh", sys.argv, {{k: v for k, v in os.environ.items() if len(v) <= 8191}})
"""


@pytest.fixture(scope="module")
def release_b(tmp_path_factory):
    """Built as on Windows, in a second download's folder."""
    root = tmp_path_factory.mktemp("b") / "ridgeline (1)"
    shutil.copytree(build_web.WEB, root / "web", ignore=shutil.ignore_patterns("node_modules"))
    packages, copies = build_web.WEB / "node_modules", root / "web/node_modules"
    shutil.copytree(packages / "pyodide", copies / "pyodide")
    for package in packages.iterdir():
        if package.name not in ("pyodide", ".vite-temp"):
            (copies / package.name).symlink_to(package)
    shutil.copytree(build_web.ROOT / "src", root / "src", ignore=shutil.ignore_patterns("server"))
    shutil.copy(build_web.ROOT / "LICENSE", root)
    shell = root.parent / "shell"
    shell.write_text(LIKE_CMD)
    shell.chmod(0o755)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(build_web, "WEB", root / "web")
        patch.setattr(build_web, "install_packages", lambda: None)
        patch.setenv("npm_config_script_shell", str(shell))
        build_web.build(root / "static", "release-b")
    return root / "static"


def test_the_page_builds_in_a_folder_with_brackets_and_within_the_limits_of_cmd(release_b):
    assert "TriPeaks" in next(release_b.glob("assets/index-*.js")).read_text()


def test_an_update_waits_for_the_deal_keeps_it_and_then_plays_offline(new_player, release_b):
    with Server() as server:
        player = new_player(url=server.url, **OFFLINE_ABLE).open("tripeaks", 1).play("3C")
        release_a = player.ready_for_offline().page.evaluate(SCRIPT)
        server.stop()
        server.start(release_b)
        player.page.evaluate("navigator.serviceWorker.ready.then((found) => found.update())")
        until(lambda: player.page.evaluate(WAITING))
        other = Player(player.context, server.url).open("ridge", 1).play("draw")
        assert player.play("4C").page.evaluate(SCRIPT) == other.page.evaluate(SCRIPT) == release_a
        assert player.press("Menu", "All games").says("Continue").page.evaluate(WAITING)
        with player.page.expect_event("load", timeout=90_000):
            other.page.close()
        assert not (STATIC / player.page.evaluate(SCRIPT).lstrip("/")).exists()
    player.open("tripeaks").play("5C").shows(played("tripeaks", 1, ["3C", "4C", "5C"]))
    assert player.stored("deals", "tripeaks")["build"] == "release-b"


def test_a_page_without_a_worker_is_asked_to_reload_for_a_new_release(new_player, release_b):
    with Server() as server:
        player = new_player(url=server.url).open("tripeaks", 1).play("3C")
        server.stop()
        server.start(release_b)
        with player.page.expect_event("load"):
            player.play("4C").says("has been updated").press("Reload")
        player.at_table().play("4C").shows(played("tripeaks", 1, ["3C", "4C"]))


def test_an_interrupted_first_download_goes_on_by_itself(new_player, tmp_path):
    static = shutil.copytree(STATIC, tmp_path / "static")
    stages = [[*static.glob(pattern)] for pattern in ("assets/*/*.wasm*", "licences.txt*")]
    for path in stages[0] + stages[1]:
        path.unlink()
    with Server(static) as server:
        player = new_player(url=server.url, **OFFLINE_ABLE)
        for needed, paths in zip((".wasm", "licences.txt"), stages, strict=True):
            with player.context.expect_event(
                "response",
                lambda r, needed=needed: needed in r.url and r.status == 404,
                timeout=90_000,
            ):
                if player.page.url == "about:blank":
                    player.visit("/")
            player.says("Getting ready")
            for path in paths:
                shutil.copy(STATIC / path.relative_to(static), path)
        player.ready_for_offline().says("Ready to play offline")


def test_over_plain_http_everything_but_installing_works(playwright, server):
    # A name for the loopback address, which the browser then treats as any host on a LAN.
    browser = playwright.chromium.launch(
        **launch_options("--host-resolver-rules=MAP table.test 127.0.0.1")
    )
    player = Player(
        browser.new_context(reduced_motion="reduce"), f"http://table.test:{server.port}"
    )
    player.open("tripeaks", 1).play("3C").on_engine("local").play("4C")
    assert player.page.evaluate("[isSecureContext, navigator.clipboard]") == [False, None]
    player.press("Menu", "Copy link").says("Link copied.").press("New game", "Deal again")
    assert player.caught_up().reload().tally("tripeaks")["Deals"] == "1"
    player.visit("/").press("Install").says("need an address that starts with https")
    assert player.errors == []
    browser.close()
