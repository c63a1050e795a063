"""Taking a holiday, and nudging the player on turn."""

from handlers.commands.errors import RequestRefusal
from handlers.commands.hand import set_panel
from handlers.commands.registry import press
from handlers.commands.request import Request
from handlers.placement import alerts
from handlers.screens.holidays import offer_page, on_holiday_page
from handlers.screens.page import Page
from handlers.screens.prompts import Prompt
from handlers.telegram.outgoing import Answer
from rummy.storage import holidays as stored
from rummy.tables import holidays, play
from rummy.tables.errors import Refused


def _page(request: Request) -> Page:
    t, tx, me = request.translator, request.tx, request.me.id
    if ends := stored.running(tx, [me]).get(me):
        return on_holiday_page(t, ends - tx.skew, tx.wall)
    return offer_page(t, holidays.longest(stored.of_person(tx, me), tx.now))


@press("holidays")
def show_holiday(request: Request) -> None:
    request.answer_presser(_page(request))


@press("holiday")
def take_holiday(request: Request, days: int) -> None:
    request.require_own_message()
    request.editor.begin_holiday(request.me.id, days)
    request.show(_page(request))


@press("end-holiday")
def end_holiday(request: Request) -> Answer:
    request.require_own_message()
    request.editor.end_holiday(request.me.id)
    request.show(_page(request))
    return request.toast("holiday-ended")


@press("nudge")
def nudge(request: Request, table_id: int) -> Answer:
    with request.editing(table_id) as table:
        nudged = play.nudge(table, request.me.id, stored.running(request.tx, table.people))
        if request.uow.profile(nudged).muted:
            raise Refused(RequestRefusal.ALERTS_OFF)
        set_panel(request, table, "")
    alerts.alert(request.uow, table, Prompt("nudge", nudged, table.turn_key))
    return request.toast("nudge-sent")
