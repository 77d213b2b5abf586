"""Backups. A backup is a SQLite file, whichever database it is of. No source is ever migrated."""

import os
import shutil
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from alembic.migration import MigrationContext
from sqlalchemy import Connection, MetaData, Table, exc, inspect, literal, select

from ridgeline.errors import BadInput, printable
from ridgeline.json_fields import Json
from ridgeline.server.storage.database import Database
from ridgeline.server.storage.schema import attempts, metadata

_ROWS_AT_ONCE = 2000
_REVISION_TABLE = "alembic_version"


def back_up(address: str | None, file: Path) -> None:
    """Safe while the server runs. The file appears only once it is whole."""
    with _opened(address) as source:
        revision = _revision(source, printable(source.url.database))
        try:
            if file.exists():
                raise BadInput(f"{printable(file)} exists already. Choose another name.")
            with TemporaryDirectory(dir=file.parent) as scratch:
                partial = Path(scratch, "backup").absolute()
                with _opened(partial, file) as target:
                    target.migrate(revision)
                    schema = MetaData()
                    schema.reflect(target.engine, only=lambda name, _: name != _REVISION_TABLE)
                    with target.engine.begin() as writing:
                        _copy(source, None, schema, writing)
                partial.rename(file)
        except OSError as error:
            raise BadInput(f"Can't write {printable(file)}: {error.strerror}.") from None


def restore(file: Path, address: str | None) -> None:
    name = printable(file)
    with TemporaryDirectory() as scratch:
        working = Path(scratch, "backup")
        _require_file(file)
        try:
            shutil.copyfile(file, working)
            if os.path.isfile(f"{file}-wal"):  # noqa: PTH113 - Path's raises for too long a name
                # A server's own file has its last commits here.
                shutil.copyfile(f"{file}-wal", f"{working}-wal")
        except OSError as error:
            raise BadInput(f"Can't read {name}: {error.strerror}.") from None
        with _opened(working, file) as source:
            _revision(source, name)
            if damage := source.damage():
                raise BadInput(f"The backup {name} is damaged, and nothing was restored: {damage}")
            source.migrate()
            with _opened(address) as target:
                _fill(target, source, file)


def _fill(target: Database, source: Database, file: Path) -> None:
    if not target.is_sqlite or os.path.isfile(str(target.url.database)):  # noqa: PTH113
        with target.engine.connect() as connection:
            _require_empty(target, connection)  # before a migration changes it
    target.migrate()
    with target.engine.begin() as writing:
        _require_empty(target, writing)
        writing.execute(attempts.delete())
        _copy(source, file, metadata, writing)


def _require_empty(target: Database, connection: Connection) -> None:
    """Counts of attempts don't matter, nor do other programs' tables in a PostgreSQL database."""
    held = set(inspect(connection).get_table_names())
    ours = {*metadata.tables, _REVISION_TABLE} if _REVISION_TABLE in held else set()
    foreign = (held if target.is_sqlite else held & set(metadata.tables)) - ours
    used = foreign or {
        table.name
        for table in metadata.sorted_tables
        if table is not attempts
        and table.name in held
        and connection.scalar(select(literal(1)).select_from(table).limit(1))
    }
    if used:
        raise BadInput(
            f"The database {printable(target.url.database)} is not empty: it has "
            f"{printable(', '.join(sorted(used)))}. Restore into a new one, with --database."
        )


@contextmanager
def _opened(address: str | Path | None, name: Path | None = None) -> Iterator[Database]:
    with closing(Database(address)) as database:
        try:
            yield database
        except exc.DatabaseError as error:
            raise database.refusal(error, name) from None


def _require_file(file: Path) -> None:
    try:
        if not file.is_file():
            raise BadInput(f"There is no database at {printable(file)}.")
    except OSError as error:
        raise BadInput(f"Can't read {printable(file)}: {error.strerror}.") from None


def _revision(database: Database, name: str) -> str:
    if database.is_sqlite:
        _require_file(Path(str(database.url.database)))
    with database.engine.execution_options(snapshot=True).connect() as connection:
        revision = MigrationContext.configure(connection).get_current_revision()
        if revision and inspect(connection).has_table("accounts"):
            return revision
    raise BadInput(f"{name} is not a Ridgeline database.")


def _copy(source: Database, name: Path | None, schema: MetaData, writing: Connection) -> None:
    with closing(_pages(source, name, schema)) as pages:
        for table, rows in pages:
            try:
                writing.execute(table.insert(), rows)
            except (exc.IntegrityError, exc.DataError) as error:  # rows that no server wrote
                raise source.refusal(error, name) from None


def _pages(
    source: Database, name: Path | None, schema: MetaData
) -> Generator[tuple[Table, list[Json]], None, None]:
    """All rows, as of one moment. A fault in reading them names the source."""
    level = {} if source.is_sqlite else {"isolation_level": "REPEATABLE READ"}
    reader = source.engine.execution_options(snapshot=True, yield_per=_ROWS_AT_ONCE, **level)
    try:
        with reader.begin() as reading:
            for table in schema.sorted_tables:
                for rows in reading.execute(table.select()).mappings().partitions(_ROWS_AT_ONCE):
                    yield table, [*map(dict, rows)]
    except exc.DatabaseError as error:
        raise source.refusal(error, name) from None
