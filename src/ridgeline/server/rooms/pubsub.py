"""How the processes that share a PostgreSQL tell each other that a room has changed.

NOTIFY is the quick way. It does not pass every pooler or outage, so the versions are polled too.
"""

import asyncio
import logging
import secrets
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from typing import NamedTuple

from sqlalchemy import Connection, Engine, bindparam, exc, func, select

from ridgeline.server.storage.database import Database

POLL_SECONDS = 0.5
PROBE_SECONDS = 5.0
_TURN_SECONDS = 0.25  # how long the listener may take to see that it should end
_CHANNEL = "ridgeline_tables"
_NOTIFY = select(func.pg_notify(bindparam("channel"), bindparam("payload")))
_SLOWER = "Moves made through other processes arrive up to half a second late."

log = logging.getLogger("ridgeline")


class Notice(NamedTuple):
    code: str
    version: int


# None asks it to look for changes whose notices did not arrive.
Subscriber = Callable[[Notice | None], object]


def send(connection: Connection, notice: Notice) -> None:
    """It goes out when the transaction commits."""
    if connection.dialect.name == "postgresql":
        _notify(connection, _CHANNEL, f"{notice.code} {notice.version}")


def _notify(connection: Connection, channel: str, payload: str) -> None:
    connection.execute(_NOTIFY, {"channel": channel, "payload": payload})


@asynccontextmanager
async def listening(database: Database, subscriber: Subscriber) -> AsyncIterator[None]:
    """`subscriber` is called on the event loop for as long as the block lasts."""
    if database.is_sqlite:
        yield
        return
    stopping, loop = threading.Event(), asyncio.get_running_loop()
    arguments = [
        database.engine,
        lambda notice: loop.call_soon_threadsafe(subscriber, notice),
        stopping,
    ]
    thread = threading.Thread(target=_listen, args=arguments, daemon=True)
    thread.start()
    polling = asyncio.create_task(_keep_polling(subscriber))
    try:
        yield
    finally:
        polling.cancel()
        stopping.set()
        await asyncio.to_thread(thread.join)


async def _keep_polling(subscriber: Subscriber) -> None:
    while True:
        await asyncio.sleep(POLL_SECONDS)
        subscriber(None)


def _listen(engine: Engine, subscriber: Subscriber, stopping: threading.Event) -> None:
    import psycopg

    failing = False
    while not stopping.is_set():
        try:
            # The engine's own connection, so that the address is read in one way only.
            pooled = engine.raw_connection()
            connection = pooled.driver_connection
            assert connection
            pooled.detach()
            # Closing `pooled` would roll back, and log a traceback if the connection is lost.
            with closing(connection):
                connection.autocommit = True
                # A pooler would pass our LISTEN on to its other clients, so try an unused channel.
                probe = f"ridgeline_{secrets.token_hex(8)}"
                connection.execute(f"LISTEN {probe}")
                with engine.begin() as other:
                    _notify(other, probe, "")
                if not [*connection.notifies(timeout=PROBE_SECONDS, stop_after=1)]:
                    log.warning(
                        "PostgreSQL's notifications don't reach this server, as happens behind "
                        "PgBouncer in transaction mode. %s",
                        _SLOWER,
                    )
                    return
                connection.execute(f"LISTEN {_CHANNEL}")
                if failing:
                    log.warning("Listening to PostgreSQL again.")
                failing = False
                while not stopping.is_set():
                    for notice in connection.notifies(timeout=_TURN_SECONDS):
                        code, version = notice.payload.split()
                        subscriber(Notice(code, int(version)))
        except (psycopg.Error, exc.SQLAlchemyError) as error:
            if not failing:
                cause = str(getattr(error, "orig", error)).partition("\n")[0]
                log.warning("Can't listen to PostgreSQL (%s). %s", cause, _SLOWER)
            failing = True
            stopping.wait(1)
