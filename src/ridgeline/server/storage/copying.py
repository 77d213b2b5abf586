"""Backups. A backup is a SQLite file, whichever database it is of."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import exc, inspect, select

from ridgeline.errors import BadInput
from ridgeline.server.storage.database import Database
from ridgeline.server.storage.schema import accounts, metadata

_ROWS_AT_ONCE = 2000


def back_up(address: str | None, file: Path) -> None:
    """Safe while the server runs. The file appears only once it is whole."""
    if file.exists():
        raise BadInput(f"{file} exists already. Choose another name.")
    try:
        with TemporaryDirectory(dir=file.parent) as scratch:
            partial = Path(scratch, "backup")
            partial.touch(0o600)
            _copy(address, partial)
            partial.rename(file)
    except OSError as error:
        raise BadInput(f"Can't write {file}: {error.strerror}.") from None


def restore(file: Path, address: str | None) -> None:
    _copy(file, address)


def _copy(origin: str | Path | None, destination: str | Path | None) -> None:
    with closing(Database(origin)) as source, closing(Database(destination)) as target:
        if source.is_sqlite and not Path(str(source.url.database)).is_file():
            raise BadInput(f"There is no database at {source.url.database}.")
        failing = source
        try:
            if not inspect(source.engine).has_table("accounts"):
                raise BadInput(f"{source.url.database} is not a Ridgeline database.")
            source.migrate()
            failing = target
            target.migrate()
            _copy_rows(source, target)
        except exc.DatabaseError as error:
            raise failing.refusal(error) from None


def _copy_rows(source: Database, target: Database) -> None:
    level = {} if source.is_sqlite else {"isolation_level": "REPEATABLE READ"}
    reader = source.engine.execution_options(snapshot=True, yield_per=_ROWS_AT_ONCE, **level)
    with reader.begin() as reading, target.engine.begin() as writing:
        if writing.scalar(select(accounts.c.id).limit(1)):
            raise BadInput("That database has accounts already. Restore into an empty one.")
        for table in metadata.sorted_tables:
            writing.execute(table.delete())
            for rows in reading.execute(table.select()).mappings().partitions(_ROWS_AT_ONCE):
                writing.execute(table.insert(), [*map(dict, rows)])
