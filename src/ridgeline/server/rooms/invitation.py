"""The link by which friends reach a room."""

from ipaddress import ip_address

from starlette.websockets import WebSocket

from ridgeline.api.room_messages import Invitation
from ridgeline.i18n import N_, _
from ridgeline.server.config import Config

_ONLY_HERE = N_(
    "This link works only on this computer. To let others in, start Ridgeline with "
    "--host 0.0.0.0 for your network, or host it with --public-url."
)


def _is_this_computer(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host.rpartition(".")[2] == "localhost"


def invitation(socket: WebSocket, config: Config, code: str) -> Invitation:
    seen = f"{'https' if socket.url.is_secure else 'http'}://{socket.url.netloc[:260]}"
    reached = socket.headers.get("origin") or seen
    local = _is_this_computer(socket.url.hostname or "")
    base = config.public_url or (local and config.network_url) or reached
    only_here = local and base == reached
    return {"link": f"{base}/join/{code}", "note": _(_ONLY_HERE) if only_here else ""}
