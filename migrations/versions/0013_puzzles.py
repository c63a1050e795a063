"""Add puzzles, and each person's puzzle rating."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_table(
        "puzzles",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("person", sa.BigInteger, nullable=False, index=True),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("table_id", sa.BigInteger, index=True),
        sa.Column("step", sa.Integer),
        sa.Column("asked", sa.Integer, nullable=False),
        sa.Column("open", sa.Boolean, nullable=False),
        sa.Column("change", sa.Integer, nullable=False),
        sa.Column("due", sa.Double),
        sa.Column("until", sa.Double, nullable=False, index=True),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "puzzle_ratings",
        sa.Column("person", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("rating", sa.Integer, nullable=False),
        sa.Column("solved", sa.Integer, nullable=False),
        sa.Column("tried", sa.Integer, nullable=False),
    )
