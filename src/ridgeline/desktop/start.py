"""Starting the window, or the system's browser where the window can't start."""

import sys
import threading
import webbrowser
from contextlib import suppress
from importlib.util import find_spec

from ridgeline.errors import BadInput
from ridgeline.server import listening
from ridgeline.server.config import HOST, Config, data_folder


def require_qt() -> None:
    if find_spec("PySide6") is None:
        raise BadInput(
            "The desktop app needs the extra “desktop”. In a clone of Ridgeline, run "
            './play desktop, or install it with: pip install ".[desktop]"'
        )


def start(port: int) -> None:
    require_qt()
    try:
        listener = listening.listen(HOST, port)
    except listening.PortInUse:
        listener = listening.listen(HOST, 0)
    port = listener.getsockname()[1]

    def in_browser(why: str) -> None:
        address = listening.url(HOST, port)
        print(f"The window can't start: {why}", file=sys.stderr)
        print(f"Ridgeline is at {address} instead (Ctrl+C stops it)", flush=True)
        if listening.has_display():
            webbrowser.open(address)

    with listening.in_background(listener, Config(relay=data_folder() / "hosted-server.txt")):
        try:
            from ridgeline.desktop.application import run
        except ImportError as error:  # a system library that Qt needs is missing
            in_browser(str(error))
            with suppress(KeyboardInterrupt):
                while not threading.Event().wait(0.5):  # Windows can't interrupt an endless wait
                    pass
        else:
            run(port, in_browser)
