"""A finished match's review and record, both sent in private."""

from collections.abc import Callable

from handlers.commands.analysis import admit, sending, when_warm
from handlers.commands.errors import RequestRefusal
from handlers.commands.registry import link, press
from handlers.commands.request import Request, Response
from handlers.i18n.translator import translator_for
from handlers.screens import coaching as screens
from handlers.screens.coaching import Message
from handlers.screens.context import people_names
from handlers.screens.final import more_page
from handlers.storage.profiles import Profile
from rummy import coaching, record
from rummy.match import Setup
from rummy.record import LogEntry
from rummy.storage import tables
from rummy.tables.days import is_closed
from rummy.tables.errors import Refusal, Refused
from rummy.tables.view import TableView


@press("afterwards")
def more(request: Request, table_id: int) -> None:
    """More, on a finished match. It is a reply, since a whole group may share the standings."""
    table = request.table(table_id)
    if not (table.match and table.closed):
        raise Refused(RequestRefusal.STILL_PLAYING)
    request.answer_presser(more_page(request.context(table)))


@press("review")
@link("review")
def review(request: Request, table_id: int) -> Response:
    return _analyse(request, table_id, "review", _review, cost=5)


@press("record")
@link("record")
def match_record(request: Request, table_id: int) -> Response:
    return _analyse(request, table_id, "record", _record, cost=2)


def _analyse(
    request: Request,
    table_id: int,
    action: str,
    make: Callable[..., list[Message]],
    cost: int,
) -> Response:
    """Send a review or a record, only to a player of the table and once its cards are public."""
    table = request.table(table_id)
    request.seat_at(table)
    if table.match is None:
        raise Refused(Refusal.NOT_STARTED)
    if not table.closed:
        raise Refused(RequestRefusal.STILL_PLAYING)
    if table.day and not is_closed(table.day, request.tx.wall):
        raise Refused(RequestRefusal.DAILY_SEALED)
    if request.incoming.in_group:
        return request.to_private(action, table_id)
    admit(request, cost)
    log = tables.entries(request.tx, table_id)
    send = sending(request, make, request.view(table), table.match.setup, log, request.me)
    return when_warm(request, "review-coming", send, send) if make is _review else send


def _review(table: TableView, setup: Setup, log: list[LogEntry], reader: Profile) -> list[Message]:
    assert table.seat is not None
    return screens.review(table, coaching.review(setup, log, table.seat), reader)


def _record(table: TableView, setup: Setup, log: list[LogEntry], reader: Profile) -> list[Message]:
    names = people_names(translator_for(reader.language), table)
    players = [
        record.Participant(s.level or names[at], bool(s.level)) for at, s in enumerate(table.seats)
    ]
    return screens.match_record(table, record.write(setup, players, log), reader)
