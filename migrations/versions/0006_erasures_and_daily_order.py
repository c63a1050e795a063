"""Let an erasure go on in the background, and index what rankings, pruning and erasing look for."""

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
    op.drop_index("ix_destinations_due_at", "destinations")
    op.create_index("ix_destinations_due_at", "destinations", ["due_at", "leased_until"])
    op.create_index("ix_destinations_receiver", "destinations", ["receiver"])
