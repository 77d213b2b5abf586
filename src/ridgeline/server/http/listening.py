"""Taking a port, and running the server on it."""

import errno
import os
import socket
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import ifaddr
import uvicorn

from ridgeline.errors import BadInput, quoted
from ridgeline.server.app import create_app
from ridgeline.server.config import HOST, Config
from ridgeline.server.http import connections

_THIS_COMPUTER_ONLY = ("127.", "169.254.", "::1", "localhost")
_FORBIDDEN_BY_WINDOWS = 10013
# Kept for documentation, so only the default route leads there.
_DOCUMENTATION_ADDRESS = ("203.0.113.1", 9)


class PortInUse(BadInput):
    """Another program or the system has the port. Any other port may do."""


def listen(host: str, port: int) -> socket.socket:
    """A listening socket. From here on, connections wait for the server instead of failing."""
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(
            host, port, type=socket.SOCK_STREAM
        )[0]
    except (socket.gaierror, UnicodeError):
        raise BadInput(f"There is no address {quoted(host)}. Check --host.") from None
    # With its protocol named, asyncio turns off Nagle's delay on each connection.
    listener = socket.socket(family, kind, protocol)
    try:
        if os.name != "nt":  # where this option would let two servers share the port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
        listener.listen(1024)
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRINUSE:
            raise PortInUse(
                f"Port {port} is in use. If that is Ridgeline, it is at {url(host, port)}. "
                "Otherwise choose another port with --port (browsers keep saves per port)."
            ) from None
        if getattr(error, "winerror", None) == _FORBIDDEN_BY_WINDOWS:
            raise PortInUse(
                f"Windows has reserved port {port}, as it does for Hyper-V, WSL and Docker. "
                "Choose another port with --port (browsers keep saves per port)."
            ) from None
        raise BadInput(
            f"Can't listen on {host}, port {port}: {error.strerror}. Check --host and --port."
        ) from None
    return listener


def url(host: str, port: int) -> str:
    host = {"0.0.0.0": HOST, "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def default_route_address() -> str | None:
    """This computer's address on the default route. Connecting a UDP socket sends nothing."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_DOCUMENTATION_ADDRESS)
            return str(probe.getsockname()[0])
    except OSError:  # a network without a default route
        return None


def network_urls(host: str, port: int) -> list[str]:
    """The addresses at which other devices can reach a server on `host`, likeliest first."""
    if host in ("0.0.0.0", "::"):
        hosts = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
        first = default_route_address()
    else:
        hosts, first = [host], host
    reachable = [h for h in hosts if isinstance(h, str) and not h.startswith(_THIS_COMPUTER_ONLY)]
    # Of the others, home networks are mostly 192.168, while containers and VPNs take other ranges.
    reachable.sort(key=lambda h: (h != first, not h.startswith("192.168.")))
    return [url(h, port) for h in reachable]


def has_display() -> bool:
    """Without one, `webbrowser` would start a text browser in this terminal."""
    names = ("DISPLAY", "WAYLAND_DISPLAY")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, names))


def server(config: Config) -> uvicorn.Server:
    if not (config.static / "build.json").exists():
        raise BadInput("The page has not been built. In a clone, start Ridgeline with ./play.")
    options = uvicorn.Config(
        create_app(config),
        http=connections.TimedConnection,
        # Windows' default loop closes the listening socket when a client gives up while connecting.
        loop="asyncio:SelectorEventLoop" if sys.platform == "win32" else "auto",
        log_config=None,  # the command sets logging up
        log_level=config.log_level,
        proxy_headers=bool(config.trusted_proxies),
        forwarded_allow_ips=config.trusted_proxies,
        server_header=False,
        ws_max_size=2**20,
        ws_ping_interval=10,
        ws_ping_timeout=10,
        ws_per_message_deflate=False,  # it would cost each socket more memory than all else does
        timeout_graceful_shutdown=5,
        timeout_keep_alive=connections.IDLE_SECONDS,
    )
    return uvicorn.Server(options)


@contextmanager
def in_background(listener: socket.socket, config: Config) -> Iterator[None]:
    """Serve from a thread for as long as the block lasts."""
    running = server(config)
    thread = threading.Thread(target=running.run, args=[[listener]], daemon=True)
    thread.start()
    try:
        yield
    finally:
        running.should_exit = True
        thread.join()
        listener.close()
