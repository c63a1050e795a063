"""Store people's holidays from slow play."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "holidays",
        sa.Column("person", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("began", sa.Double, primary_key=True, autoincrement=False),
        sa.Column("ends", sa.Double, nullable=False),
    )
