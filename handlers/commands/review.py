"""The review of a finished match."""

from handlers.routes import link, press
from handlers.screens import coaching
from handlers.study import admit, finished, sending
from handlers.visit import Outcome, Visit
from rummy.store import tables

_COST = 5


@press("review")
@link("review")
def review(visit: Visit, table: int) -> Outcome:
    ended = finished(visit, table)
    if visit.incoming.in_group:
        return visit.to_private("review", table)
    admit(visit, _COST)
    return sending(visit, coaching.review, ended, tables.entries(visit.tx, table), visit.me)
