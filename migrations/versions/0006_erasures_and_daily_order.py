"""Let an erasure go on in the background, and keep each day's results in their ranking's order."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "erasures", sa.Column("person", sa.BigInteger, primary_key=True, autoincrement=False)
    )
    op.drop_index("ix_results_day", "results")
    op.create_index("ix_results_day", "results", ["day", "person"])
    op.create_index(
        "ix_results_ranking", "results", ["day", "resigned", "won", "points", "turns", "ended"]
    )
