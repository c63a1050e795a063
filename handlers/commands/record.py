"""Downloading a finished match."""

from handlers.routes import link, press
from handlers.screens import coaching
from handlers.study import admit, finished, sending
from handlers.visit import Outcome, Visit
from rummy.store import tables

_COST = 2


@press("record")
@link("record")
def record(visit: Visit, table: int) -> Outcome:
    ended = finished(visit, table)
    if visit.incoming.in_group:
        return visit.to_private("record", table)
    admit(visit, _COST)
    return sending(visit, coaching.match_record, ended, tables.entries(visit.tx, table), visit.me)
