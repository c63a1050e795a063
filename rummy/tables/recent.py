"""A cache of the tables that this process saved last, which spares it decoding them again.

A cached table is used only if the database still holds the same text, so it is never out of date.
"""

from copy import copy

from rummy.tables.table import Table

_MOST = 2000
saved: dict[int, tuple[str, Table]] = {}


def keep(state: str, table: Table) -> None:
    saved.pop(table.id, None)
    saved[table.id] = state, _copy(table)
    if len(saved) > _MOST:
        del saved[next(iter(saved))]


def find(id: int, state: str) -> Table | None:
    kept = saved.get(id)
    return _copy(kept[1]) if kept and kept[0] == state else None


def _copy(table: Table) -> Table:
    """Copy every mutable part of a table. This is much quicker than `deepcopy`."""
    new = copy(table)
    for name, value in vars(table).items():
        if isinstance(value, list):
            setattr(new, name, value.copy())
    new.seats, new.timer = [copy(seat) for seat in table.seats], copy(table.timer)
    return new
