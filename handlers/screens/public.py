"""The table as the whole group sees it."""

from functools import partial

from markupsafe import Markup

from handlers.i18n.translator import lines
from handlers.screens import captions, holidays
from handlers.screens.context import ScreenContext, page_id, table_name
from handlers.screens.news import news
from handlers.screens.page import Page
from render import table_picture
from rummy.tables.public import SeatStatus


def table_page(context: ScreenContext) -> Page:
    t, view = context.translator, context.view
    now = lines(
        absences(context), holidays.on_holiday(context), votes(context), whose_turn(context)
    )
    told = news(context, view.history)
    if context.pictures:
        text = t.text(lines(table_name(t, context.table.id), *told, now))
    else:
        text = captions.caption(t, captions.in_words(context), told, now)
    in_private = [context.private_hand()] if context.public or context.ephemeral else []
    keyboard = [
        [context.my_hand()],
        [*in_private, context.button("discards", "pile"), context.rules()],
    ]
    return Page(text, keyboard, partial(table_picture, view, context.look), page_id(context.table))


def whose_turn(context: ScreenContext) -> Markup:
    t, name = context.translator, context.name(context.view.turn)
    if context.match.asleep and not context.match.computer_to_move:
        return t("asleep")
    # An ephemeral hand leaves out the others' deadlines, which would take edits to keep true.
    if not context.ephemeral and (left := context.deadline()):
        return t("turn-of-timed", name=name, time=left)
    return t("turn-of", name=name)


def absences(context: ScreenContext) -> Markup | None:
    """The other people whose seats a computer plays. A page in words marks them in its totals."""
    t, seats = context.translator, enumerate(context.table.seats)
    gone = [at for at, seat in seats if seat.status != SeatStatus.HERE and at != context.seat]
    return t.listed(map(context.label, gone)) if context.pictures else None


def votes(context: ScreenContext) -> Markup | None:
    names = [context.name(i) for i, seat in enumerate(context.table.seats) if seat.wants_end]
    return context.translator("votes", names=context.translator.listed(names)) if names else None
