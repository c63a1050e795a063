"""A finished match's review and record, both sent in private."""

from collections.abc import Callable

from handlers.commands.analysis import admit, sending
from handlers.commands.registry import link, press
from handlers.commands.request import Request, Response
from handlers.screens import coaching
from rummy.storage import tables
from rummy.tables.days import day_of
from rummy.tables.table import Refused


@press("review")
@link("review")
def review(request: Request, table_id: int) -> Response:
    return _look_back(request, table_id, "review", coaching.review, cost=5)


@press("record")
@link("record")
def record(request: Request, table_id: int) -> Response:
    return _look_back(request, table_id, "record", coaching.match_record, cost=2)


def _look_back(
    request: Request,
    table_id: int,
    action: str,
    make: Callable[..., list[coaching.Message]],
    cost: int,
) -> Response:
    """Only for someone who played at the table, once its cards are no longer a secret."""
    table = request.table(table_id)
    request.seat_at(table)
    if table.match is None:
        raise Refused("not-started")
    if not table.closed:
        raise Refused("still-playing")
    if table.day and table.day >= day_of(request.tx.now):
        raise Refused("daily-sealed")
    if request.incoming.in_group:
        return request.to_private(action, table_id)
    admit(request, cost)
    return sending(request, make, table, tables.entries(request.tx, table_id), request.me)
