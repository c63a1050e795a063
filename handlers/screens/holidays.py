"""The page on which a person takes a holiday, and what the others at their tables see of it."""

from markupsafe import Markup

from handlers.i18n.translator import Translator, lines
from handlers.screens.buttons import close_button
from handlers.screens.context import ScreenContext
from handlers.screens.page import Page, button
from handlers.telegram.outgoing import Button, Keyboard
from rummy.tables.days import day_of
from rummy.tables.holidays import ALLOWANCE, LENGTHS, PERIOD


def holiday_button(t: Translator) -> Button:
    return button(t.plain("button-holiday"), "holidays")


def offer_page(t: Translator, longest: int) -> Page:
    lengths = [button(t.plain("days", n=n), "holiday", n) for n in LENGTHS if n <= longest]
    allowance = lines(
        t("holiday-allowance", allowance=ALLOWANCE, period=PERIOD),
        t("holiday-left", n=longest) if lengths else t("holiday-spent"),
    )
    close = [close_button(t)]
    return Page(t.text(t("holiday"), allowance), [lengths, close] if lengths else [close])


def on_holiday_page(t: Translator, ends: float, now: float) -> Page:
    text = t("holiday-taken", date=t.date(day_of(ends)), time=t.when(ends, now))
    end = button(t.plain("button-end-holiday"), "end-holiday")
    # One row, so that a double tap on a length, which was in the row above, ends nothing.
    return Page(t.text(text), [[end, close_button(t)]])


def on_holiday(context: ScreenContext) -> Markup:
    """A line for each player at the table who is on holiday."""
    t = context.translator
    return lines(
        *(
            t(
                "on-holiday-you" if index == context.seat else "on-holiday",
                name=context.name(index),
                date=t.date(day_of(seat.holiday_until - context.skew)),
            )
            for index, seat in enumerate(context.table.seats)
            if seat.holiday_until
        )
    )


def under_more(context: ScreenContext) -> Keyboard:
    """Nudge and Holiday, at a slow table."""
    table = context.table
    nudge = [context.button("nudge", "nudge")] if table.may_nudge(context.seat) else []
    holiday = [holiday_button(context.translator)] if table.is_slow and not table.cup else []
    return [[*nudge, *holiday]] if nudge or holiday else []
