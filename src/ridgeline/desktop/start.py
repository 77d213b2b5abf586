"""Starting the window, or the system's browser where the window can't start."""

import sys
import threading
from contextlib import suppress
from importlib.util import find_spec

from ridgeline.errors import BadInput
from ridgeline.server import browser
from ridgeline.server.config import HOST, Config, data_folder
from ridgeline.server.http import listening


def require_qt() -> None:
    if find_spec("PySide6") is None:
        raise BadInput(
            "The desktop app needs the extra “desktop”. In a clone of Ridgeline, run "
            './play desktop, or install it with: pip install ".[desktop]"'
        )


def start(port: int) -> None:
    require_qt()
    try:
        _serve_and_show(port)
    except BadInput as error:
        # Started from a menu, the app has no terminal in which the error would be seen.
        if listening.has_display() and not (sys.stderr and sys.stderr.isatty()):
            with suppress(ImportError):
                from ridgeline.desktop.application import show_error

                show_error(str(error))
        raise


def _serve_and_show(port: int) -> None:
    try:
        listener = listening.listen(HOST, port)
    except BadInput:  # in use, or reserved, as Hyper-V does with whole ranges
        listener = listening.listen(HOST, 0)
    port = listener.getsockname()[1]

    def in_browser(why: str) -> None:
        address = listening.url(HOST, port)
        print(f"The window can't start: {why}", file=sys.stderr)
        print(f"Ridgeline is at {address} instead (Ctrl+C stops it)", flush=True)
        if listening.has_display():
            browser.open_address(address)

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
