"""Choosing quiet hours. People pick what their clock says, so they need no time zone's name."""

from handlers.i18n.translator import Translator
from handlers.screens.buttons import close_button
from handlers.screens.page import Page, button, option, rows
from handlers.telegram.outgoing import Button
from rummy.tables.quiet_hours import QuietHours

_MINUTES_A_DAY = 24 * 60
_HALF_HOUR_ZONES = (-3.5, -2.5, 3.5, 4.5, 5.5, 6.5, 9.5, 10.5)
UTC_OFFSETS = [int(hours * 60) % _MINUTES_A_DAY for hours in (*range(24), *_HALF_HOUR_ZONES)]
SPANS = {"usual": (22, 8), "early": (21, 7), "late": (0, 10), "none": (0, 0)}


def quiet_button(t: Translator, quiet: QuietHours | None, *, in_place: bool) -> Button:
    """From an alert, the page opens in a new message, so that the alert stays."""
    is_on = quiet and quiet.start != quiet.end
    hours = _span(t, quiet.start, quiet.end) if quiet and is_on else ""
    label = t.plain("button-quiet-set" if is_on else "button-quiet", hours=hours)
    return button(label, "quiet", int(in_place))


def clock_page(t: Translator, now: float, span: str) -> Page:
    """`span` is the key in `SPANS` that a tap on a time will set."""
    offsets = sorted(UTC_OFFSETS, key=lambda offset: _minute(now, offset))
    times = [button(_clock(t, _minute(now, each)), "quiet-set", each, span) for each in offsets]
    close = close_button(t)
    return Page(t.text(t("quiet-ask")), [*rows(times, 4), [close]])


def hours_page(t: Translator, quiet: QuietHours, now: float) -> Page:
    chosen = (quiet.start, quiet.end)
    options = [
        option(_span(t, *hours), hours == chosen, "quiet-set", quiet.utc_offset, name)
        for name, hours in SPANS.items()
    ]
    is_on = quiet.start != quiet.end
    text = t.text(
        t("quiet-on", hours=_span(t, *chosen)) if is_on else t("quiet-off"),
        t("quiet-clock", time=_clock(t, _minute(now, quiet.utc_offset))),
    )
    span = next((name for name, hours in SPANS.items() if hours == chosen), "usual")
    last = [
        button(t.plain("button-quiet-clock"), "quiet-clock", span),
        button(t.plain("button-done"), "close"),
    ]
    return Page(text, [*rows(options, 2), last])


def _minute(now: float, utc_offset: int) -> int:
    return (int(now // 60) + utc_offset) % _MINUTES_A_DAY


def _clock(t: Translator, minute: int) -> str:
    return ":".join(t.number(part).rjust(2, t.number(0)) for part in divmod(minute, 60))


def _span(t: Translator, start: int, end: int) -> str:
    if start == end:
        return t.plain("quiet-none")
    return str(t("quiet-span", start=_clock(t, start * 60), end=_clock(t, end * 60)))
