"""The SQL tables that only the bot needs. People and chats go by Telegram's ids."""

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, LargeBinary, Table, Text

from rummy.storage.schema import key, metadata, required, serial

# A person's or a group's language and settings.
profiles = Table(
    "profiles",
    metadata,
    key("id"),
    required("data", Text),
    Column("active_on", Text, index=True),  # the last day
)

# A message that shows a table at one destination. A cup's is kept under its id, negated.
screens = Table(
    "screens",
    metadata,
    key("table_id"),
    key("chat"),
    key("receiver"),  # who alone sees it in a group; 0 for an ordinary message
    required("revision", Integer),
    required("stale", Boolean),
    required("data", Text),
    Index("ix_screens_destination", "chat", "receiver", "stale"),
)

# A notice or a question that stands in a chat, and must go when it no longer applies.
prompts = Table(
    "prompts",
    metadata,
    key("table_id"),
    key("chat"),
    key("receiver"),
    key("message"),
    required("data", Text),
)

# What must be said, in order for each destination.
outbox_messages = Table(
    "outbox_messages",
    metadata,
    serial(),
    required("chat", BigInteger),
    required("receiver", BigInteger),
    Column("topic", BigInteger),
    Column("table_id", BigInteger),
    required("kind", Text),
    required("data", Text),
    Column("file", LargeBinary),
    Index("ix_outbox_messages_destination", "chat", "receiver", "id"),
    sqlite_autoincrement=True,
)

# A chat, or one person's ephemeral messages in a group. One worker at a time delivers to each.
destinations = Table(
    "destinations",
    metadata,
    key("chat"),
    key("receiver"),
    Column("due_at", Double),
    required("leased_until", Double),
    required("data", Text),
    Index("ix_destinations_due_at", "due_at", "leased_until"),
    Index("ix_destinations_receiver", "receiver"),
)

# Stretches in which a destination, or the whole bot (chat 0), could not reach its players.
outages = Table(
    "outages",
    metadata,
    serial(),
    required("chat", BigInteger),
    required("receiver", BigInteger),
    required("began", Double),
    required("ended", Double),
    Index("ix_outages_destination", "chat", "receiver", "ended"),
)

# A message that someone posted through the bot, in a chat of which the bot knows nothing.
inline_messages = Table(
    "inline_messages",
    metadata,
    serial(),
    Column("inline_message_id", Text, nullable=False, unique=True),
    sqlite_autoincrement=True,
)
