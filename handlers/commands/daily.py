"""/daily: one deal a day, the same for everyone, and its ranking."""

from handlers.page import Page, button
from handlers.routes import command, link, press
from handlers.visit import Visit
from handlers.words import first_name, lines
from rummy.store import profiles, results, tables
from rummy.store.lanes import Lane
from rummy.tables import keeping, opening, places
from rummy.tables.days import day_of, is_day, until_tomorrow
from rummy.tables.table import Refused

_LISTED = 10


@command("daily", "private")
@press("daily", "private")
@link("daily")
def daily(visit: Visit) -> None:
    tx, me, today = visit.tx, visit.me.id, day_of(visit.tx.now)
    for table in keeping.load_all(tx, tables.of_person(tx, me)):
        if table.day == today:
            places.show(tx, table.id, me, Lane(me))
            return
    if opening.daily(tx, visit.me) is None:
        ranking(visit, today)


@press("ranking", "private")
def ranking(visit: Visit, day: str) -> None:
    if not is_day(day):
        raise Refused("malformed")
    tx, words = visit.tx, visit.words
    best, mine, entries = results.of_day(tx, day, visit.me.id, _LISTED)
    listed = [
        words(
            "daily-place",
            place=place,
            name=words.name(first_name(profiles.get(tx, each.person).name)),
            how="left" if each.resigned else "won" if each.won else "lost",
            turns=(each.turns + 1) // 2,
            penalty=each.points,
        )
        for place, each in best
    ]
    text = words.text(
        words("daily-ranking", day=words.date(day)),
        lines(*listed),
        words("daily-your-place", place=mine, n=entries) if mine else None,
        words("daily-next", time=words.duration(until_tomorrow(tx.now))),
    )
    visit.say(Page(text, [[button(words.plain("button-play"), "new")]]))
