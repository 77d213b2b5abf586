"""The `ridgeline` command as a real process, forked from one that has done its imports.

Importing the server takes two seconds, which is most of the time of a test that starts one.
"""

import multiprocessing
import os
import sys
from pathlib import Path
from subprocess import CompletedProcess
from tempfile import TemporaryDirectory

from ridgeline.cli import commands

_FORKS = multiprocessing.get_context("spawn" if os.name == "nt" else "forkserver")
_FORKS.set_forkserver_preload(
    ["psycopg", "ridgeline.cli.commands", "ridgeline.server.app", "ridgeline.server.foreground"]
)


def _main(arguments, environment, folder, outputs):
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    for stream, path in zip((sys.stdout, sys.stderr), outputs, strict=True):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND), stream.fileno())
    sys.argv = ["ridgeline", *arguments]
    commands.main()


def start(arguments, stdout, stderr, cwd=None, **variables):
    """Its output is added to the two files."""
    stdout.touch(), stderr.touch()
    given = [*map(str, arguments)], os.environ | variables, cwd or Path.cwd(), (stdout, stderr)
    process = _FORKS.Process(target=_main, args=given)
    process.start()
    return process


def run_command(*arguments, cwd=None, **variables):
    with TemporaryDirectory() as folder:
        outputs = Path(folder, "stdout"), Path(folder, "stderr")
        process = start(arguments, *outputs, cwd, **variables)
        process.join()
        texts = [path.read_text(encoding="utf-8") for path in outputs]
    return CompletedProcess(arguments, process.exitcode, *texts)
