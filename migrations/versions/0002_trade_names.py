"""Rename tables, columns and indexes. No row changes."""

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
    ("screens", "wanted", "revision"),
    ("screens", "behind", "stale"),
]
_INDEXES = [
    ("ix_tables_chat", "tables", "group_id", ["group_id", "open"]),
    ("ix_results_chat", "results", "group_id", ["group_id"]),
    ("ix_seen_until", "idempotency_keys", "until", ["until"]),
    ("ix_lanes_due_at", "destinations", "due_at", ["due_at"]),
    ("ix_screens_lane", "screens", "destination", ["chat", "receiver", "stale"]),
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
