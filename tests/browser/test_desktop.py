"""The Linux window, on a virtual screen with a window manager."""

import json
import os
import re
import shlex
import socket
import subprocess
import sys
from configparser import ConfigParser
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest

from known_games import DATA, played
from player import UNPAINTED, Player
from servers import PASSWORD, until
from translated_player import TranslatedPlayer

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="drives an X11 window")

COMMAND = [sys.executable, "-m", "ridgeline", "desktop"]


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def display():
    xvfb = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1280x900x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with running(xvfb, stdout=subprocess.PIPE) as screen:
        name = f":{screen.stdout.readline().strip()}"
        manager = ["openbox", "--startup", "echo up"]
        with running(
            manager, env={**os.environ, "DISPLAY": name}, stdout=subprocess.PIPE
        ) as openbox:
            while openbox.stdout.readline() not in ("up\n", ""):
                pass
            yield name


class Desktop:
    def __init__(self, playwright, display, home):
        self.playwright, self.home = playwright, home
        # Stands in for the system's browser, and notes what it is asked to open.
        self.opened, opener = home / "opened", home / "xdg-open"
        opener.write_text(f'#!/bin/sh\necho "$1" >> {self.opened}\n')
        opener.chmod(0o755)
        self.environment = {
            "PATH": f"{home}:{os.environ['PATH']}",
            "HOME": str(home),
            "PYTHONPATH": os.environ.get("PYTHONPATH", ""),
            "BROWSER": str(opener),
            "DISPLAY": display,
            "LANG": "C.UTF-8",
            # Without the second, Chromium drops a click that comes before a page's first paint.
            "QTWEBENGINE_CHROMIUM_FLAGS": "--force-prefers-reduced-motion --allow-pre-commit-input",
            **({"QTWEBENGINE_DISABLE_SANDBOX": "1"} if os.geteuid() == 0 else {}),
        }

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, check=False
        ).stdout

    def window(self, title="Ridgeline$"):
        return until(lambda: self.xdotool("search", "--onlyvisible", "--name", title).split())[0]

    def geometry(self):
        return re.findall(r"\d+[,x]\d+", self.xdotool("getwindowgeometry", self.window()))

    def answer_dialog(self, title, path):
        self.xdotool("windowactivate", "--sync", self.window(title), "type", path)
        self.xdotool("key", "Return")

    @contextmanager
    def app(self, port=0):
        """Starts the app and yields its player. Then closes it, and sees that nothing is left."""
        with socket.create_server(("127.0.0.1", 0)) as free:
            debugging = free.getsockname()[1]
        environment = {**self.environment, "QTWEBENGINE_REMOTE_DEBUGGING": f"127.0.0.1:{debugging}"}
        with running(
            [*COMMAND, "--port", str(port)], env=environment, start_new_session=True
        ) as process:
            self.window()
            browser = self.playwright.chromium.connect_over_cdp(
                f"http://127.0.0.1:{debugging}", no_defaults=True
            )
            context = browser.contexts[0]
            context.add_init_script(UNPAINTED)
            player = Player(context, "http://127.0.0.1:8052", context.pages[0])
            player.says("TriPeaks").page.evaluate(f"() => {{ {UNPAINTED} }}")
            player.process = process
            yield player
            browser.close()
            self.xdotool("windowactivate", "--sync", self.window(), "key", "alt+F4")
            assert process.wait(30) == 0
        until(lambda: not session_members(process.pid))


def session_members(leader):
    members = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, _, _, session = stat.read_text().rpartition(")")[2].split()[:4]
            if int(session) == leader and state != "Z":
                members.append(stat.parent.name)
    return members


def listening_addresses(pid):
    inodes = {
        os.path.realpath(link).rpartition(":")[2] for link in Path(f"/proc/{pid}/fd").iterdir()
    }
    tables = (Path("/proc/net", name) for name in ("tcp", "tcp6"))
    rows = [
        row.split() for table in tables if table.exists() for row in table.read_text().splitlines()
    ]
    return {row[1].split(":")[0] for row in rows if row[3] == "0A" and f"[{row[9]}]" in inodes}


@pytest.fixture
def desktop(playwright, display, tmp_path):
    return Desktop(playwright, display, tmp_path)


def test_play_close_reopen_and_resume_with_the_port_taken(desktop):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with desktop.app(port) as player:
        player.open("tripeaks", 1).play("3C")
        desktop.xdotool("windowactivate", "--sync", desktop.window(), "key", "d")
        player.shows(played("tripeaks", 1, ["3C", "draw"]))
        assert listening_addresses(player.process.pid) == {"0100007F"}
        desktop.xdotool("windowsize", "--sync", desktop.window(), 700, 600)
        desktop.xdotool("windowmove", "--sync", desktop.window(), 90, 70)
        left_as = desktop.geometry()
    assert (desktop.home / ".local/share/ridgeline/desktop/storage").is_dir()
    with socket.create_server(("127.0.0.1", port)), desktop.app(port) as player:
        player.says("Continue").open("tripeaks").shows(played("tripeaks", 1, ["3C", "draw"]))
        until(lambda: desktop.geometry() == left_as)


def test_the_window_does_what_a_browser_would(desktop):
    with desktop.app() as player:
        window = desktop.window()
        player.open("ridge", 1).press("Full screen")
        until(lambda: desktop.geometry()[1] == "1280x900")
        player.press("Leave full screen")
        until(lambda: desktop.geometry()[1] != "1280x900")

        desktop.xdotool("windowminimize", "--sync", window)
        subprocess.run([*COMMAND, "--port", "0"], env=desktop.environment, check=True, timeout=60)
        until(lambda: desktop.xdotool("getactivewindow").strip() == window)

        player.settings().press("Import")
        desktop.answer_dialog("Open", DATA / "formats/export-1.json")
        player.says("Imported 3 new results").press("Export")
        file = desktop.home / "mine.json"
        desktop.answer_dialog("Export", file)
        until(lambda: player.page.evaluate("true") and file.exists())
        assert len(json.loads(file.read_text())["results"]) == 3

        player.page.get_by_role("link", name="Licences").click()
        player.page.evaluate("location.href = 'http://localhost:9/elsewhere'")
        until(lambda: desktop.opened.exists() and len(desktop.opened.read_text().split()) == 2)
        assert {url.rpartition("/")[2] for url in desktop.opened.read_text().split()} == {
            "licences.txt",
            "elsewhere",
        }
        assert player.page.evaluate("location.pathname") == "/ridge"


def test_where_the_window_cannot_start_the_browser_opens_instead(desktop):
    broken = {**desktop.environment, "QT_QPA_PLATFORM": "no-such-platform"}
    with running([*COMMAND, "--port", "0"], env=broken):
        address = until(lambda: desktop.opened.exists() and desktop.opened.read_text().strip())
        assert httpx.get(f"{address}healthz", trust_env=False, timeout=60).status_code == 200


# As Windows refuses the ports that Hyper-V has reserved, with error 10013.
REFUSING_PORTS = """
import errno, socket
from ridgeline.cli.commands import main
bind = socket.socket.bind
def refuse(self, address):
    if address[1] in {ports}:
        raise OSError(errno.EACCES, "Forbidden")
    bind(self, address)
socket.socket.bind = refuse
main()
"""


def refusing(*ports):
    return [sys.executable, "-c", REFUSING_PORTS.format(ports=ports), "desktop"]


def test_with_its_port_reserved_the_app_takes_another(desktop):
    broken = {**desktop.environment, "QT_QPA_PLATFORM": "no-such-platform"}
    with running(refusing(8052), env=broken):
        address = until(lambda: desktop.opened.exists() and desktop.opened.read_text().strip())
        assert httpx.get(f"{address}healthz", trust_env=False, timeout=60).status_code == 200


@pytest.mark.parametrize("cause", ["port", "data folder"])
def test_without_a_terminal_a_failure_to_start_is_shown_in_a_dialog(desktop, cause):
    (desktop.home / ".local/share/ridgeline").mkdir(parents=True)
    (desktop.home / ".local/share/ridgeline/desktop").write_text("not a folder")
    command = refusing(8052, 0) if cause == "port" else refusing(8052)
    with running(command, env=desktop.environment, stderr=subprocess.PIPE) as process:
        desktop.xdotool("windowactivate", "--sync", desktop.window("can't start"), "key", "Return")
        assert (process.wait(30), cause in process.stderr.read().lower()) == (2, True)


def test_install_adds_a_menu_entry_that_starts_the_app(desktop):
    subprocess.run([*COMMAND, "--install"], env=desktop.environment, check=True)
    file = ConfigParser(interpolation=None)
    file.read(desktop.home / ".local/share/applications/ridgeline.desktop")
    entry = file["Desktop Entry"]
    assert Path(entry["Icon"]).read_bytes().startswith(b"\x89PNG")
    with running([*shlex.split(entry["Exec"]), "--port", "0"], env=desktop.environment) as process:
        until(
            lambda: (
                desktop.window() in desktop.xdotool("search", "--class", entry["StartupWMClass"])
            )
        )
        desktop.xdotool("windowactivate", "--sync", desktop.window(), "key", "ctrl+q")
        assert process.wait(30) == 0


def test_without_the_extra_the_command_says_how_to_get_it():
    script = (
        "import sys; sys.modules['PySide6'] = None; from ridgeline.cli.commands import main; main()"
    )
    done = subprocess.run(
        [sys.executable, "-c", script, "desktop"], capture_output=True, text=True, check=False
    )
    assert (done.returncode, 'pip install ".[desktop]"' in done.stderr) == (2, True)


def test_the_window_signs_in_to_a_hosted_server_and_stays_signed_in(desktop, server):
    with desktop.app() as player:
        player.lose().sign_in("at the desk", new=True, Server=server.url)
    with desktop.app() as player:
        player.lose().synced()
    client = server.client()
    client.post("/api/account/sign-in", json={"name": "at the desk", "password": PASSWORD})
    assert len(client.get("/api/account/export").json()["results"]) == 2


def test_the_page_and_the_dialogs_follow_the_system_and_then_the_players_choice(desktop):
    desktop.environment["LANGUAGE"] = "de_DE"
    with desktop.app() as player:
        german = TranslatedPlayer(player, "de").activate("Settings", "Export")
        desktop.answer_dialog(f"^{german.names('Export')[0]}$", desktop.home / "de.json")
        until(lambda: player.page.evaluate("true") and (desktop.home / "de.json").exists())
        with player.page.expect_event("load"):
            player.press("Français")
        french = TranslatedPlayer(player, "fr").activate("Import")
        desktop.answer_dialog("^Ouvrir$", desktop.home / "de.json")  # Qt's own word
        french.says("Imported {results}")
