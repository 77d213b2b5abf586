"""An account's data as an export, written while it is read: a full account has 60 MB of it."""

import json
from collections.abc import Iterator
from itertools import islice
from typing import Any

from anyio import from_thread
from sqlalchemy import Connection, Row, select

from ridgeline.api.importing import EXPORT_FORMAT, EXPORT_VERSION
from ridgeline.i18n import N_
from ridgeline.profile.results import PAGE_LIMIT, StoredResult
from ridgeline.server.accounts import records, sync
from ridgeline.server.storage.database import Database
from ridgeline.server.storage.limits import Limit
from ridgeline.server.storage.schema import accounts

DOWNLOADS = Limit("downloads", 30, 60, N_("Too many downloads."))
_PIECES_AT_ONCE = 20_000


class _Results(list[StoredResult]):
    """A list to the JSON encoder, which holds only the page of the log that is being written."""

    def __init__(self, database: Database, row: Row[Any]) -> None:
        self._database, self._row = database, row

    def __bool__(self) -> bool:
        return bool(self._row.entries)

    def __iter__(self) -> Iterator[StoredResult]:
        for after in range(0, self._row.entries + 1, PAGE_LIMIT):
            yield from from_thread.run(self._database.run, sync.page, self._row.id, after)


async def export_of(database: Database, token: str) -> Iterator[str]:
    """The text has to be read on one of anyio's threads, as a streamed response does."""
    row = await database.run(_admit, token)
    file = {
        "format": EXPORT_FORMAT,
        "version": EXPORT_VERSION,
        "account": {"id": row.id, "name": row.name, "created": row.created},
        "deals": [],
        "aside": [],
        "settings": json.loads(row.settings),
        "reset": json.loads(row.reset),
        "results": _Results(database, row),
    }
    pieces = json.JSONEncoder(separators=(",", ":")).iterencode(file)
    return iter(lambda: "".join(islice(pieces, _PIECES_AT_ONCE)), "")


def _admit(connection: Connection, token: str) -> Row[Any]:
    account = records.holder(connection, token)
    DOWNLOADS.spend(connection, account.id)
    return connection.execute(select(accounts).where(accounts.c.id == account.id)).one()
