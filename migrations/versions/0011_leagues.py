"""Add the groups' daily leagues."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def _key(name: str, kind: Any = sa.BigInteger) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True, autoincrement=False)


def upgrade() -> None:
    op.create_table(
        "leagues",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("group_id", sa.BigInteger, nullable=False, index=True, unique=True),
        sa.Column("day", sa.Text, nullable=False),
        sa.Column("room_kind", sa.Text),
        sa.Column("room_id", sa.BigInteger),
        sa.Column("stopped", sa.Text),
        sa.Column("idle_days", sa.Integer, nullable=False),
        sa.Column("crowned", sa.Text),
        sa.Column("deadline", sa.Double, index=True),
        sqlite_autoincrement=True,
    )
    for name in ("league_members", "league_wins"):
        op.create_table(name, _key("league_id"), _key("week", sa.Text), _key("person"))
    op.create_table(
        "league_entries",
        _key("league_id"),
        _key("day", sa.Text),
        _key("person"),
        sa.Column("week", sa.Text, nullable=False),
        sa.Column("begun", sa.Double, nullable=False, index=True),
        sa.Column("points", sa.Double),
    )
    for name in ("league_members", "league_wins", "league_entries"):
        op.create_index(f"ix_{name}_person", name, ["person"])
