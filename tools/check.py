"""Every check that CI makes. With arguments, only pytest, on those."""

import compileall
import os
import shutil
import subprocess
import sys
from ctypes.util import find_library
from pathlib import Path

import build_web
from chromium import MISSING, find_chromium, find_headless_shell
from postgres import NO_POSTGRES, find_postgres

BIN = Path(sys.executable).parent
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
DESKTOP_PACKAGES = [*DESKTOP_PROGRAMS.values(), *DESKTOP_LIBRARIES.values()]


def has_desktop_tools() -> bool:
    return all(map(shutil.which, DESKTOP_PROGRAMS)) and all(map(find_library, DESKTOP_LIBRARIES))


def apt_install(*packages: str) -> None:
    """Install Debian's packages, where that needs no password."""
    if not shutil.which("apt-get"):
        return
    root = [] if os.geteuid() == 0 else ["sudo", "-n"]
    if root and not shutil.which("sudo"):
        return
    apt = [*root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    print(f"Installing {', '.join(packages)}...", flush=True)
    subprocess.run([*apt, "update"], check=False)
    install = [*apt, "install", "-y", "--no-install-recommends", *packages]
    subprocess.run(install, stdout=subprocess.DEVNULL, check=False)


def run(tool: str, *arguments: str) -> None:
    print(f"== {tool} {' '.join(arguments)}", flush=True)
    subprocess.run([BIN / tool, *arguments], cwd=build_web.ROOT, check=True)


def main(arguments: list[str]) -> None:
    if not find_chromium():
        apt_install("chromium")
    if not find_headless_shell() and not os.environ.get("RIDGELINE_CHROMIUM"):
        apt_install("chromium-headless-shell")
    if sys.platform == "linux" and not has_desktop_tools():
        apt_install(*DESKTOP_PACKAGES)
        if not has_desktop_tools():
            sys.exit(
                f"The desktop tests need these, as Debian names them: {' '.join(DESKTOP_PACKAGES)}"
            )
    if not find_chromium():
        sys.exit(MISSING)
    if not find_postgres():
        apt_install("postgresql")
        if not find_postgres():
            sys.exit(NO_POSTGRES)
    build_web.install_packages()
    if not arguments:
        run("ruff", "check")
        run("ruff", "format", "--check")
        run("mypy")
        run("lint-imports")
        print("== tsc, Biome", flush=True)
        build_web.npm("run", "--silent", "check")
    # Many tests start the command, which would otherwise compile itself each time.
    compileall.compile_dir(build_web.PACKAGE, quiet=1)
    run("pytest", *(arguments or ["-q", "-n", "3", "--dist", "worksteal"]))


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)
