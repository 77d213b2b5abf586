"""A throwaway PostgreSQL on loopback, for the tests and the benchmarks."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Self

NO_POSTGRES = (
    "The storage tests need PostgreSQL's server (initdb). On Debian: apt install postgresql"
)


def find_postgres() -> Path | None:
    """The folder of its programs. Debian keeps them off the PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return Path(found).resolve().parent if found else None


def _program(name: str) -> Path:
    programs = find_postgres()
    assert programs, NO_POSTGRES
    return programs / name


@dataclass
class Access:
    """All that another process needs to use the server."""

    port: int
    password: str

    def new_database(self) -> str:
        """Its URL."""
        name = f"test_{secrets.token_hex(6)}"
        subprocess.run(
            [
                _program("createdb"),
                "-h",
                "127.0.0.1",
                "-p",
                str(self.port),
                "-U",
                "ridgeline",
                name,
            ],
            env={**os.environ, "PGPASSWORD": self.password},
            check=True,
        )
        return f"postgresql://ridgeline:{self.password}@127.0.0.1:{self.port}/{name}"


class Postgres(Access):
    def __init__(self, *, durable: bool = True) -> None:
        """A server that is not `durable` never waits for the disk."""
        self.durable = durable
        self.folder = Path(tempfile.mkdtemp(prefix="ridgeline-postgres-"))
        self.user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        self.password = secrets.token_hex(12)
        (self.folder / "password").write_text(self.password)
        if self.user:  # it won't run as root
            shutil.chown(self.folder, self.user)
            shutil.chown(self.folder / "password", self.user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        access = ["-U", "ridgeline", "--pwfile=password", "--auth=scram-sha-256"]
        self._run("initdb", "-D", "data", "--no-sync", "--no-locale", "-E", "UTF8", *access)
        self.start()

    def _run(self, program: str, *arguments: str) -> None:
        subprocess.run(
            [_program(program), *arguments],
            cwd=self.folder,
            user=self.user,
            stdout=subprocess.DEVNULL,
            check=True,
        )

    def start(self) -> None:
        options = f"-h 127.0.0.1 -p {self.port} -c unix_socket_directories="
        if not self.durable:
            options += " -c fsync=off"
        self._run("pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o", options)

    def stop(self) -> None:
        self._run("pg_ctl", "stop", "-w", "-D", "data", "-m", "fast")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self.folder)
