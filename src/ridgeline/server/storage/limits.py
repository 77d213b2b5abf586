"""Limits that are counted in the database, so that they hold across processes."""

import hashlib
import math
import time
from dataclasses import dataclass

from sqlalchemy import Connection, select, text

from ridgeline.i18n import _, ngettext
from ridgeline.server.errors import TooOften
from ridgeline.server.storage.schema import attempts

# Both databases spell this alike, though SQLAlchemy builds it per dialect.
_COUNT = text("""
    INSERT INTO attempts (key, expires, count) VALUES (:key, :expires, 1)
    ON CONFLICT (key) DO UPDATE SET count = attempts.count + 1
""")


@dataclass(frozen=True)
class Limit:
    key: str
    most: int
    minutes: int
    refusal: str  # a whole sentence, marked with N_

    def spend(self, connection: Connection, whose: str) -> None:
        """Count an attempt before making it, so that many at once can't slip past the limit."""
        now = int(time.time())
        connection.execute(attempts.delete().where(attempts.c.expires <= now))
        key = self._row_key(whose)
        connection.execute(_COUNT, {"key": key, "expires": now + self.minutes * 60})
        # SQLite before 3.35 has no RETURNING. The row stays locked, so the count is still ours.
        counted = select(*attempts.c["count", "expires"]).where(attempts.c.key == key)
        count, expires = connection.execute(counted).one()
        if count > self.most:
            wait = math.ceil((expires - now) / 60)
            retry = ngettext("Try again in {n} minute.", "Try again in {n} minutes.", wait)
            raise TooOften(f"{_(self.refusal)} {retry}")

    def refund(self, connection: Connection, whose: str) -> None:
        ours = attempts.c.key == self._row_key(whose)
        connection.execute(attempts.update().where(ours).values(count=attempts.c["count"] - 1))

    def _row_key(self, whose: str) -> str:
        """Hashed, since people do type their password where the name goes."""
        return hashlib.sha256(ascii((self.key, whose)).encode()).hexdigest()
