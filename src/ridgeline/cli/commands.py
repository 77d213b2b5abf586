"""The `ridgeline` command. Each part imports its own code, as the server's takes a second."""

import errno
import io
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer

from ridgeline.coach.coaches import COACHES
from ridgeline.errors import BadInput, printable
from ridgeline.server.config import HOST, PORT, STATIC, Config, port_of

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def _flag(name: str, text: str, **more: Any) -> Any:
    """Each of the server's flags can come from the environment too."""
    return typer.Option(envvar=f"RIDGELINE_{name}", help=text, **more)


# Read as text, and checked by the command that uses them, so that a bad variable stops no other.
Host = Annotated[str, _flag("HOST", "The address to listen on.")]
Port = Annotated[str, _flag("PORT", "The port; 0 takes any free one.", metavar="NUMBER")]
Database = Annotated[
    str | None,
    _flag(
        "DATABASE",
        "postgresql://…, or a SQLite file; by default in your data folder.",
        metavar="URL",
    ),
]
PublicUrl = Annotated[
    str | None, _flag("PUBLIC_URL", "The address at which players reach it.", metavar="URL")
]
Proxies = Annotated[
    str,
    _flag("TRUSTED_PROXIES", "Addresses or networks whose X-Forwarded headers count, with commas."),
]
LogLevel = Annotated[
    str,
    _flag(
        "LOG_LEVEL", "error, warning, or info, which adds requests and sign-ins.", metavar="LEVEL"
    ),
]


@app.callback(invoke_without_command=True)
def play(
    context: typer.Context,
    host: Host = HOST,
    port: Port = str(PORT),
    database: Database = None,
    public_url: PublicUrl = None,
    trusted_proxies: Proxies = "",
    log_level: LogLevel = "warning",
) -> None:
    """Ridgeline, a card table. With no command, it serves the game and opens your browser."""
    if context.invoked_subcommand is None:
        from ridgeline.server import foreground

        config = Config.checked(database, public_url, trusted_proxies, log_level)
        foreground.run(host, port_of(port), config, browse=True)
    else:
        # So that `ridgeline --port 9000 serve` means what it says.
        given = {name: value for name, value in context.params.items() if value is not None}
        context.default_map = dict.fromkeys(("serve", "desktop", "backup", "restore"), given)
        for name in given:
            if (source := context.get_parameter_source(name)) and source.name == "COMMANDLINE":
                os.environ.pop(f"RIDGELINE_{name.upper()}", None)  # it would outrank a default


@app.command()
def serve(
    host: Host = HOST,
    port: Port = str(PORT),
    database: Database = None,
    public_url: PublicUrl = None,
    trusted_proxies: Proxies = "",
    log_level: LogLevel = "warning",
) -> None:
    """Serve the game without opening a browser."""
    from ridgeline.server import foreground

    config = Config.checked(database, public_url, trusted_proxies, log_level)
    foreground.run(host, port_of(port), config, browse=False)


@app.command()
def site(
    folder: Annotated[Path, typer.Argument(help="New, empty, or written by this command before.")],
    base: Annotated[
        str, typer.Option(metavar="/PATH/", help="The path or whole address it will be served at.")
    ] = "/",
) -> None:
    """Write a static site: all but accounts and tables with friends, for any file server."""
    from ridgeline.site.files import Base, site_files
    from ridgeline.site.folder import write_folder

    served_at = Base.read(base)
    write_folder(folder, site_files(STATIC, served_at))
    print(f"Wrote the site to {printable(folder)}. Serve it at {''.join(served_at)}")


@app.command()
def backup(file: Path, database: Database = None) -> None:
    """Copy the server's database to a new SQLite file. The server may keep running."""
    from ridgeline.server.storage import backup

    backup.back_up(database, file)
    print(f"Backed up to {printable(file)}")


@app.command()
def restore(file: Path, database: Database = None) -> None:
    """Copy a backup into an empty database of either kind."""
    from ridgeline.server.storage import backup

    backup.restore(file, database)
    print(f"Restored from {printable(file)}")


@app.command()
def desktop(
    install: Annotated[
        bool, typer.Option("--install", help="Add the app to the application or Start menu.")
    ] = False,
    port: Annotated[str, typer.Option(metavar="NUMBER", help="The port to try first.")] = str(PORT),
) -> None:
    """Open the game in a window of its own."""
    from ridgeline.desktop.menu_entry import add_to_menu
    from ridgeline.desktop.start import require_qt, start

    if install:
        require_qt()
        print(f"Ridgeline is in your menu. To take it out, delete {printable(add_to_menu())}")
    else:
        start(port_of(port))


@app.command()
def solve(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"One of {', '.join(COACHES)}.")],
    file: Annotated[
        str | None,
        typer.Argument(metavar="[FILE]", help="The deal's cards as text; - is standard input."),
    ] = None,
    deal: Annotated[str | None, typer.Option(metavar="N", help="A numbered deal.")] = None,
    deals: Annotated[
        str | None, typer.Option(metavar="A-B", help="A range of deals, and their win rate.")
    ] = None,
    option: Annotated[
        list[str] | None, typer.Option(metavar="KEY=VALUE", help="A rule option, as draw=3.")
    ] = None,
    goal: Annotated[
        str,
        typer.Option(metavar="G", help="In TriPeaks and Ridge: clear, score, score:N or rank:K."),
    ] = "clear",
    as_json: Annotated[bool, typer.Option("--json", help="Print an object a line.")] = False,
) -> None:
    """Say whether a deal can be won, and how. A typed deal may have unknown cards, as ??."""
    from ridgeline.cli import solve

    solve.solve(game, file, deal, deals, option or [], goal, as_json=as_json)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a legacy code page must not end the command
            stream.reconfigure(errors="replace")
    try:
        try:
            app(prog_name="ridgeline")
        finally:
            print(end="", flush=True)  # output that can't be written must fail here, not at exit
    except BadInput as error:
        _fail(str(error), 2)
    except OSError as error:
        # A reader that has had enough is no fault. Windows calls that an invalid argument.
        closed = errno.EINVAL if os.name == "nt" else errno.EPIPE
        if error.errno in (errno.EPIPE, closed) and not error.filename:
            _fail("", 1)
        about = f" ({printable(error.filename)})" if error.filename else ""
        _fail(f"Ridgeline had to stop: {error.strerror or error}{about}.", 1)


def _fail(message: str, status: int) -> NoReturn:
    with suppress(OSError):
        for line in message.splitlines():
            print(printable(line), file=sys.stderr, flush=True)
    # Python flushes both once more as it exits, and would complain of what it still can't write.
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(status)
