"""Opening the system's browser."""

import os
import sys
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager

# PyInstaller points these into the standalone app, and keeps an earlier value as NAME_ORIG.
_BUNDLE_PATHS = ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH")


@contextmanager
def system_environment() -> Iterator[None]:
    """A program started in this block loads the system's libraries, not the standalone app's.

    The change can't last, since the web view's own processes need the app's libraries.
    """
    frozen = getattr(sys, "frozen", False)
    ours = {name: os.environ.pop(name) for name in _BUNDLE_PATHS if frozen and name in os.environ}
    for name in ours:
        if original := os.environ.get(f"{name}_ORIG"):
            os.environ[name] = original
    try:
        yield
    finally:
        os.environ.update(ours)


def open_address(address: str) -> None:
    with system_environment():
        webbrowser.open(address)
