"""Accounts, their tokens and results, and counted attempts."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "accounts",
        Column("id", Text, primary_key=True),
        Column("name_key", Text, nullable=False, unique=True),
        *(
            Column(name, Text, nullable=False)
            for name in ("name", "password_hash", "recovery_hash", "settings", "reset", "mark")
        ),
        *(Column(name, BigInteger, nullable=False) for name in ("created", "minute")),
        *(Column(name, Integer, nullable=False) for name in ("entries", "syncs")),
    )
    op.create_table(
        "tokens",
        Column("hash", Text, primary_key=True),
        Column("account", Text, ForeignKey("accounts.id", ondelete="CASCADE"), nullable=False),
        Column("expires", BigInteger, nullable=False),
    )
    op.create_index("tokens_by_account", "tokens", ["account"])
    op.create_table(
        "results",
        Column("account", Text, ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True),
        Column("serial", Integer, primary_key=True, autoincrement=False),
        Column("mark", Text, nullable=False),
        Column("id", Text),
        Column("body", Text),
    )
    op.create_index("results_by_id", "results", ["account", "id"], unique=True)
    op.create_table(
        "attempts",
        Column("key", Text, primary_key=True),
        Column("expires", BigInteger, nullable=False),
        Column("count", Integer, nullable=False),
    )
    op.create_index("attempts_by_expiry", "attempts", ["expires"])
