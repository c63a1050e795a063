"""Give tables the code's names, key screens by their destination, and keep prompts."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_TABLES = {
    "facts": "key_values",
    "seen": "idempotency_keys",
    "lanes": "destinations",
    "notes": "outbox_messages",
}
_COLUMNS = [
    ("tables", "chat", "group_id"),
    ("results", "chat", "group_id"),
]
_INDEXES = [
    ("ix_tables_chat", "tables", "group_id", ["group_id", "open"]),
    ("ix_results_chat", "results", "group_id", ["group_id"]),
    ("ix_seen_until", "idempotency_keys", "until", ["until"]),
    ("ix_lanes_due_at", "destinations", "due_at", ["due_at"]),
    ("ix_notes_lane", "outbox_messages", "destination", ["chat", "receiver", "id"]),
    ("ix_outages_lane", "outages", "destination", ["chat", "receiver", "ended"]),
]


def upgrade() -> None:
    for old, new in _TABLES.items():
        op.rename_table(old, new)
    for table, old, new in _COLUMNS:
        op.alter_column(table, old, new_column_name=new)
    for old, table, name, columns in _INDEXES:
        op.drop_index(old)
        op.create_index(f"ix_{table}_{name}", table, columns)
    op.create_table(
        "new_screens",
        *_keys("table_id", "chat", "receiver"),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("stale", sa.Boolean(), nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
    )
    op.execute(
        "INSERT INTO new_screens SELECT table_id, chat, receiver, wanted, behind, data FROM screens"
    )
    op.drop_table("screens")
    op.rename_table("new_screens", "screens")
    op.create_index("ix_screens_destination", "screens", ["chat", "receiver", "stale"])
    op.create_table(
        "prompts",
        *_keys("table_id", "chat", "receiver", "message"),
        sa.Column("data", sa.Text(), nullable=False),
    )


def _keys(*names: str) -> list[sa.Column[int]]:
    return [sa.Column(n, sa.BigInteger(), primary_key=True, autoincrement=False) for n in names]
