"""The desktop app: the same page and server, in a window of their own."""

from pathlib import Path

import platformdirs

from ridgeline.server.pages import STATIC

NAME = "Ridgeline"
APP_ID = "ridgeline"
ICONS = STATIC / "icons"


def data_folder() -> Path:
    return platformdirs.user_data_path(APP_ID, appauthor=False, ensure_exists=True)
