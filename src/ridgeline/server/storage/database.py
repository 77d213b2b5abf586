"""Opening and migrating the database, and running transactions off the event loop."""

import asyncio
import logging
import sqlite3
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, make_url

from ridgeline.errors import BadInput, NewerVersion, printable, quoted
from ridgeline.i18n import _
from ridgeline.server.config import data_folder
from ridgeline.server.errors import Unavailable

P = ParamSpec("P")
T = TypeVar("T")

TIMEOUT_SECONDS = 10
POSTGRES_CONNECTIONS = 4  # more would only contend for the interpreter
FAILURES = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError)
_MIGRATION_LOCK = 8052
# Alembic keeps the running migration in a global.
_migrating = threading.Lock()

log = logging.getLogger("ridgeline")


def url_of(address: str | Path | None) -> URL:
    """From a URL, or the path of a SQLite file. No message repeats it: it may hold a password."""
    text = str(address or data_folder() / "server.sqlite3")
    if "://" not in text:
        try:
            return URL.create("sqlite", database=str(Path(text).expanduser()))
        except RuntimeError:
            home = quoted(Path(text).parts[0])
            raise BadInput(f"There is no home folder {home}. Check --database.") from None
    try:
        url = make_url(text)
    except (exc.ArgumentError, ValueError):
        raise BadInput("The database's address can't be read. Check --database.") from None
    if "@" in (url.host or ""):  # the rest of the password would be logged as the host's name
        raise BadInput("In the database's password, write @ as %40.")
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise BadInput("--database takes postgresql://…, sqlite:///FILE or a file's path.")
    return url.set(drivername="sqlite")


def _sqlite(url: URL) -> Engine:
    engine = create_engine(url, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _record: object) -> None:
        connection.isolation_level = None  # or the driver would begin late, and not for DDL
        # A power cut may take the last commits, but never tears one. Devices send those again.
        for pragma in (
            "journal_mode=WAL",
            "synchronous=NORMAL",
            "foreign_keys=1",
            "secure_delete=1",
        ):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        reads = connection.get_execution_options().get("snapshot")
        connection.exec_driver_sql("BEGIN" if reads else "BEGIN IMMEDIATE")

    return engine


def _postgres(url: URL) -> Engine:
    return create_engine(
        url,
        hide_parameters=True,
        pool_size=POSTGRES_CONNECTIONS,
        connect_args={
            "connect_timeout": 3,
            "tcp_user_timeout": TIMEOUT_SECONDS * 1000,
            # PgBouncer in transaction mode may run each transaction on another connection.
            "prepare_threshold": None,
        },
    )


class Database:
    def __init__(self, address: str | Path | None) -> None:
        self.url = url_of(address)
        self.is_sqlite = self.url.drivername == "sqlite"
        try:
            self.engine = _sqlite(self.url) if self.is_sqlite else _postgres(self.url)
        except ImportError:
            raise BadInput(
                "PostgreSQL needs the extra “postgres”. In a clone: pip install '.[postgres]'"
            ) from None
        except (exc.ArgumentError, ValueError):
            raise BadInput("The database's address can't be read. Check --database.") from None
        # SQLite has one writer, and waiting in a queue is quicker than polling for its lock.
        self._threads = ThreadPoolExecutor(1 if self.is_sqlite else POSTGRES_CONNECTIONS)
        self._migrated = self._down = False
        self.failures = 0  # how many transactions have failed through the database's fault

    def open(self) -> None:
        """Make or migrate the tables. A PostgreSQL that is down is left until it is back."""
        try:
            self.migrate()
        except exc.DatabaseError as error:
            if self.is_sqlite or not isinstance(error, FAILURES):
                raise self.refusal(error) from None
            self._went_down(error)

    def refusal(self, error: exc.DBAPIError, name: Path | None = None) -> BadInput:
        shown = printable(name or self.url.database)
        return BadInput(f"The database {shown} can't be used: {_cause(error)}")

    def damage(self) -> str | None:
        """The first fault in a SQLite file, if it has one. This reads the whole file."""
        try:
            with self.engine.execution_options(snapshot=True).connect() as connection:
                connection.exec_driver_sql("PRAGMA shrink_memory")  # cached pages would hide it
                found: str = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()
        except exc.DatabaseError as error:
            return _cause(error)
        return None if found == "ok" else printable(found.splitlines()[-1])

    def migrate(self, revision: str = "head") -> None:
        if self.is_sqlite:
            with suppress(OSError):  # it is there already, or connecting will say what is wrong
                Path(str(self.url.database)).touch(0o600, exist_ok=False)
        config = Config()
        scripts = str(Path(__file__).parent / "migrations")
        config.set_main_option("script_location", scripts.replace("%", "%%"))
        with _migrating, self.engine.begin() as connection:
            if not self.is_sqlite:
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            config.attributes["connection"] = connection
            try:
                command.upgrade(config, revision)
            except CommandError:
                raise NewerVersion(
                    "The database is from a newer version of Ridgeline, and was left as it is."
                ) from None
        self._migrated = True

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        self.engine.dispose()

    async def run(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """One transaction: all of `work` is stored, or none, as when it takes too long."""
        # Taken once: by the transaction to commit, or by its caller to give up.
        decision = threading.Lock()

        def transaction() -> T:
            if not self._migrated:
                self.migrate()
            with self.engine.connect() as connection:
                try:
                    answer = work(connection, *args, **kwargs)
                except exc.DBAPIError as error:
                    # A pooled connection from before a restart. Nothing has been committed.
                    if not error.connection_invalidated:
                        raise
                    connection.rollback()
                    answer = work(connection, *args, **kwargs)
                if decision.acquire(blocking=False):
                    connection.commit()
                return answer

        # The context holds the request's language, for the refusals that `work` raises.
        running = asyncio.wrap_future(self._threads.submit(copy_context().run, transaction))
        try:
            await asyncio.wait([running], timeout=TIMEOUT_SECONDS)
            if not running.done() and decision.acquire(blocking=False):
                raise TimeoutError
            async with asyncio.timeout(TIMEOUT_SECONDS):
                answer = await running
        except (exc.IntegrityError, exc.DataError):
            raise  # the fault of what was sent, not of the database
        except (exc.DBAPIError, exc.TimeoutError, TimeoutError) as error:
            self._went_down(error)
            raise Unavailable(_("The server's database is down. Try again in a moment.")) from None
        finally:
            running.cancel()  # takes it out of the queue, if it has not begun
        if self._down:
            self._down = False
            log.warning("The database is back.")
        return answer

    def _went_down(self, error: BaseException) -> None:
        if not self._down:
            log.error("The database is down: %s", _cause(error))
        self._down = True
        self.failures += 1


def _cause(error: BaseException) -> str:
    return str(getattr(error, "orig", error)).partition("\n")[0] or "no answer"
