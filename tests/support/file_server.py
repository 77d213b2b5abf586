"""A plain file server, with no rewrite rules, no compression, and few known types."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from ridgeline.server.config import STATIC
from ridgeline.site.files import Base, site_files
from ridgeline.site.folder import write_folder

TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}


def write_site(root, base="/", static=STATIC):
    write_folder(root / base.strip("/"), site_files(static, Base.read(base)))


class PlainFiles(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        return TYPES.get(Path(path).suffix, "application/octet-stream")

    def log_request(self, code="-", size="-"):
        self.server.asked.append(self.path)

    def log_error(self, *_):
        pass


class FileServer(ThreadingHTTPServer):
    def __init__(self, root, handler=PlainFiles):
        super().__init__(("127.0.0.1", 0), partial(handler, directory=root))
        self.url, self.asked = f"http://127.0.0.1:{self.server_port}", []
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def handle_error(self, *_):
        """A browser may drop a download."""

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
