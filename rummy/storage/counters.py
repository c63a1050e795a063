"""Counts for the operator, by day and game. They name no one."""

from enum import StrEnum

from sqlalchemy import func, select, update

from rummy.storage.schema import counters
from rummy.storage.transaction import Transaction


class Counted(StrEnum):
    BEGUN = "begun"
    FINISHED = "finished"
    ABANDONED = "abandoned"
    """The match closed because it was idle, or one of its players abandoned it."""
    CALLED_OFF = "called_off"
    MISSED_TURNS = "missed_turns"


def add(tx: Transaction, day: str, game: str, what: Counted) -> None:
    key = {"day": day, "game": game, "what": what.value}
    if not tx.insert_new(counters, **key, count=1):
        tx(update(counters).filter_by(**key).values(count=counters.c["count"] + 1))


def since(tx: Transaction, day: str) -> dict[tuple[str, str], int]:
    """The totals from `day` onwards, keyed by the game and by what was counted."""
    by = counters.c.game, counters.c.what
    query = select(*by, func.sum(counters.c["count"])).where(counters.c.day >= day).group_by(*by)
    return {(game, what): int(count) for game, what, count in tx(query)}
