"""Who may look back at a match, and from when."""

from handlers.commands.errors import RequestRefusal
from handlers.commands.request import Request
from rummy.tables.errors import Refusal, Refused
from rummy.tables.table import Table


def finished_table(request: Request, table_id: int) -> Table:
    """A table at which the person sat, and whose match has ended."""
    table = request.table(table_id)
    request.seat_at(table)
    if not (table.match and table.closed):
        raise Refused(RequestRefusal.STILL_PLAYING if table.match else Refusal.NOT_STARTED)
    return table


def unsealed_table(request: Request, table_id: int) -> Table:
    """As `finished_table`, and its seed is public, so that any of its cards may be shown."""
    table = finished_table(request, table_id)
    if request.context(table).match.seed is None:
        raise Refused(RequestRefusal.DAILY_SEALED)
    return table
