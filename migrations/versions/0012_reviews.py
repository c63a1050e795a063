"""Add the background reviews, and say of each result whom it was against.

Each person's latest matches are queued for review, if they ended in the last month of play.
"""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

_QUEUE_LATEST = """
INSERT INTO reviews (table_id, person, game, ended, due_at)
SELECT table_id, person, game, ended, ended FROM (
    SELECT table_id, person, game, results.ended,
        row_number() OVER (PARTITION BY person ORDER BY results.ended DESC) AS age
    FROM results JOIN tables ON tables.id = table_id
    WHERE NOT tables.open AND results.ended > (SELECT max(ended) FROM results) - 30 * 86400
) AS latest WHERE age <= 10
"""

# A quotation mark in a person's name is stored escaped, so no name can match these patterns.
_SET_AGAINST = """
UPDATE results SET against = CASE
    WHEN EXISTS (
        SELECT 1 FROM results AS rival
        WHERE rival.table_id = results.table_id AND rival.person != results.person
    ) THEN 'people'
    ELSE (
        SELECT CASE
            WHEN state LIKE '%"level":"hard"%' THEN 'hard'
            WHEN state LIKE '%"level":"medium"%' THEN 'medium'
            WHEN state LIKE '%"level":"easy"%' THEN 'easy'
            ELSE 'people'
        END FROM tables WHERE tables.id = results.table_id
    )
END
"""


def _key(name: str, kind: Any = sa.BigInteger) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True, autoincrement=False)


def upgrade() -> None:
    op.create_table(
        "reviews",
        _key("table_id"),
        _key("person"),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("ended", sa.Double, nullable=False),
        sa.Column("due_at", sa.Double, index=True),
        sa.Column("accuracy", sa.Integer),
        sa.Index("ix_reviews_person", "person", "game", "ended"),
    )
    op.create_table(
        "mistakes",
        _key("table_id"),
        _key("person"),
        _key("step", sa.Integer),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("loss", sa.Double, nullable=False),
        sa.Index("ix_mistakes_person", "person", "table_id"),
    )
    op.add_column("results", sa.Column("against", sa.Text))
    op.execute(_SET_AGAINST)
    record = ["person", "day", "game", "ended", "table_id", "against", "won", "rounds", "points"]
    op.create_index("ix_results_record", "results", record)
    op.execute(_QUEUE_LATEST)
