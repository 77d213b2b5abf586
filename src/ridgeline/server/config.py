"""What whoever runs the server can choose."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from ipaddress import IPv4Network, ip_network
from pathlib import Path
from urllib.parse import urlsplit

import platformdirs

from ridgeline.errors import BadInput, quoted
from ridgeline.i18n import _

HOST = "127.0.0.1"
PORT = 8052
STATIC = Path(__file__).parent / "static"


def data_folder() -> Path:
    try:
        return platformdirs.user_data_path("ridgeline", appauthor=False, ensure_exists=True)
    except OSError as error:
        raise BadInput(
            f"The data folder {error.filename} can't be made: {error.strerror}. "
            "A server can keep its data elsewhere, with --database."
        ) from None


def port_of(text: str) -> int:
    digits = text.strip()
    if not (digits.isdecimal() and len(digits) <= 5 and int(digits) <= 65535):
        raise BadInput(
            f"{quoted(text)} is not a port. "
            "--port and RIDGELINE_PORT take a number from 0 to 65535."
        )
    return int(digits)


def origin_of(address: str) -> str:
    """Check a server's address, and give it as a browser would in `Origin`."""
    text = address.strip()
    try:
        parts = urlsplit(text if "://" in text else f"https://{text}")
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        host = ""
    plain = host and all(letter.isalnum() or letter in ".-_:" for letter in host)
    if not plain or parts.scheme not in ("http", "https") or parts.username is not None:
        raise BadInput(
            _("{text} is not an address like https://cards.example.org.", text=quoted(text))
        )
    if parts.path.strip("/") or parts.query:
        raise BadInput(_("In {text}, leave out what follows the server's name.", text=quoted(text)))
    usual = port in (None, {"http": 80, "https": 443}[parts.scheme])
    return f"{parts.scheme}://{f'[{host}]' if ':' in host else host}{'' if usual else f':{port}'}"


def _networks(proxies: str) -> Iterator[str]:
    for proxy in filter(None, map(str.strip, proxies.split(","))):
        try:
            network = ip_network(proxy, strict=False)
        except ValueError:
            raise BadInput(f"In --trusted-proxies, {quoted(proxy)} is no IP address.") from None
        yield str(network)
        if isinstance(network, IPv4Network):  # as a server on `::` sees it
            yield f"::ffff:{network.network_address}/{96 + network.prefixlen}"


@dataclass(frozen=True)
class Pace:
    """The times of a room, in seconds."""

    bot: float = 0.7
    pause: float = 1.1  # more, after a move that takes longer to see
    scores: float = 12  # to read the sheet, unless everyone presses on
    away: float = 30  # then a bot stands in
    idle: float = 120  # then a bot makes one move for someone who keeps others waiting
    long_away: float = 120  # then a new browser may claim the seat, under the same nickname
    heartbeat: float = 10  # how often a process renews the seats that are connected to it
    expiry: float = 24 * 3600


@dataclass(frozen=True)
class Config:
    static: Path = STATIC
    database: str | None = None  # by default, SQLite in the data folder
    public_url: str | None = None
    trusted_proxies: str = ""
    log_level: str = "warning"
    # In the desktop app: the file that names the hosted server, which stands in for a database.
    relay: Path | None = None
    network_url: str | None = None  # where other devices reach it, if it listens for them
    pace: Pace = field(default_factory=Pace)

    @classmethod
    def checked(
        cls, database: str | None, public_url: str | None, proxies: str = "", level: str = "warning"
    ) -> "Config":
        if level not in ("error", "warning", "info"):
            raise BadInput(
                f"{quoted(level)} is not a log level. "
                "--log-level and RIDGELINE_LOG_LEVEL take error, warning or info."
            )
        try:
            origin = origin_of(public_url) if public_url else None
        except BadInput as error:
            raise BadInput(f"{error} Check --public-url.") from None
        trusted = proxies if proxies == "*" else ",".join(_networks(proxies))
        return cls(STATIC, database, origin, trusted, level)
