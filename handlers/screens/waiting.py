"""A person's one alert for all the slow tables that wait for them."""

from collections.abc import Sequence

from markupsafe import Markup

from handlers.i18n.translator import Translator, lines, translator_for
from handlers.screens.context import seat_name, table_name
from handlers.screens.page import Page, PageId, PageKind, button
from handlers.screens.quiet_hours import quiet_button
from handlers.storage.profiles import Profile
from rummy.tables.public import PublicTable

WAITING = PageId(PageKind.ALERT)


def waiting_page(tables: Sequence[PublicTable], reader: Profile, now: float, skew: float) -> Page:
    """`now` is the system clock's time. Timers are `skew` seconds ahead of it."""
    t, offer = translator_for(reader.language), reader.quiet_hours is None
    text = t.text(
        t("waiting-title", n=len(tables)),
        lines(*(_line(t, table, reader.id, now, skew) for table in tables)),
        t("waiting-offer") if offer else None,
    )
    labels = [t.plain("button-waiting-table", table=table_name(t, each.id)) for each in tables]
    keyboard = [
        [button(label, "hand", table.id, style="primary")]
        for label, table in zip(labels, tables, strict=True)
    ]
    if offer:
        keyboard.append([quiet_button(t, None, in_place=False)])
    return Page(text, keyboard, id=WAITING)


def _line(t: Translator, table: PublicTable, person: int, now: float, skew: float) -> Markup:
    timer = table.timer
    assert timer
    others = [seat_name(t, table, i) for i, seat in enumerate(table.seats) if seat.person != person]
    line = t(
        "waiting-table-soon" if now + skew >= timer.reminder_at(table.pace) else "waiting-table",
        table=table_name(t, table.id),
        others=t.listed(others),
        time=t.when(timer.ends - skew, now),
    )
    return Markup(" ").join([line, t("waiting-nudged")]) if timer.nudged else line
