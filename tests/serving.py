"""A real server on a real socket, in a thread."""

import time
from contextlib import ExitStack

from ridgeline.server import listening
from ridgeline.server.pages import STATIC


def until(condition, seconds=30):
    """Wait for a condition that nothing signals, and return its value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.01)
    return value


class Server:
    def __init__(self, static=STATIC):
        self.port = 0
        self.start(static)

    def start(self, static=STATIC):
        listener = listening.listen("127.0.0.1", self.port)
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self._running = ExitStack()
        self._running.enter_context(listening.in_background(listener, static))

    def stop(self):
        self._running.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
