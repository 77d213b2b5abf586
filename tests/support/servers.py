"""Real servers on real sockets: in a thread, or as a process."""

import re
import sys
import time
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

import forked
from ridgeline.server.config import STATIC, Config
from ridgeline.server.http import listening

COMMAND = [sys.executable, "-m", "ridgeline"]
PASSWORD = "three quiet peaks"


def until(condition, seconds=30):
    """Wait for a condition that nothing signals, and return its value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.01)
    return value


class Reachable:
    def __init__(self):
        self.port = 0
        self._things = ExitStack()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def client(self, **options):
        client = httpx.Client(
            base_url=self.url, trust_env=False, timeout=60, verify=False, **options
        )
        self._things.callback(client.close)
        return client

    def keep(self, thing):
        """Closed with the server."""
        return self._things.enter_context(thing)

    def signed_up(self, name):
        """A client with a new account, as `.who`."""
        client = self.client()
        made = client.post("/api/account", json={"name": name, "password": PASSWORD})
        client.who = made.raise_for_status().json()
        return client

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        self._things.close()


class Server(Reachable):
    def __init__(self, static=STATIC, **settings):
        super().__init__()
        database = Path(self._things.enter_context(TemporaryDirectory()), "server.sqlite3")
        self.config = Config(**{"database": str(database), **settings})
        self.start(static)

    def start(self, static=STATIC, **changes):
        listener = listening.listen("127.0.0.1", self.port)
        self.port = listener.getsockname()[1]
        self.config = replace(self.config, static=static, **changes)
        self._running = ExitStack()
        self._running.enter_context(listening.in_background(listener, self.config))

    def stop(self):
        self._running.close()


class Process(Reachable):
    def __init__(self, database, *flags):
        super().__init__()
        self._flags = ["--database", database, *flags]
        self._folder = Path(self._things.enter_context(TemporaryDirectory()))
        self.start()

    def start(self):
        printed = self._folder / "printed"
        printed.write_text("")
        arguments = ["serve", "--port", self.port, *self._flags]
        self.process = forked.start(arguments, printed, self._folder / "log")
        until(lambda: "\n" in printed.read_text() or not self.process.is_alive(), 120)
        address = re.search(r":(\d+)/", printed.read_text())
        assert address, self.log()
        self.port = int(address[1])

    def log(self):
        return (self._folder / "log").read_text()

    def kill(self):
        self.process.kill()
        self.process.join()

    def stop(self):
        self.process.terminate()
        self.process.join()
        return self.process.exitcode
