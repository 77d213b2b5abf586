"""The `ridgeline` command as a real process, from the checkout and from a wheel."""

import asyncio
import errno
import os
import re
import signal
import subprocess
import sys
import zipfile
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import httpx
import pytest

from forked import run_command
from ridgeline.cli import commands
from ridgeline.server.http import listening
from servers import COMMAND, Server, until

ROOT = Path(__file__).parents[2]


@contextmanager
def serving(command, cwd=None, **variables):
    with subprocess.Popen(
        [*command, "--port", "0"],
        cwd=cwd,
        env={key: value for key, value in os.environ.items() if "DISPLAY" not in key} | variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.send_signal(signal.SIGINT)
        assert (process.wait(), "Traceback" in process.stderr.read()) == (0, False)


def get(url):
    return httpx.get(url, trust_env=False, timeout=60)


def test_without_a_display_play_prints_the_address_and_keeps_serving(tmp_path):
    with serving(
        [ROOT / "play"] if Path(sys.prefix) == ROOT / ".venv" else COMMAND, tmp_path
    ) as url:
        assert url.startswith("http://127.0.0.1:")
        assert get(f"{url}healthz").json()["status"] == "ok"


def test_with_a_display_it_opens_the_browser(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}\n')
    browser.chmod(0o755)
    with serving(COMMAND, DISPLAY=":99", BROWSER=str(browser)) as url:
        assert until(lambda: opened.exists() and opened.read_text()).strip() == url
        assert get(url).status_code == 200


@pytest.mark.parametrize(
    ("default_route", "order"),
    [
        ("10.0.0.7", ["10.0.0.7", "192.168.56.1", "172.17.0.1"]),
        (None, ["192.168.56.1", "172.17.0.1", "10.0.0.7"]),
    ],
)
def test_on_every_interface_it_prints_the_default_routes_address_first_and_a_qr_code(
    monkeypatch, capsys, default_route, order
):
    monkeypatch.setattr(listening, "default_route_address", lambda: default_route)
    ips = [("::1", 0, 0), "127.0.0.1", "172.17.0.1", "192.168.56.1", "10.0.0.7"]
    adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in ips])]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    monkeypatch.setattr("uvicorn.Server.run", lambda *_: None)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    commands.serve(host="0.0.0.0", port="0", database=os.environ["RIDGELINE_DATABASE"])
    printed = capsys.readouterr().out
    assert re.findall(r"http://([\d.]+)", printed) == ["127.0.0.1", *order]
    assert printed.count("█") > 100


@pytest.fixture
def mock_socket(monkeypatch):
    mock = MagicMock()
    mock.__enter__.return_value = mock
    monkeypatch.setattr("socket.socket", lambda *_: mock)
    return mock


def test_the_default_route_is_found_without_sending_and_may_be_missing(mock_socket):
    mock_socket.getsockname.return_value = ("10.0.0.7", 50000)
    assert listening.default_route_address() == "10.0.0.7"
    assert not any(name.startswith("send") for name, *_ in mock_socket.method_calls)
    mock_socket.connect.side_effect = OSError(errno.ENETUNREACH, "Network is unreachable")
    assert listening.default_route_address() is None


def test_a_port_that_windows_has_reserved_counts_as_in_use_and_says_why(mock_socket):
    mock_socket.bind.side_effect = forbidden = PermissionError(errno.EACCES, "Forbidden")
    forbidden.winerror = 10013
    with pytest.raises(listening.PortInUse, match=r"Windows has reserved port 8052.*--port"):
        listening.listen("127.0.0.1", 8052)


def test_on_windows_the_server_runs_on_the_selector_loop(monkeypatch):
    loops = []
    monkeypatch.setattr(listening, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(
        "ridgeline.server.http.core_routes.address_of",
        lambda _: loops.append(asyncio.get_running_loop()),
    )
    with Server() as server:
        assert server.client().post("/api/play").status_code == 400
    assert isinstance(loops[0], asyncio.SelectorEventLoop)


def run(*arguments, stdout=subprocess.PIPE, **variables):
    return subprocess.run(
        [*COMMAND, *arguments],
        env={**os.environ, **variables},
        stdout=stdout,
        stderr=subprocess.PIPE,
        text=True,
        check=False,
    )


@pytest.mark.parametrize("variable", ["RIDGELINE_PORT", "RIDGELINE_LOG_LEVEL"])
def test_a_bad_variable_stops_only_the_commands_that_use_it(variable):
    assert run_command("solve", "tripeaks", "--deal", "1", **{variable: "tcp://x"}).returncode == 0
    refused = run_command("serve", **{variable: "tcp://x"})
    assert (refused.returncode, variable in refused.stderr) == (2, True)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    "arguments", ["--help", "solve tripeaks --deal 1", "solve ridge --deals 1-2", "serve --port 0"]
)
def test_output_that_cannot_be_written_gets_one_line(arguments):
    with Path("/dev/full").open("w") as full:
        done = run(*arguments.split(), stdout=full)
    assert (done.returncode, done.stderr) == (
        1,
        "Ridgeline had to stop: No space left on device.\n",
    )


@pytest.mark.parametrize(
    "name", ["x" * 300, "\x1b[2J\nfile", "~no-such-user/db"], ids=["long", "escape", "home"]
)
@pytest.mark.parametrize(
    "arguments",
    [
        "backup no/{} --database {live}",
        "backup copy --database {}",
        "restore {}",
        "restore {live} --database {}/db",
        "serve --port 0 --database {}/db",
        "solve ridge {}",
    ],
)
def test_any_file_name_gets_one_printable_line(
    server, monkeypatch, capsys, tmp_path, arguments, name
):
    words = [word.format(name, live=server.config.database) for word in arguments.split()]
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.argv", ["ridgeline", *words])
    monkeypatch.setattr("signal.signal", lambda *_: None)
    with pytest.raises(SystemExit, match="2"):
        commands.main()
    assert capsys.readouterr().err.removesuffix("\n").isprintable()


def test_a_port_in_use_gets_a_message_that_names_the_flag(server):
    for arguments in (["serve", "--port", server.port], ["--port", server.port, "serve"]):
        done = run_command(*arguments)
        assert done.returncode == 2
        assert re.fullmatch(rf"Port {server.port} is in use\..*--port.*\n", done.stderr)


def test_a_flag_outranks_its_variable_on_either_side_of_the_command(tmp_path):
    flag = ["--database", tmp_path / "flag"]
    for arguments, named in (
        ([*flag, "backup", "file"], "flag"),
        (["backup", "file", *flag], "flag"),
        (["backup", "file"], "variable"),
    ):
        done = run_command(*arguments, cwd=tmp_path, RIDGELINE_DATABASE=str(tmp_path / "variable"))
        assert done.stderr == f"There is no database at {tmp_path / named}.\n"


def test_a_wheel_serves_the_page_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "site")
    (tmp_path / "site/ridgeline/server/static/build.json").write_text('{"build": "the wheel"}')
    with serving(COMMAND, tmp_path, PYTHONPATH=str(tmp_path / "site")) as url:
        assert get(f"{url}healthz").json()["build"] == "the wheel"
        script = re.search(r'src="/(assets/[^"]+)"', get(url).text)[1]
        assert "TriPeaks" in get(url + script).text
