"""Installing, playing with the server gone, and moving from one release to the next."""

import shutil
import sys

import pytest
from playwright.sync_api import expect

import build_web
import ridgeline
from known_games import WINNABLE, played, winning_moves
from player import BASELINE_WEBASSEMBLY, LAN_HOST, UNPAINTED, Player, launch_options
from ridgeline.games import GAMES
from ridgeline.server.config import STATIC
from servers import Server, until

OFFLINE_ABLE = {"worker": True, "service_workers": "allow"}
SCRIPT = "document.querySelector('script[src]').getAttribute('src')"
WAITING = "async () => (await navigator.serviceWorker.getRegistration()).waiting !== null"


def test_after_one_visit_whole_deals_are_played_with_the_server_gone(playwright, tmp_path):
    def start(url):
        context = playwright.chromium.launch_persistent_context(
            tmp_path, reduced_motion="reduce", **launch_options(BASELINE_WEBASSEMBLY)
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

    player, moves = start(server.url), winning_moves("tripeaks")
    player.visit(f"/tripeaks?deal={WINNABLE['tripeaks']}").on_engine("local").at_table()
    player.play(*moves[:3]).page.reload()
    player.target(moves[3]).click()  # before the worker is up, as far as can be arranged
    player.on_engine("local").caught_up().play(*moves[4:]).says("You won!")
    moves = winning_moves("ridge")
    player.open_saved(played("ridge", WINNABLE["ridge"], moves[:-3])).play(*moves[-3:])
    assert [player.tally(name)["Wins"] for name in WINNABLE] == ["1", "1"]
    for name in ("klondike", "freecell", "spider"):
        player.switch_to(name, 1).press("Hint").page.locator(".pointed").click()
        game = ridgeline.load(player.caught_up().stored("deals", name)["save"])
        assert game.log
        player.switch_to(name).shows(game)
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
    assert [shortcut["url"] for shortcut in manifest["shortcuts"]] == [*GAMES]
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


@pytest.fixture
def release_b(tmp_path):
    """The one build that tests make: as on Windows, and in a second download's folder."""
    root = tmp_path / "ridgeline (1)"
    shutil.copytree(build_web.WEB, root / "web", ignore=shutil.ignore_patterns("node_modules"))
    packages, copies = build_web.WEB / "node_modules", root / "web/node_modules"
    shutil.copytree(packages / "pyodide", copies / "pyodide")
    for package in packages.iterdir():
        if package.name not in ("pyodide", ".vite-temp"):
            (copies / package.name).symlink_to(package)
    shutil.copytree(build_web.ROOT / "src", root / "src", ignore=shutil.ignore_patterns("server"))
    shutil.copy(build_web.ROOT / "LICENSE", root)
    # Compressing takes much of a build's time, and the server does without.
    (root / "web/build/precompress.ts").write_text("export const precompress = () => null;")
    shell = root.parent / "shell"
    shell.write_text(LIKE_CMD)
    shell.chmod(0o755)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(build_web, "WEB", root / "web")
        patch.setattr(build_web, "install_packages", lambda: None)
        patch.setenv("npm_config_script_shell", str(shell))
        build_web.build(root / "static", "release-b")
    return root / "static"


def test_an_update_waits_for_the_deal_keeps_it_and_then_plays_offline(new_player, release_b):
    with Server() as server:
        player = new_player(url=server.url, **OFFLINE_ABLE).open("tripeaks", 1)
        release_a = player.ready_for_offline().page.evaluate(SCRIPT)
        player.visit("/tripeaks?lang=fr").on_engine("local")
        # A page that has just loaded, and has not been touched, would take the update at once.
        player.open("tripeaks").play("3C")
        server.stop()
        server.start(release_b)
        player.page.evaluate("navigator.serviceWorker.ready.then((found) => found.update())")
        until(lambda: player.page.evaluate(WAITING))
        other = Player(player.context, server.url).visit("/ridge?deal=1").on_engine("local")
        other.at_table().play("draw")
        assert player.play("4C").page.evaluate(SCRIPT) == other.page.evaluate(SCRIPT) == release_a
        assert player.press("Menu", "Home").says("Continue").page.evaluate(WAITING)
        with player.page.expect_event("load", timeout=90_000):
            other.page.close()
        assert not (STATIC / player.page.evaluate(SCRIPT).lstrip("/")).exists()
    player.visit("/tripeaks").on_engine("local").at_table()
    player.play("5C").shows(played("tripeaks", 1, ["3C", "4C", "5C"]))
    assert player.stored("deals", "tripeaks")["build"] == "release-b"
    # The new release has brought the language that was used, and no other.
    for asked, shown in [("fr", "fr"), ("de", "en")]:
        player.visit(f"/tripeaks?lang={asked}").on_engine("local")
        expect(player.page.locator("html")).to_have_attribute("lang", shown)


def test_a_page_without_a_worker_is_asked_to_reload_for_a_new_release(new_player, tmp_path):
    (tmp_path / "build.json").write_text('{"build": "another"}')
    with Server() as server:
        player = new_player(url=server.url).open("tripeaks", 1).play("3C")
        server.stop()
        server.start(tmp_path)
        player.play("4C").says("has been updated")
        server.stop()
        server.start()
        with player.page.expect_event("load"):
            player.press("Reload")
        player.at_table().play("4C").shows(played("tripeaks", 1, ["3C", "4C"]))


def test_an_interrupted_first_download_goes_on_by_itself(new_player, tmp_path):
    static = shutil.copytree(STATIC, tmp_path / "static")
    losses = [[*static.glob(pattern)] for pattern in ("assets/*/*.wasm*", "licences.txt*")]
    for path in losses[0] + losses[1]:
        path.unlink()
    with Server(static) as server:
        player = new_player(url=server.url, **OFFLINE_ABLE)
        for needed, paths in zip((".wasm", "licences.txt"), losses, strict=True):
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


def test_over_plain_http_everything_but_installing_works(new_player, server):
    player = new_player(url=f"http://{LAN_HOST}:{server.port}", **OFFLINE_ABLE)
    player.open("tripeaks", 1).play("3C").on_engine("local").play("4C")
    assert player.page.evaluate("[isSecureContext, navigator.clipboard]") == [False, None]
    player.press("Menu", "Copy link").says("Link copied.").press("New game", "New deal")
    assert player.caught_up().reload().tally("tripeaks")["Deals"] == "1"
    player.go("/").press("Install").says("need an address that starts with https")
