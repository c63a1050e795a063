"""Setting quiet hours, from an alert or from the settings."""

from typing import Annotated

from handlers.commands.registry import press
from handlers.commands.request import Request
from handlers.outbox.contexts import slow_turns
from handlers.placement import waiting
from handlers.screens.quiet_hours import SPANS, UTC_OFFSETS, clock_page, hours_page
from rummy.tables.errors import Refusal, Refused
from rummy.tables.quiet_hours import QuietHours

Span = Annotated[str, SPANS]


@press("quiet", "private")
def open_quiet_hours(request: Request, in_place: bool) -> None:
    t, quiet, now = request.translator, request.me.quiet_hours, request.tx.wall
    page = hours_page(t, quiet, now) if quiet else clock_page(t, now, "usual")
    (request.show if in_place else request.say)(page)


@press("quiet-clock", "private")
def ask_the_time(request: Request, span: Span) -> None:
    request.show(clock_page(request.translator, request.tx.wall, span))


@press("quiet-set", "private")
def set_quiet_hours(request: Request, utc_offset: int, span: Span) -> None:
    if utc_offset not in UTC_OFFSETS:
        raise Refused(Refusal.MALFORMED)
    me = request.me
    me.quiet_hours = QuietHours(utc_offset, *SPANS[span])
    for id in sorted(table.id for table in slow_turns(request.tx, me.id)):
        with request.editor.editing(id):
            pass  # saving a table moves its reminder out of the quiet hours
    waiting.refresh(request.uow, me.id)
    request.show(hours_page(request.translator, me.quiet_hours, request.tx.wall))
