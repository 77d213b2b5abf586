"""What starts Ridgeline, and what Ridgeline starts."""

import os
import signal
import subprocess
import sys

import pytest

import build_web
import standalone
from ridgeline.server import browser

SLOW_TO_STOP = """
import signal, sys, time
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
print("up", flush=True)
signal.sigwait([signal.SIGINT])
time.sleep(0.6)  # longer than subprocess.run would wait
sys.exit(7)
"""


def test_after_ctrl_c_the_launcher_for_windows_lets_the_server_finish():
    launcher = "import launch, sys; sys.exit(launch.run_until_exit(sys.argv[1:]))"
    with subprocess.Popen(
        [sys.executable, "-c", launcher, sys.executable, "-c", SLOW_TO_STOP],
        cwd=build_web.ROOT / "tools",
        stdout=subprocess.PIPE,
        start_new_session=True,
    ) as process:
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait(30) == 7


@pytest.mark.parametrize("before", ["", "/opt/lib"])
def test_the_standalone_app_keeps_its_libraries_from_the_browser(monkeypatch, before):
    def seen_by_a_child(_address=None):
        seen.append(subprocess.getoutput('echo "$LD_LIBRARY_PATH,$QT_PLUGIN_PATH"'))

    seen = []
    monkeypatch.setattr("sys.frozen", True, raising=False)
    monkeypatch.setattr("webbrowser.open", seen_by_a_child)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/app")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", before)
    monkeypatch.setenv("QT_PLUGIN_PATH", "/app/plugins")
    browser.open_address("http://127.0.0.1/")
    seen_by_a_child()
    assert seen == [f"{before},", "/app,/app/plugins"]


def test_the_standalone_app_leaves_out_the_libraries_that_graphics_drivers_share():
    found = ["libstdc++.so.6", "libgcc_s.so.1", "libgbm.so.1", "libxcb-cursor.so.0"]
    assert [name for name in found if not standalone.UNUSED.search(name)] == ["libxcb-cursor.so.0"]
