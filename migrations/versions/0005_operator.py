"""Add what an operator needs: activity, counters, blocking, and when each table ended."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

# A table that left no result has no known end, so its age is counted from this upgrade.
_ENDED = sa.text(
    "UPDATE tables SET ended = coalesce("
    "(SELECT max(ended) FROM results WHERE table_id = tables.id), :now) WHERE NOT open"
)


def upgrade() -> None:
    op.add_column("tables", sa.Column("ended", sa.Double))
    op.get_bind().execute(_ENDED, {"now": time.time()})
    op.create_index("ix_tables_ended", "tables", ["ended"])
    op.add_column("profiles", sa.Column("active_on", sa.Text))
    op.create_index("ix_profiles_active_on", "profiles", ["active_on"])
    op.create_table(
        "blocked", sa.Column("person", sa.BigInteger, primary_key=True, autoincrement=False)
    )
    op.create_table(
        "counters",
        sa.Column("day", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("what", sa.Text, primary_key=True),
        sa.Column("count", sa.Integer, nullable=False),
    )
