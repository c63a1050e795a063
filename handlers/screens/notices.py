"""Messages that call a player to the table. An edit notifies nobody, so these are new ones."""

from dataclasses import dataclass
from typing import Literal

from markupsafe import Markup

from handlers.i18n.translator import lines
from handlers.screens import captions
from handlers.screens.context import ScreenContext
from handlers.screens.page import Page


@dataclass(frozen=True)
class Notice:
    about: Literal["turn", "reminder", "missed", "private"]
    person: int
    turn: tuple[int, ...] = ()
    """The turn that it is about, if one. It is dropped once that has passed."""


def notice_page(context: ScreenContext, notice: Notice) -> Page | None:
    """None if it has been overtaken."""
    t, table = context.translator, context.table
    seat = table.seat_of(notice.person)
    if seat is None or table.closed or (notice.turn and notice.turn != context.match.turn_key):
        return None
    if notice.about == "missed" and not table.seats[seat].missed:
        return None
    name = context.name(seat)
    if context.public:
        name = Markup('<a href="tg://user?id={}">{}</a>').format(notice.person, name)
    told = captions.since_last_turn(context, context.view)[1 - len(table.seats) :]
    text = t.text(
        t(f"notice-{notice.about}", name=name, time=context.time_left() or "—"),
        lines(*told) if notice.about == "turn" else None,
    )
    return Page(text, [[context.my_hand(), context.button("mute", "mute")]])
