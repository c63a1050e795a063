"""A finished match's review and record, both sent in private."""

import re
from functools import partial
from typing import Literal

from handlers.commands.analysis import admit, admit_page, computing, page_reader, sending, when_warm
from handlers.commands.errors import RequestRefusal
from handlers.commands.finished import unsealed_table
from handlers.commands.registry import link, press
from handlers.commands.request import Request, Response
from handlers.i18n.translator import translator_for
from handlers.screens import review as pages
from handlers.screens.coaching import Message
from handlers.screens.context import people_names
from handlers.screens.exercise import Attempt
from handlers.screens.final import more_page
from handlers.storage.profiles import Profile
from handlers.telegram.outgoing import Answer
from rummy import coaching, record
from rummy.coaching.puzzles import moves_made
from rummy.match import Setup
from rummy.record import LogEntry
from rummy.storage import tables
from rummy.tables.errors import Refusal, Refused
from rummy.tables.table import Table
from rummy.tables.view import TableView

NotAllowed = Literal["draw-first", "just-taken", "not-now"]
_STEPS = re.compile(r"[0-9]{1,6}(-[0-9]{1,6}){0,4}")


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
    table = unsealed_table(request, table_id)
    if request.incoming.in_group:
        return request.to_private("review", table_id)
    admit(request, cost=5)
    send = sending(request, _review, *_material(request, table), request.me)
    return when_warm(request, "review-coming", send, send)


@press("lesson", "private")
def lesson(request: Request, table_id: int, listed: str, place: int, attempt: Attempt) -> Response:
    """`listed` has the steps of all the review's lessons, and `place` says which to show."""
    table = unsealed_table(request, table_id)
    steps = [int(each) for each in listed.split("-")] if _STEPS.fullmatch(listed) else []
    if place >= len(steps):
        raise Refused(Refusal.STALE)
    admit_page(request)
    reader, stale = page_reader(request), request.toast("refused-stale")

    def show(again: Request, message: Message | None) -> Answer | None:
        if message is None:
            return stale
        again.show(message.page, message.file)
        return None

    make = partial(_lesson, *_material(request, table), steps, place, attempt, reader)
    later = computing(request, make, show)
    return when_warm(request, "review-coming", later, later)


@press("not-allowed")
def not_allowed(request: Request, why: NotAllowed) -> Answer:
    """A button of a lesson or a puzzle that is no legal move."""
    return request.toast(f"refused-{why}")


@press("record")
@link("record")
def match_record(request: Request, table_id: int) -> Response:
    table = unsealed_table(request, table_id)
    if request.incoming.in_group:
        return request.to_private("record", table_id)
    admit(request, cost=2)
    return sending(request, _record, *_material(request, table), request.me)


def _material(request: Request, table: Table) -> tuple[TableView, Setup, list[LogEntry]]:
    assert table.match
    return request.view(table), table.match.setup, tables.entries(request.tx, table.id)


def _review(table: TableView, setup: Setup, log: list[LogEntry], reader: Profile) -> Message:
    assert table.seat is not None
    return pages.summary(table, coaching.review(setup, log, table.seat), reader)


def _lesson(
    table: TableView,
    setup: Setup,
    log: list[LogEntry],
    steps: list[int],
    place: int,
    attempt: Attempt,
    reader: Profile,
) -> Message | None:
    """None unless the reader made a mistake at that step, since a button's data can be forged."""
    for step, view, played in moves_made(setup, log):
        if step == steps[place] and view.seat == table.seat and coaching.compare(view, played):
            return pages.lesson(table, steps, place, view, played, attempt, reader)
    return None


def _record(table: TableView, setup: Setup, log: list[LogEntry], reader: Profile) -> Message:
    names = people_names(translator_for(reader.language), table)
    players = [
        record.Participant(s.level or names[at], bool(s.level)) for at, s in enumerate(table.seats)
    ]
    return pages.match_record(table, record.write(setup, players, log), reader)
