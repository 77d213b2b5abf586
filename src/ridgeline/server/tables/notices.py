"""How the processes that share a PostgreSQL tell each other that a table has changed."""

import asyncio
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import NamedTuple

from sqlalchemy import URL, Connection, bindparam, func, select

from ridgeline.server.storage.database import Database

_CHANNEL = "ridgeline_tables"
_NOTIFY = select(func.pg_notify(_CHANNEL, bindparam("payload")))


class Notice(NamedTuple):
    code: str
    version: int


# None is for whatever was missed while nobody listened.
Hearer = Callable[[Notice | None], object]


def send(connection: Connection, notice: Notice) -> None:
    """It goes out when the transaction commits."""
    if connection.dialect.name == "postgresql":
        connection.execute(_NOTIFY, {"payload": f"{notice.code} {notice.version}"})


@asynccontextmanager
async def listening(database: Database, hear: Hearer) -> AsyncIterator[None]:
    """`hear` is called on the event loop for as long as the block lasts."""
    if database.is_sqlite:
        yield
        return
    ending, loop = threading.Event(), asyncio.get_running_loop()
    arguments = [database.url, lambda notice: loop.call_soon_threadsafe(hear, notice), ending]
    thread = threading.Thread(target=_listen, args=arguments, daemon=True)
    thread.start()
    try:
        yield
    finally:
        ending.set()
        await asyncio.to_thread(thread.join)


def _listen(url: URL, hear: Hearer, ending: threading.Event) -> None:
    import psycopg

    address = url.set(drivername="postgresql").render_as_string(hide_password=False)
    while not ending.is_set():
        try:
            with psycopg.connect(address, autocommit=True, connect_timeout=3) as connection:
                connection.execute(f"LISTEN {_CHANNEL}")
                hear(None)
                while not ending.is_set():
                    for notice in connection.notifies(timeout=0.3):
                        code, version = notice.payload.split()
                        hear(Notice(code, int(version)))
        except psycopg.Error:
            ending.wait(1)
