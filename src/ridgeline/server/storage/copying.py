"""Backups. A backup is a SQLite file, whichever database it is of. No source is ever migrated."""

import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from alembic.migration import MigrationContext
from sqlalchemy import MetaData, exc, inspect, select

from ridgeline.errors import BadInput
from ridgeline.server.storage.database import Database

_ROWS_AT_ONCE = 2000


def back_up(address: str | None, file: Path) -> None:
    """Safe while the server runs. The file appears only once it is whole."""
    if file.exists():
        raise BadInput(f"{file} exists already. Choose another name.")
    try:
        with TemporaryDirectory(dir=file.parent) as scratch:
            partial = Path(scratch, "backup")
            with _opened(address) as source:
                _copy(source, partial, _revision(source, str(source.url.database)))
            partial.rename(file)
    except OSError as error:
        raise BadInput(f"Can't write {file}: {error.strerror}.") from None


def restore(file: Path, address: str | None) -> None:
    if not file.is_file():
        raise BadInput(f"There is no database at {file}.")
    with TemporaryDirectory() as scratch:
        working = Path(scratch, "backup")
        try:
            shutil.copyfile(file, working)
            with suppress(FileNotFoundError):  # a server's own file has its last commits here
                shutil.copyfile(f"{file}-wal", f"{working}-wal")
        except OSError as error:
            raise BadInput(f"Can't read {file}: {error.strerror}.") from None
        with _opened(working, file) as source:
            _revision(source, str(file))
            source.migrate()
            _copy(source, address, "head")


@contextmanager
def _opened(address: str | Path | None, name: Path | None = None) -> Iterator[Database]:
    with closing(Database(address)) as database:
        try:
            yield database
        except exc.DatabaseError as error:
            raise database.refusal(error, name) from None


def _revision(database: Database, name: str) -> str:
    if database.is_sqlite and not Path(str(database.url.database)).is_file():
        raise BadInput(f"There is no database at {name}.")
    with database.engine.connect() as connection:
        revision = MigrationContext.configure(connection).get_current_revision()
        if revision and inspect(connection).has_table("accounts"):
            return revision
    raise BadInput(f"{name} is not a Ridgeline database.")


def _copy(source: Database, destination: str | Path | None, revision: str) -> None:
    level = {} if source.is_sqlite else {"isolation_level": "REPEATABLE READ"}
    reader = source.engine.execution_options(snapshot=True, yield_per=_ROWS_AT_ONCE, **level)
    with _opened(destination) as target:
        target.migrate(revision)
        schema = MetaData()
        # Only what both have: a PostgreSQL database may hold other programs' tables too.
        held = inspect(source.engine).get_table_names()
        schema.reflect(target.engine, only=lambda name, _: name in held)
        with reader.begin() as reading, target.engine.begin() as writing:
            if writing.scalar(select(schema.tables["accounts"].c.id).limit(1)):
                raise BadInput("That database has accounts already. Restore into an empty one.")
            for table in schema.sorted_tables:
                writing.execute(table.delete())
                for rows in reading.execute(table.select()).mappings().partitions(_ROWS_AT_ONCE):
                    writing.execute(table.insert(), [*map(dict, rows)])
