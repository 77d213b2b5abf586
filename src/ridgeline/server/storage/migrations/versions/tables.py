"""Tables for playing with friends."""

from alembic import op
from sqlalchemy import BigInteger, Column, Text

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "card_tables",
        Column("code", Text, primary_key=True),
        Column("version", BigInteger, nullable=False),
        Column("body", Text, nullable=False),
        Column("expires", BigInteger, nullable=False),
    )
