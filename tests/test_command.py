"""The `ridgeline` command as a real process, from the checkout and from a wheel."""

import os
import re
import signal
import subprocess
import sys
import zipfile
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import httpx

from ridgeline import cli
from serving import COMMAND, until

ROOT = Path(__file__).parent.parent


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


def test_on_every_interface_it_prints_each_address_and_a_qr_code(monkeypatch, capsys):
    ips = [("::1", 0, 0), "127.0.0.1", "172.17.0.1", "192.168.1.20"]
    adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in ips])]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    monkeypatch.setattr("uvicorn.Server.run", lambda *_: None)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    cli.serve(host="0.0.0.0", port=0, database=os.environ["RIDGELINE_DATABASE"])
    printed = capsys.readouterr().out
    assert re.findall(r"http://([\d.]+)", printed) == ["127.0.0.1", "192.168.1.20", "172.17.0.1"]
    assert printed.count("█") > 100


def test_a_port_in_use_gets_a_message_that_names_the_flag(server):
    for arguments in (["serve", "--port", server.port], ["--port", server.port, "serve"]):
        done = subprocess.run(
            [*COMMAND, *map(str, arguments)], capture_output=True, text=True, check=False
        )
        assert done.returncode == 2
        assert re.fullmatch(rf"Port {server.port} is in use\..*--port.*\n", done.stderr)


def test_a_flag_outranks_its_variable_on_either_side_of_the_command(tmp_path):
    flag = ["--database", tmp_path / "flag"]
    for arguments, named in (
        ([*flag, "backup", "file"], "flag"),
        (["backup", "file", *flag], "flag"),
        (["backup", "file"], "variable"),
    ):
        variables = {**os.environ, "RIDGELINE_DATABASE": str(tmp_path / "variable")}
        done = subprocess.run(
            [*COMMAND, *arguments], cwd=tmp_path, env=variables, capture_output=True, check=False
        )
        assert done.stderr.decode() == f"There is no database at {tmp_path / named}.\n"


def test_a_wheel_serves_the_page_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "site")
    (tmp_path / "site/ridgeline/server/static/build.json").write_text('{"build": "the wheel"}')
    with serving(COMMAND, tmp_path, PYTHONPATH=str(tmp_path / "site")) as url:
        assert get(f"{url}healthz").json()["build"] == "the wheel"
        script = re.search(r'src="/(assets/[^"]+)"', get(url).text)[1]
        assert "TriPeaks" in get(url + script).text
