"""Limits that are counted in the database, so that they hold across processes."""

import hashlib
import math
import time
from dataclasses import dataclass

from sqlalchemy import Connection, text

from ridgeline.server.messages import TooOften
from ridgeline.server.storage.schema import attempts

# Both databases spell this alike, though SQLAlchemy builds it per dialect.
_COUNT = text("""
    INSERT INTO attempts (key, expires, count) VALUES (:key, :expires, 1)
    ON CONFLICT (key) DO UPDATE SET count = attempts.count + 1
    RETURNING count, expires
""")


@dataclass(frozen=True)
class Limit:
    what: str
    most: int
    minutes: int

    def spend(self, connection: Connection, whose: str) -> None:
        """Count an attempt before making it, so that many at once can't slip past the limit."""
        now = int(time.time())
        connection.execute(attempts.delete().where(attempts.c.expires <= now))
        values = {"key": self._key(whose), "expires": now + self.minutes * 60}
        count, expires = connection.execute(_COUNT, values).one()
        if count > self.most:
            wait = math.ceil((expires - now) / 60)
            raise TooOften(f"Too many {self.what}. Try again in {wait} minute{'s' * (wait > 1)}.")

    def refund(self, connection: Connection, whose: str) -> None:
        ours = attempts.c.key == self._key(whose)
        connection.execute(attempts.update().where(ours).values(count=attempts.c["count"] - 1))

    def _key(self, whose: str) -> str:
        """Hashed, since people do type their password where the name goes."""
        return hashlib.sha256(ascii((self.what, whose)).encode()).hexdigest()
