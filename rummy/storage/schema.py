"""The SQL tables of the game. Times are Unix seconds. The application adds its own tables."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
)

metadata = MetaData()


def key(name: str, kind: Any = BigInteger) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)


def serial() -> Column[int]:
    return Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True)


def required(name: str, kind: Any, *, index: bool = False) -> Column[Any]:
    return Column(name, kind, nullable=False, index=index)


# A table's whole state is one JSON document, so that loading it is one read. The other columns
# are what queries need. An id is never reused, because old buttons and links still name it.
tables = Table(
    "tables",
    metadata,
    serial(),
    required("version", Integer),
    required("state", Text),
    required("open", Boolean),
    Column("group_id", BigInteger),
    Column("queue", Text, index=True),  # set while the table waits for a stranger
    Column("deadline", Double, index=True),
    Column("think_at", Double, index=True),  # set while it is a computer's turn
    Column("ended", Double, index=True),
    Index("ix_tables_group_id", "group_id", "open"),
    sqlite_autoincrement=True,
)

seats = Table(
    "seats",
    metadata,
    key("table_id"),
    key("person"),
    required("open", Boolean),
    Index("ix_seats_person", "person", "open"),
)

# Moves, deals, time-outs, takeovers and endings, in order.
log = Table(
    "log",
    metadata,
    key("table_id"),
    key("number", Integer),
    Column("seat", Integer),
    required("actor", Text),
    required("what", Text),
)

# One row for each person in each match that counted.
results = Table(
    "results",
    metadata,
    key("table_id"),
    key("person"),
    required("game", Text),
    Column("group_id", BigInteger, index=True),
    Column("day", Text),  # for a daily deal: its day, or `results.LATE`
    required("won", Boolean),
    required("resigned", Boolean),
    required("points", Integer),
    required("rounds", Integer),
    required("turns", Integer),
    required("ended", Double),
    Column("against", Text),  # `PlayerResult.against`
    Index("ix_results_person", "person", "ended"),
    Index("ix_results_day", "day", "person"),
    Index("ix_results_ranking", "day", "resigned", "won", "points", "turns", "ended"),
    # It holds all that `results.record` reads, so a long record is added up without the rows.
    Index(
        "ix_results_record",
        *["person", "day", "game", "ended", "table_id", "against", "won", "rounds", "points"],
    ),
)

# One row for each person at each finished match. Like a result, an accuracy outlives its table.
reviews = Table(
    "reviews",
    metadata,
    key("table_id"),
    key("person"),
    required("game", Text),
    required("ended", Double),
    Column("due_at", Double, index=True),  # set until the match has been reviewed
    Column("accuracy", Integer),
    Index("ix_reviews_person", "person", "game", "ended"),
)

# What the reviews found. The columns are the fields of `reviews.StoredMistake`.
mistakes = Table(
    "mistakes",
    metadata,
    key("table_id"),
    key("person"),
    key("step", Integer),
    required("kind", Text),
    required("loss", Double),
    Index("ix_mistakes_person", "person", "table_id"),
)

ratings = Table(
    "ratings",
    metadata,
    key("person"),
    key("game", Text),
    required("mu", Double),
    required("sigma", Double),
    required("matches", Integer),
)

# The same, from one group's matches alone.
group_ratings = Table(
    "group_ratings",
    metadata,
    key("group_id"),
    key("person"),
    key("game", Text),
    required("mu", Double),
    required("sigma", Double),
    required("matches", Integer),
    # Whether they have played one of these matches to its end, which puts them in /top.
    Column("ranked", Boolean, nullable=False, server_default=false()),
    Column("wins", Integer, nullable=False, server_default="0"),
    Index("ix_group_ratings_person", "person"),
)

idempotency_keys = Table(
    "idempotency_keys", metadata, key("key", Text), required("until", Double, index=True)
)

key_values = Table("key_values", metadata, key("name", Text), required("value", Text))

# A cup is one document too. Its tables are ordinary rows of `tables` that hold its id.
cups = Table(
    "cups",
    metadata,
    serial(),
    required("state", Text),
    required("open", Boolean),
    required("group_id", BigInteger, index=True),
    Column("deadline", Double, index=True),
    Column("champion", BigInteger),
    sqlite_autoincrement=True,
)

cup_entrants = Table(
    "cup_entrants",
    metadata,
    key("cup_id"),
    key("person"),
    Index("ix_cup_entrants_person", "person"),
)

# A group's daily league. The columns are the fields of `leagues.League`.
leagues = Table(
    "leagues",
    metadata,
    serial(),
    Column("group_id", BigInteger, nullable=False, index=True, unique=True),
    required("day", Text),
    Column("room_kind", Text),
    Column("room_id", BigInteger),
    Column("stopped", Text),
    required("idle_days", Integer),
    Column("crowned", Text),
    Column("deadline", Double, index=True),
    sqlite_autoincrement=True,
)

# Those who have joined a week that has not ended, and the champions of those that have.
league_members, league_wins = (
    Table(
        name,
        metadata,
        key("league_id"),
        key("week", Text),
        key("person"),
        Index(f"ix_{name}_person", "person"),
    )
    for name in ("league_members", "league_wins")
)

# Each daily deal that a member began. How it ended is in `results`.
league_entries = Table(
    "league_entries",
    metadata,
    key("league_id"),
    key("day", Text),
    key("person"),
    required("week", Text),
    required("begun", Double, index=True),
    Column("points", Double),  # set as the day closes
    Index("ix_league_entries_person", "person"),
)

# Each puzzle that a person has been asked. `puzzles.PuzzleRow` explains the columns.
puzzles = Table(
    "puzzles",
    metadata,
    serial(),
    required("person", BigInteger, index=True),
    required("state", Text),
    Column("table_id", BigInteger, index=True),
    Column("step", Integer),
    required("asked", Integer),
    required("open", Boolean),
    required("change", Integer),
    Column("due", Double),
    required("until", Double, index=True),
    sqlite_autoincrement=True,
)

puzzle_ratings = Table(
    "puzzle_ratings",
    metadata,
    key("person"),
    required("rating", Integer),
    required("solved", Integer),
    required("tried", Integer),
)

# People whom the operator keeps out of rankings and away from strangers.
blocked = Table("blocked", metadata, key("person"))

# People who have asked to be forgotten, and whose name is still in some finished match or cup.
erasures = Table("erasures", metadata, key("person"))

# Each person's latest holidays from slow play. One that was cut short has the time of its real end.
holidays = Table(
    "holidays", metadata, key("person"), key("began", Double), required("ends", Double)
)

# How often something happened in a game on a day. These outlive the tables that they count.
counters = Table(
    "counters",
    metadata,
    key("day", Text),
    key("game", Text),
    key("what", Text),
    required("count", Integer),
)
