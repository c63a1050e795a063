"""Answering a refused request. A press on an outdated screen also redraws that screen."""

from contextlib import suppress

from handlers.commands import free_text
from handlers.commands.opening_hands import cup_named, table_named
from handlers.commands.request import Request, Response
from handlers.outbox.displays import CupId, Subject, TableId
from handlers.screens.lobby import too_late_page
from handlers.screens.page import Page
from handlers.telegram.addresses import Private
from handlers.telegram.outgoing import Answer
from rummy.moves import IllegalMove, TurnRule
from rummy.storage import cups
from rummy.tables.errors import Refusal, Refused, TooLate

_SCREEN_IS_BEHIND = (
    Refusal.STALE,
    Refusal.ALREADY_DEALT,
    Refusal.TABLE_CLOSED,
    TurnRule.NOT_YOUR_TURN,
    TurnRule.ROUND_OVER,
)


def refuse(refusal: Refused | IllegalMove, request: Request) -> Response:
    reason = refusal.rule if isinstance(refusal, IllegalMove) else refusal.reason
    if isinstance(refusal, TooLate):
        if request.incoming.inline_message:
            return Answer(
                request.translator.plain("inline-late", bot=f"@{request.bot}"), alert=True
            )
        with suppress(Refused):  # the toast is enough for someone who keeps pressing
            page = too_late_page(request.translator, refusal, in_group=request.incoming.in_group)
            request.answer_presser(page)
    elif not request.incoming.query:
        t = request.chat_translator
        request.say(Page(t.text(t(f"refused-{reason}", **refusal.details))))
        return None
    if reason == Refusal.MALFORMED:
        _show_current_screen(request)
    elif reason in _SCREEN_IS_BEHIND and request.incoming.address.owner:
        _redraw_pressed(request, [TableId(table_named(request) or 0)])
    elif reason == Refusal.CUP_CLOSED:  # The cup may have ended while its group was shut.
        _redraw_pressed(request, [CupId(cup_named(request) or 0)])
    return request.toast(f"refused-{reason}", **refusal.details)


def _show_current_screen(request: Request) -> None:
    """Answer a button from an older release. A group gets no new message, only a redraw."""
    incoming = request.incoming
    subjects: list[Subject] = [TableId(table.id) for table in request.tables_here()]
    subjects.append(TableId(table_named(request) or 0))
    if cup := cups.open_in(request.tx, incoming.chat):
        subjects.append(CupId(cup))
    if not _redraw_pressed(request, subjects) and isinstance(incoming.address, Private):
        with suppress(Refused):  # too many replies are queued, so only the toast is sent
            request.say(free_text.offer(request))


def _redraw_pressed(request: Request, subjects: list[Subject]) -> bool:
    """Returns False if the pressed message is not the screen of any of these subjects."""
    at = request.incoming.address
    for subject in subjects:
        if (screen := request.uow.peek(subject).at(at)) and screen.shows(request.incoming.message):
            # Groups have a tight rate limit, so theirs is edited only if the page has changed.
            request.uow.redraw(subject, at, in_full=at.owner is not None)
            return True
    return False
