"""A real server on a real socket, in a thread."""

import threading
import time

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
        self._server = listening.server(static)
        self._thread = threading.Thread(target=self._server.run, args=[[listener]], daemon=True)
        self._thread.start()
        until(lambda: self._server.started)

    def stop(self):
        self._server.should_exit = True
        self._thread.join()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
