"""The `ridgeline` command."""

import io
import sys
import threading
import webbrowser
from contextlib import suppress
from typing import Annotated

import segno
import typer

from ridgeline import solving
from ridgeline.desktop.menu_entry import add_to_menu
from ridgeline.desktop.start import require_qt, start
from ridgeline.errors import BadInput
from ridgeline.games import GAMES
from ridgeline.server import listening

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

Host = Annotated[str, typer.Option(help="The address to listen on.")]
Port = Annotated[int, typer.Option(min=0, max=65535, help="The port; 0 takes any free one.")]


def _print_network_addresses(host: str, port: int) -> None:
    addresses = listening.network_urls(host, port)
    if addresses:
        print(f"On other devices of your network: {' or '.join(addresses)}")
        segno.make(addresses[0], micro=False).terminal(compact=True, border=2)
        print("Over plain HTTP everything works but installing and offline play.", flush=True)


def _serve(host: str, port: int, *, browse: bool) -> None:
    server = listening.server()
    with listening.listen(host, port) as listener:
        port = listener.getsockname()[1]
        address = listening.url(host, port)
        print(f"Ridgeline is at {address} (Ctrl+C stops it)", flush=True)
        _print_network_addresses(host, port)
        if browse and listening.has_display():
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
        context.default_map = {"serve": {"host": host, "port": port}, "desktop": {"port": port}}


@app.command()
def serve(host: Host = listening.HOST, port: Port = listening.PORT) -> None:
    """Serve the game without opening a browser."""
    _serve(host, port, browse=False)


@app.command()
def desktop(
    install: Annotated[
        bool, typer.Option("--install", help="Add the app to the application or Start menu.")
    ] = False,
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port to try first.")
    ] = listening.PORT,
) -> None:
    """Open the game in a window of its own."""
    if install:
        require_qt()
        print(f"Ridgeline is in your menu. To take it out, delete {add_to_menu()}")
    else:
        start(port)


@app.command()
def solve(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"One of {', '.join(GAMES)}.")],
    file: Annotated[
        str | None,
        typer.Argument(metavar="[FILE]", help="The deal's cards as text; - is standard input."),
    ] = None,
    deal: Annotated[str | None, typer.Option(metavar="N", help="A numbered deal.")] = None,
    deals: Annotated[
        str | None, typer.Option(metavar="A-B", help="A range of deals, and their win rate.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print an object a line.")] = False,
) -> None:
    """Say whether a deal can be won, and how. It looks at the hidden cards."""
    solving.solve(game, file, deal, deals, as_json=as_json)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a legacy code page must not end the command
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="ridgeline")
    except BadInput as error:
        print(error, file=sys.stderr)
        sys.exit(2)
