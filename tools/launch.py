"""`play`, `check` and `standalone` in a clone: set up `.venv`, and run the job in it."""

import hashlib
import os
import re
import shutil
import signal
import subprocess
import sys
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import build_web
import system_packages

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")


def install(name: str, *requirement: str) -> None:
    """Install into `.venv`, unless that was done since the dependencies last changed."""
    pins = ROOT / "constraints.txt"
    wanted = (ROOT / "pyproject.toml").read_bytes() + pins.read_bytes() + os.fsencode(ROOT)
    digest, stamp = hashlib.sha256(wanted).hexdigest(), VENV / f"{name}.installed"
    if stamp.exists() and stamp.read_text() == digest:
        return
    print(f"Setting up ({name})...", file=sys.stderr)
    command = [str(PYTHON), "-m", "pip", "install", "-q", "--disable-pip-version-check"]
    subprocess.run([*command, "-c", pins.name, *requirement], cwd=ROOT, stdout=2, check=True)
    stamp.write_text(digest)


def set_up(extra: str | None) -> None:
    if not PYTHON.exists():
        try:
            venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
        except (subprocess.CalledProcessError, SystemExit):
            shutil.rmtree(VENV, ignore_errors=True)
            sys.exit("Python can't make a virtual environment. On Debian: apt install python3-venv")
    if not build_web.system_node():
        install("node", build_web.NODE_PACKAGE)
    install("babel", "babel")
    install(extra or "ridgeline", "-e", f".[{extra}]" if extra else ".")
    subprocess.run([PYTHON, ROOT / "tools" / "build_web.py"], check=True)


def run_until_exit(command: list[str]) -> int:
    """Ctrl+C reaches the command too. `subprocess.run` would kill it while it shuts down."""
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.run(command, check=False).returncode


def run_in_venv(*arguments: str) -> None:
    command = [str(PYTHON), *arguments]
    if os.name == "nt":  # where exec returns to the prompt at once
        sys.exit(run_until_exit(command))
    os.execv(command[0], command)


def main(job: str, *arguments: str) -> None:
    try:
        if job == "check":
            with ThreadPoolExecutor() as pool:
                programs = pool.submit(system_packages.install)
                set_up("dev")
                programs.result()
            run_in_venv(str(ROOT / "tools" / "check.py"), *arguments)
        elif job == "standalone":
            set_up("standalone")
            run_in_venv(str(ROOT / "tools" / "standalone.py"))
        else:
            database = " ".join([*arguments, os.environ.get("RIDGELINE_DATABASE", "")])
            postgres = "postgres" if re.search(r"postgres(ql)?\S*://", database) else None
            set_up("desktop" if "desktop" in arguments else postgres)
            run_in_venv("-m", "ridgeline", *arguments)
    except subprocess.CalledProcessError:
        sys.exit("Setting up failed; the cause is above. The first run needs the network.")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main(*sys.argv[1:] or ["play"])
