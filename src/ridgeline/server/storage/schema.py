"""The tables as they are today. A change here needs a migration, and a test compares the two."""

from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, MetaData, Table, Text

metadata = MetaData()


def _owner(*, primary_key: bool = False) -> Column[str]:
    owner = ForeignKey("accounts.id", ondelete="CASCADE")
    return Column("account", Text, owner, primary_key=primary_key, nullable=False)


# Times are whole seconds since 1970.
accounts = Table(
    "accounts",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False, unique=True),
    Column("password_hash", Text, nullable=False),
    Column("recovery_hash", Text, nullable=False),
    Column("created", BigInteger, nullable=False),
    Column("settings", Text, nullable=False),
    Column("reset", Text, nullable=False),
    # The length of its log of results, and the mark of the last entry.
    Column("entries", Integer, nullable=False),
    Column("mark", Text, nullable=False),
    # Unused. The first release counts syncs here, and can still open a database that has them.
    Column("minute", BigInteger, nullable=False),
    Column("syncs", Integer, nullable=False),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    _owner(),
    Column("expires", BigInteger, nullable=False),
    Index("tokens_by_account", "account"),
)

# No foreign key: the devices of a deleted account have to be told too.
revoked_tokens = Table(
    "revoked_tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("account", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Column("expires", BigInteger, nullable=False),
    Index("revoked_tokens_by_account", "account"),
)

# A log. An entry that a stronger result has replaced keeps its place, with no id or body.
results = Table(
    "results",
    metadata,
    _owner(primary_key=True),
    Column("serial", Integer, primary_key=True, autoincrement=False),
    Column("mark", Text, nullable=False),
    Column("id", Text),
    Column("body", Text),
    Index("results_by_id", "account", "id", unique=True),
)

attempts = Table(
    "attempts",
    metadata,
    Column("key", Text, primary_key=True),
    Column("expires", BigInteger, nullable=False),
    Column("count", Integer, nullable=False),
    Index("attempts_by_expiry", "expires"),
)

tables = Table(
    "card_tables",
    metadata,
    Column("code", Text, primary_key=True),
    Column("version", BigInteger, nullable=False),
    Column("body", Text, nullable=False),
    Column("expires", BigInteger, nullable=False),
)
