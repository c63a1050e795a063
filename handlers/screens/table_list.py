"""One table in a person's list of tables: a few lines in words, and a button that opens it."""

from markupsafe import Markup

from handlers.i18n.translator import lines, plain
from handlers.screens.context import ScreenContext, seat_name, table_name
from handlers.screens.page import button
from handlers.telegram.outgoing import Button
from rummy.tables.public import SeatStatus


def entry(context: ScreenContext, seat: int, group: str) -> Markup:
    """`group` is the name of the table's group, or empty where that goes without saying."""
    t, table = context.translator, context.table
    names = [seat_name(t, table, at) for at in range(len(table.seats))]
    if table.match:
        names[seat] = t("you")
        scores = [
            t("total", name=n, total=x) for n, x in zip(names, table.match.totals, strict=True)
        ]
        who = t("games-score", scores=t.listed(scores))
    else:
        who = t("games-seated", names=t.listed(names))
    where = t("games-in-cup" if table.cup else "games-in-group", group=t.name(group))
    return lines(context.heading(), where if group or table.cup else None, who, _now(context, seat))


def opener(context: ScreenContext, seat: int) -> Button:
    t, table, state = context.translator, context.table, _state(context, seat)
    name = table_name(t, table.id) if context.is_named else plain(context.heading())
    action = "table" if state == "lobby" and context.ephemeral else "hand"
    text = t.plain("games-entry", name=name, state=state)
    return button(text, action, table.id, style="primary" if state == "yours" else None)


def _state(context: ScreenContext, seat: int) -> str:
    match = context.table.match
    if match is None:
        return "lobby"
    if context.table.seats[seat].status == SeatStatus.AWAY:
        return "away"
    return "result" if match.turn is None else "yours" if match.turn == seat else "theirs"


def _now(context: ScreenContext, seat: int) -> Markup:
    t, state = context.translator, _state(context, seat)
    if state not in ("yours", "theirs"):
        return t(f"games-{state}")
    name = seat_name(t, context.table, context.view.turn)
    if deadline := context.deadline():
        return t(f"games-{state}-timed", name=name, time=deadline)
    return t(f"games-{state}", name=name)
