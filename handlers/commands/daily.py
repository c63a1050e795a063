"""/daily: one deal a day, the same for everyone, and its ranking. A group gets its league."""

from markupsafe import Markup

from handlers.commands import league
from handlers.commands.errors import RequestRefusal
from handlers.commands.registry import command, link, press
from handlers.commands.request import Request
from handlers.i18n.translator import lines
from handlers.outbox.names import names_of
from handlers.placement import screens
from handlers.screens.buttons import play_button
from handlers.screens.daily import how_it_went
from handlers.screens.page import Page, button
from handlers.telegram.outgoing import Keyboard
from rummy.names import first_name
from rummy.storage import results, tables
from rummy.tables import creation
from rummy.tables.days import day_of, is_closed, is_day, shifted, streak, until_tomorrow
from rummy.tables.errors import Refusal, Refused

_LISTED = 10


@command("daily", order=30, ephemeral=True)
def daily_command(request: Request, text: str) -> None:
    if request.incoming.in_group and text.strip():
        league.stop_or_show(request, text)
    else:
        daily(request)


@press("daily")
@link("daily")
def daily(request: Request) -> None:
    if request.incoming.in_group:
        league.show_board(request)
        return
    today, t = day_of(request.tx.wall), request.translator
    record, buttons = _record(request, today)
    if table := creation.daily(request.editor, request.me.person):
        if record:
            request.say(Page(t.text(record), buttons))
        screens.show_in_private(request.uow, table, request.me.id)
    else:
        _say_ranking(request, today, record, buttons)


def _record(request: Request, today: str) -> tuple[Markup, Keyboard]:
    """The person's streak and yesterday's place, with the buttons that lead to yesterday."""
    tx, t, me, yesterday = request.tx, request.translator, request.me.id, shifted(today, -1)
    own = {each.day: each for each in results.dailies(tx, me)}
    days = streak({day for day, each in own.items() if not each.resigned}, today)
    said = t("daily-streak", n=days) if days else None
    if yesterday not in own:
        return lines(said), []
    _, place, entries = results.of_day(tx, yesterday, me, 0)
    row = [button(t.plain("button-yesterday"), "ranking", yesterday)]
    if is_closed(yesterday, tx.wall) and tables.read(tx, own[yesterday].table_id):
        row.append(button(t.plain("button-review-yesterday"), "review", own[yesterday].table_id))
    return lines(said, t("daily-yesterday", place=place, n=entries) if place else None), [row]


@press("ranking", "private")
def ranking(request: Request, day: str) -> None:
    if not is_day(day):
        raise Refused(Refusal.MALFORMED)
    if not league.may_see_results(request, day):
        raise Refused(RequestRefusal.FINISH_FIRST)
    _say_ranking(request, day, None, [])


def _say_ranking(request: Request, day: str, record: Markup | None, buttons: Keyboard) -> None:
    tx, t = request.tx, request.translator
    best, mine, entries = results.of_day(tx, day, request.me.id, _LISTED)
    names = names_of(request.uow, t, (each.person for _, each in best), first_name)
    listed = [
        t(
            "daily-place",
            place=place,
            name=t.name(names[each.person]),
            how=how_it_went(t, each),
        )
        for place, each in best
    ]
    is_today = day == day_of(tx.wall)
    text = t.text(
        t("daily-ranking", day=t.date(day)),
        lines(*listed),
        lines(t("daily-your-place", place=mine, n=entries) if mine else None, record),
        t("daily-next", time=t.duration(until_tomorrow(tx.wall))) if is_today else None,
    )
    request.say(Page(text, [*buttons, [play_button(t)]]))
