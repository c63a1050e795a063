"""The SQL tables that only the bot needs. People and chats go by Telegram's ids."""

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, LargeBinary, Table, Text

from rummy.storage.schema import key, metadata, required, serial

# A person's or a group's language and settings.
profiles = Table(
    "profiles",
    metadata,
    key("id"),
    required("data", Text),
    Column("active_on", Text, index=True),  # the day of their latest request
)

# All the messages that show one subject, such as a table or a cup, as one document.
displays = Table("displays", metadata, key("subject", Text), required("data", Text))

# Messages waiting to be sent, in order for each address.
outbox_messages = Table(
    "outbox_messages",
    metadata,
    serial(),
    required("address", Text),
    Column("table_id", BigInteger),
    Column("room", Text),
    required("kind", Text),
    required("data", Text),
    Column("file", LargeBinary),
    required("loud", Boolean),
    Index("ix_outbox_messages_address", "address", "id"),
    sqlite_autoincrement=True,
)

# The queue of work for one address. One worker at a time holds its lease and sends to it.
destinations = Table(
    "destinations",
    metadata,
    key("address", Text),
    Column("owner", BigInteger, index=True),
    Column("due_at", Double),
    required("leased_until", Double),
    required("data", Text),
    Index("ix_destinations_due_at", "due_at", "leased_until"),
)

# Periods in which one address, or the whole bot, could not reach its players.
outages = Table(
    "outages",
    metadata,
    serial(),
    required("address", Text),
    required("began", Double),
    required("ended", Double),
    Index("ix_outages_address", "address", "ended"),
)

# The table that an inline message shows, and the language that it was posted in.
inline_messages = Table(
    "inline_messages",
    metadata,
    key("message_id", Text),
    required("table_id", BigInteger),
    required("language", Text),
)

# How often each refusal, fallback and error happened in the ten seconds that begin at `slot`.
incidents = Table(
    "incidents",
    metadata,
    key("slot", Double),
    key("kind", Text),
    key("detail", Text),
    required("count", Integer),
)
