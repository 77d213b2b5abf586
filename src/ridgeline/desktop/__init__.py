"""The desktop app: the same page and server, in a window of their own."""

from ridgeline.server.config import STATIC

NAME = "Ridgeline"
APP_ID = "ridgeline"
ICONS = STATIC / "icons"
