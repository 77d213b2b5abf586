"""Adding the app to the Linux application menu or the Windows Start menu."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs

from ridgeline.desktop import APP_ID, ICONS, NAME
from ridgeline.errors import BadInput
from ridgeline.server.config import data_folder

# The paths arrive as variables, so that nothing in them is read as PowerShell.
_MAKE_SHORTCUT = """
$ErrorActionPreference = 'Stop'
$shortcut = (New-Object -ComObject WScript.Shell).CreateShortcut($env:RIDGELINE_SHORTCUT)
$shortcut.TargetPath = $env:RIDGELINE_PROGRAM
$shortcut.Arguments = $env:RIDGELINE_ARGUMENTS
$shortcut.IconLocation = $env:RIDGELINE_ICON
$shortcut.Save()
"""


def add_to_menu() -> Path:
    """Returns the file that was written. Deleting it takes the entry away again."""
    if sys.platform == "darwin":
        raise BadInput("--install knows the menus of Linux and Windows only.")
    try:
        return _start_menu() if os.name == "nt" else _application_menu()
    except (OSError, subprocess.CalledProcessError) as error:
        raise BadInput(f"Ridgeline could not be added to the menu: {error}") from None


def _command() -> list[str]:
    program = Path(sys.executable)
    if getattr(sys, "frozen", False):
        return [str(program), "desktop"]
    windowless = program.with_name("pythonw.exe")
    return [str(windowless if windowless.exists() else program), "-m", "ridgeline", "desktop"]


def _icon(name: str) -> Path:
    """A copy, since a clone's own is replaced with each build."""
    return Path(shutil.copy(ICONS / name, data_folder()))


def _quoted(argument: str) -> str:
    """The Desktop Entry specification escapes twice: for the argument, then for the line."""
    escaped = re.sub(r'(["`$\\])', r"\\\1", argument).replace("\\", "\\\\").replace("%", "%%")
    return f'"{escaped}"'


def _application_menu() -> Path:
    entry = platformdirs.user_data_path("applications", ensure_exists=True) / f"{APP_ID}.desktop"
    lines = [
        "[Desktop Entry]",
        "Type=Application",
        f"Name={NAME}",
        "Comment=A quiet card table",
        f"Exec={' '.join(map(_quoted, _command()))}",
        f"Icon={_icon('icon-512.png')}",
        "Categories=Game;CardGame;",
        f"StartupWMClass={NAME}",
    ]
    entry.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return entry


def _start_menu() -> Path:
    shortcut = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs", f"{NAME}.lnk")
    program, *arguments = _command()
    variables = {
        "RIDGELINE_SHORTCUT": str(shortcut),
        "RIDGELINE_PROGRAM": program,
        "RIDGELINE_ARGUMENTS": subprocess.list2cmdline(arguments),
        "RIDGELINE_ICON": str(_icon("icon.ico")),
    }
    command = ["powershell", "-NoProfile", "-NonInteractive", "-Command", _MAKE_SHORTCUT]
    subprocess.run(command, env={**os.environ, **variables}, check=True)
    return shortcut
