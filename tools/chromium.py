"""Finds the Chromium that tests, benchmarks and screenshots drive."""

import os
import shutil
from pathlib import Path

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
PLACES = (
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
    "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
)
MISSING = (
    "The browser tests need Chromium or Chrome. Install one (on Debian: apt install chromium), "
    "or set RIDGELINE_CHROMIUM to its path."
)


def find_chromium() -> str | None:
    if chosen := os.environ.get("RIDGELINE_CHROMIUM"):
        return shutil.which(chosen)
    found = [*map(shutil.which, NAMES), *(place for place in PLACES if Path(place).exists())]
    return next(filter(None, found), None)


def find_headless_shell() -> str | None:
    """The same engine without a browser around it, which opens a profile in half the time."""
    return None if os.environ.get("RIDGELINE_CHROMIUM") else shutil.which("chromium-headless-shell")
