"""What the tests need beside Python's and npm's packages."""

import os
import shutil
import subprocess
import sys
from ctypes.util import find_library

from chromium import find_chromium, find_headless_shell
from postgres import find_postgres

DESKTOP_PROGRAMS = {"Xvfb": "xvfb", "xdotool": "xdotool", "openbox": "openbox"}
DESKTOP_LIBRARIES = {
    "EGL": "libegl1",
    "GL": "libgl1",
    "xcb-cursor": "libxcb-cursor0",
    "xcb-icccm": "libxcb-icccm4",
    "xcb-keysyms": "libxcb-keysyms1",
    "xcb-shape": "libxcb-shape0",
    "xkbcommon-x11": "libxkbcommon-x11-0",
    "xkbfile": "libxkbfile1",
}


def missing() -> list[str]:
    """By Debian's names."""
    found: dict[str, object] = {"chromium": find_chromium(), "postgresql": find_postgres()}
    if sys.platform == "linux":
        found |= {package: shutil.which(name) for name, package in DESKTOP_PROGRAMS.items()}
        found |= {package: find_library(name) for name, package in DESKTOP_LIBRARIES.items()}
    return [package for package, there in found.items() if not there]


def install() -> None:
    """With apt, where that needs no password."""
    _apt_install(*missing())
    # Apart, since only Debian has it, and the tests can do without.
    if not find_headless_shell() and not os.environ.get("RIDGELINE_CHROMIUM"):
        _apt_install("chromium-headless-shell")


def _apt_install(*packages: str) -> None:
    if not packages or not shutil.which("apt-get"):
        return
    root = [] if os.geteuid() == 0 else ["sudo", "-n"]
    if root and not shutil.which("sudo"):
        return
    apt = [*root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    print(f"Installing {', '.join(packages)}...", flush=True)
    subprocess.run([*apt, "update"], check=False)
    install = [*apt, "install", "-y", "--no-install-recommends", *packages]
    subprocess.run(install, stdout=subprocess.DEVNULL, check=False)
