"""Tokens that were revoked, so that their devices can be told."""

from alembic import op
from sqlalchemy import BigInteger, Column, Text

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "revoked_tokens",
        Column("hash", Text, primary_key=True),
        Column("account", Text, nullable=False),
        Column("reason", Text, nullable=False),
        Column("expires", BigInteger, nullable=False),
    )
    op.create_index("revoked_tokens_by_account", "revoked_tokens", ["account"])
