"""How the bot is used, for `rummy-bot stats`."""

from typing import Any

from rich import filesize
from rich.console import Group
from rich.table import Table
from sqlalchemy import text

from handlers.storage import profiles
from rummy.games import GAMES
from rummy.storage import counters
from rummy.storage.counters import Counted
from rummy.storage.transaction import DAY, Transaction
from rummy.tables.days import day_of

_PERIODS = {"today": 1, "week": 7, "month": 30}
"""The length of each period in UTC days, including today."""
_SIZE = {
    "sqlite": "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
    "postgresql": "SELECT pg_database_size(current_database())",
}


def measure(tx: Transaction) -> dict[str, Any]:
    periods = {name: _since(tx, day_of(tx.wall - (n - 1) * DAY)) for name, n in _PERIODS.items()}
    return {**periods, "database_bytes": tx(text(_SIZE[tx.connection.dialect.name])).scalar_one()}


def _since(tx: Transaction, day: str) -> dict[str, Any]:
    counted = counters.since(tx, day)
    return {
        "people": profiles.count_active(tx, day, groups=False),
        "groups": profiles.count_active(tx, day, groups=True),
        "games": {game: {w.value: counted.get((game, w), 0) for w in Counted} for game in GAMES},
    }


def as_table(usage: dict[str, Any]) -> Group:
    table = Table("", box=None, pad_edge=False)
    for heading in ("Today", "7 days", "30 days"):
        table.add_column(heading, justify="right")
    periods = [usage[name] for name in _PERIODS]
    for who in ("people", "groups"):
        table.add_row(f"Active {who}", *(f"{each[who]:,}" for each in periods))
    for game in GAMES:
        if any(usage["month"]["games"][game].values()):
            table.add_row(game.capitalize(), style="bold")
            for what in Counted:
                counts = (f"{each['games'][game][what]:,}" for each in periods)
                table.add_row(f"  {what.replace('_', ' ')}", *counts)
    return Group(table, f"Database: {filesize.decimal(usage['database_bytes'])}")
