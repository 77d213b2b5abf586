"""The `ridgeline` command."""

import os
import sys
import threading
import webbrowser
from contextlib import suppress
from typing import Annotated

import typer

from ridgeline.errors import BadInput
from ridgeline.server import listening

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

Host = Annotated[str, typer.Option(help="The address to listen on.")]
Port = Annotated[int, typer.Option(min=0, max=65535, help="The port; 0 takes any free one.")]


def _has_display() -> bool:
    """Without one, `webbrowser` would start a text browser in this terminal."""
    names = ("DISPLAY", "WAYLAND_DISPLAY")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, names))


def _serve(host: str, port: int, *, browse: bool) -> None:
    server = listening.server()
    with listening.listen(host, port) as listener:
        address = listening.url(host, listener.getsockname()[1])
        print(f"Ridgeline is at {address} (Ctrl+C stops it)", flush=True)
        if browse and _has_display():
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.run([listener])


@app.callback(invoke_without_command=True)
def play(context: typer.Context, host: Host = listening.HOST, port: Port = listening.PORT) -> None:
    """Ridgeline, a card table. With no command, it serves the game and opens your browser."""
    if context.invoked_subcommand is None:
        _serve(host, port, browse=True)
    else:
        # So that `ridgeline --port 9000 serve` means what it says.
        context.default_map = {"serve": {"host": host, "port": port}}


@app.command()
def serve(host: Host = listening.HOST, port: Port = listening.PORT) -> None:
    """Serve the game without opening a browser."""
    _serve(host, port, browse=False)


def main() -> None:
    try:
        app(prog_name="ridgeline")
    except BadInput as error:
        print(error, file=sys.stderr)
        sys.exit(2)
