"""Serving in the foreground, until Ctrl+C or a signal to end."""

import gc
import logging
import signal
import threading
from contextlib import suppress
from dataclasses import replace

import segno

from ridgeline.server.browser import open_address
from ridgeline.server.config import Config
from ridgeline.server.http import listening


def _print_network_addresses(host: str, port: int) -> None:
    addresses = listening.network_urls(host, port)
    if addresses:
        print(f"On other devices of your network: {' or '.join(addresses)}")
        segno.make(addresses[0], micro=False).terminal(compact=True, border=2)
        print("Over plain HTTP everything works but installing and offline play.", flush=True)


def run(host: str, port: int, config: Config, *, browse: bool) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("ridgeline").setLevel(config.log_level.upper())
    # The server raises the signal again once it has shut down, and that is no failure.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with listening.listen(host, port) as listener, suppress(KeyboardInterrupt):
        port = listener.getsockname()[1]
        network_url = next((url.rstrip("/") for url in listening.network_urls(host, port)), None)
        server = listening.server(replace(config, network_url=network_url))
        address = listening.url(host, port)
        print(f"Ridgeline is at {address} (Ctrl+C stops it)", flush=True)
        if not config.public_url:
            _print_network_addresses(host, port)
        if browse and listening.has_display():
            threading.Thread(target=open_address, args=[address], daemon=True).start()
        gc.freeze()  # or each full collection would walk all that was imported, and stall requests
        # Collect seldom: with many sockets open a collection is slow, and it finds almost nothing.
        gc.set_threshold(50_000)
        server.run([listener])
