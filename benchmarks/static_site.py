"""A first visit to a static site, from a file server that compresses nothing, at 20 Mbit/s."""

import shutil
import tempfile
import threading
import time
from pathlib import Path
from statistics import median

from benchmarks.browser import players
from benchmarks.common import report, timed
from file_server import TYPES, FileServer, PlainFiles, write_site
from ridgeline.server.config import STATIC

BYTES_A_SECOND, DELAY_SECONDS, PIECE = 2_500_000, 0.04, 25_000


class SlowFiles(PlainFiles):
    """All downloads share one line. The browser's own throttle leaves its workers out."""

    line, free_at = threading.Lock(), 0.0

    def guess_type(self, path):
        known = {**TYPES, ".mjs": "text/javascript", ".wasm": "application/wasm"}
        return known.get(Path(path).suffix, "application/octet-stream")

    def send_head(self):
        time.sleep(DELAY_SECONDS)
        return super().send_head()

    def copyfile(self, source, target):
        while piece := source.read(PIECE):
            with self.line:
                start = max(SlowFiles.free_at, time.monotonic() - 0.005)
                SlowFiles.free_at = sent = start + len(piece) / BYTES_A_SECOND
            time.sleep(max(sent - time.monotonic(), 0))
            target.write(piece)


def visit(new_player, url):
    player = new_player(worker=True)
    player.url = url
    home = timed(lambda: player.visit("/").at_home())[0]
    move = timed(lambda: player.switch_to("tripeaks", 1).play("3C"))[0]
    player.context.close()
    return home, home + move


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, players() as new_player:
        site, built = Path(scratch, "site"), Path(scratch, "built")
        write_site(site)
        shutil.copytree(STATIC, built)
        with FileServer(site, SlowFiles) as ours, FileServer(built, SlowFiles) as plain:
            runs = [(visit(new_player, ours.url), visit(new_player, plain.url)) for _ in range(5)]
    home, move = (median(run[0][part] for run in runs) for part in (0, 1))
    before = median(run[1][1] for run in runs)
    report("The home screen shows, median", f"{home / 1000:.2f} s")
    report("The first move is stored", f"{move / 1000:.2f} s")
    report("The same with the server's own files, as they are built", f"{before / 1000:.2f} s")
