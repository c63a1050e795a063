"""/daily: one deal a day, the same for everyone, and its ranking."""

from handlers.commands.registry import command, link, press
from handlers.commands.request import Request
from handlers.i18n.translator import first_name, lines
from handlers.placement import screens
from handlers.screens.page import Page, button
from rummy.storage import results, tables
from rummy.tables import creation, repository
from rummy.tables.days import day_of, is_day, until_tomorrow
from rummy.tables.errors import Refusal, Refused

_LISTED = 10


@command("daily", "private", order=30)
@press("daily", "private")
@link("daily")
def daily(request: Request) -> None:
    tx, me, today = request.tx, request.me.id, day_of(request.tx.wall)
    for table in repository.load_all(tx, tables.of_person(tx, me)):
        if table.day == today:
            screens.show_in_private(request.uow, table, me)
            return
    if creation.daily(request.editor, request.me.person) is None:
        ranking(request, today)


@press("ranking", "private")
def ranking(request: Request, day: str) -> None:
    if not is_day(day):
        raise Refused(Refusal.MALFORMED)
    tx, t = request.tx, request.translator
    best, mine, entries = results.of_day(tx, day, request.me.id, _LISTED)
    listed = [
        t(
            "daily-place",
            place=place,
            name=t.name(first_name(request.uow.profile(each.person).name)),
            how="left" if each.resigned else "won" if each.won else "lost",
            turns=(each.turns + 1) // 2,
            penalty=each.points,
        )
        for place, each in best
    ]
    text = t.text(
        t("daily-ranking", day=t.date(day)),
        lines(*listed),
        t("daily-your-place", place=mine, n=entries) if mine else None,
        t("daily-next", time=t.duration(until_tomorrow(tx.wall))),
    )
    request.say(Page(text, [[button(t.plain("button-play"), "new")]]))
