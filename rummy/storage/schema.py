"""The database's tables. Times are Unix seconds; people and chats go by Telegram's ids."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()


def _key(name: str, kind: Any = BigInteger) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)


def _serial() -> Column[int]:
    return Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True)


def _required(name: str, kind: Any, *, index: bool = False) -> Column[Any]:
    return Column(name, kind, nullable=False, index=index)


# A person's or a group's language and settings.
profiles = Table("profiles", metadata, _key("id"), _required("data", Text))

# A table's whole state is one JSON document, so that loading it is one read. The other columns
# are what queries need. Ids are never used twice, because old buttons carry them.
tables = Table(
    "tables",
    metadata,
    _serial(),
    _required("version", Integer),
    _required("state", Text),
    _required("open", Boolean),
    Column("chat", BigInteger),
    Column("queue", Text, index=True),  # set while the table waits for a stranger
    Column("deadline", Double, index=True),
    Column("think_at", Double, index=True),  # set while it is a computer's turn
    Index("ix_tables_chat", "chat", "open"),
    sqlite_autoincrement=True,
)

seats = Table(
    "seats",
    metadata,
    _key("table_id"),
    _key("person"),
    _required("open", Boolean),
    Index("ix_seats_person", "person", "open"),
)

# Moves, deals, time-outs, takeovers and endings, in order.
log = Table(
    "log",
    metadata,
    _key("table_id"),
    _key("number", Integer),
    Column("seat", Integer),
    _required("actor", Text),
    _required("what", Text),
)

# A message that shows a table to one audience: a person, or the group.
screens = Table(
    "screens",
    metadata,
    _key("table_id"),
    _key("audience"),
    _required("chat", BigInteger),
    _required("receiver", BigInteger),  # who alone sees it in a group; 0 for an ordinary message
    _required("wanted", Integer),
    _required("behind", Boolean),
    _required("data", Text),
    Index("ix_screens_lane", "chat", "receiver", "behind"),
)

# What must be said, in order for each lane.
messages = Table(
    "notes",
    metadata,
    _serial(),
    _required("chat", BigInteger),
    _required("receiver", BigInteger),
    Column("topic", BigInteger),
    Column("table_id", BigInteger),
    _required("kind", Text),
    _required("data", Text),
    Column("file", LargeBinary),
    Index("ix_notes_lane", "chat", "receiver", "id"),
    sqlite_autoincrement=True,
)

# A chat, or one person's ephemeral corner of a group. One worker at a time delivers to a lane.
destinations = Table(
    "lanes",
    metadata,
    _key("chat"),
    _key("receiver"),
    Column("due_at", Double, index=True),
    _required("leased_until", Double),
    _required("data", Text),
)

# Stretches in which a lane, or the whole bot (chat 0), could not reach its players.
outages = Table(
    "outages",
    metadata,
    _serial(),
    _required("chat", BigInteger),
    _required("receiver", BigInteger),
    _required("began", Double),
    _required("ended", Double),
    Index("ix_outages_lane", "chat", "receiver", "ended"),
)

# Things that must happen once, such as an update that Telegram sends twice.
seen = Table("seen", metadata, _key("key", Text), _required("until", Double, index=True))

facts = Table("facts", metadata, _key("name", Text), _required("value", Text))

# One row for each person in each match that counted.
results = Table(
    "results",
    metadata,
    _key("table_id"),
    _key("person"),
    _required("game", Text),
    Column("chat", BigInteger, index=True),
    Column("day", Text, index=True),  # set for a daily deal
    _required("won", Boolean),
    _required("resigned", Boolean),
    _required("points", Integer),
    _required("rounds", Integer),
    _required("turns", Integer),
    _required("ended", Double),
    Index("ix_results_person", "person", "ended"),
)

ratings = Table(
    "ratings",
    metadata,
    _key("person"),
    _key("game", Text),
    _required("mu", Double),
    _required("sigma", Double),
    _required("matches", Integer),
)
