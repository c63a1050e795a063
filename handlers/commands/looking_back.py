"""A finished match's review and record, both sent in private."""

from collections.abc import Callable

from handlers.routes import link, press
from handlers.screens import coaching
from handlers.study import admit, sending
from handlers.visit import Outcome, Visit
from rummy.store import tables
from rummy.tables.days import day_of
from rummy.tables.table import Refused


@press("review")
@link("review")
def review(visit: Visit, table_id: int) -> Outcome:
    return _look_back(visit, table_id, "review", coaching.review, cost=5)


@press("record")
@link("record")
def record(visit: Visit, table_id: int) -> Outcome:
    return _look_back(visit, table_id, "record", coaching.match_record, cost=2)


def _look_back(
    visit: Visit, table_id: int, action: str, make: Callable[..., list[coaching.Message]], cost: int
) -> Outcome:
    """Only for someone who played at the table, once its cards are no longer a secret."""
    table = visit.table(table_id)
    visit.seat_at(table)
    if table.match is None:
        raise Refused("not-started")
    if not table.closed:
        raise Refused("still-playing")
    if table.day and table.day >= day_of(visit.tx.now):
        raise Refused("daily-sealed")
    if visit.incoming.in_group:
        return visit.to_private(action, table_id)
    admit(visit, cost)
    return sending(visit, make, table, tables.entries(visit.tx, table_id), visit.me)
