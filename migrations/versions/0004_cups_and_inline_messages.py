"""Add cups, and the messages that people post in inline mode."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_SERIAL = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "cups",
        sa.Column("id", _SERIAL, primary_key=True),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("open", sa.Boolean, nullable=False),
        sa.Column("group_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("deadline", sa.Double, index=True),
        sa.Column("champion", sa.BigInteger),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "cup_entrants",
        sa.Column("cup_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("person", sa.BigInteger, primary_key=True, autoincrement=False, index=True),
    )
    op.create_table(
        "inline_messages",
        sa.Column("id", _SERIAL, primary_key=True),
        sa.Column("inline_message_id", sa.Text, nullable=False, unique=True),
        sqlite_autoincrement=True,
    )
