"""Turn alerts and questions about a table. Each is deleted once it no longer applies."""

from dataclasses import dataclass
from typing import Literal

from handlers.i18n.translator import lines
from handlers.screens.context import ScreenContext, table_name
from handlers.screens.news import news
from handlers.screens.page import Page
from rummy.tables.config import RELAXED
from rummy.tables.events import SeatVacated
from rummy.tables.public import PublicTable, SeatStatus, TimerKind


@dataclass(frozen=True)
class Prompt:
    about: Literal[
        "turn",
        "reminder",
        "nudge",
        "missed",
        "private",
        "vote",
        "rematch",
        "resign",
        "end",
        "hint",
        "setup",
        "unreachable",
        "mentions",
    ]
    person: int
    """Who is alerted or asked; for a vote or a rematch, who proposed it."""
    turn: tuple[int, ...] = ()
    """The key of the turn that an alert is about. For a hint, the match's step."""

    @property
    def is_alert(self) -> bool:
        """Whether it calls one player to their hand."""
        return self.about in ("turn", "reminder", "nudge", "missed", "private")

    def applies(self, table: PublicTable) -> bool:
        if self.about in ("end", "setup"):
            return not table.closed
        if (index := table.seat_of(self.person)) is None:
            return False
        seat, timer = table.seats[index], table.timer
        if table.closed or seat.status == SeatStatus.RESIGNED:
            return self.about == "rematch"
        match self.about:
            case "turn" | "reminder":
                return bool(timer and timer.key == self.turn and timer.alerted_at)
            case "nudge":
                return bool(timer and timer.key == self.turn and not timer.stopped_until)
            case "missed":
                return bool(seat.missed) and seat.in_person
            case "unreachable":
                return bool(timer and timer.key == self.turn)
            case "vote":
                return seat.wants_end
        return bool(timer and timer.kind != TimerKind.START)

    def replaces(self, old: "Prompt") -> bool:
        alike = self.about == old.about or (self.is_alert and old.is_alert)
        return alike and self.person == old.person


def alert_page(context: ScreenContext, prompt: Prompt) -> Page:
    t, table = context.translator, context.table
    seat = table.seat_of(prompt.person)
    assert seat is not None
    line = t(
        f"alert-{prompt.about}",
        name=context.mention(seat) if prompt.is_alert else context.name(seat),
        table=table_name(t, table.id),
        time=context.deadline() or "—",
    )
    if prompt.about == "rematch":
        return Page(t.text(line), [[context.button("rematch", "again", style="success")]])
    if prompt.about == "unreachable":
        return Page(t.text(line))
    if prompt.about == "vote":
        waiting = [
            context.mention(index)
            for index, each in enumerate(table.seats)
            if each.person
            and each in context.match.contenders
            and not (each.wants_end or each.no_show)
        ]
        text = t.text(lines(line, t.listed(waiting) if context.public else None))
        answers = [[context.button("vote", "vote", 1)], [context.button("unvote", "vote", 0)]]
        return Page(text, [*answers, [context.my_hand()]])
    # At a slow pace, repeat the latest moves, since the player will have forgotten them.
    told = news(context, context.view.history)[1 - len(table.seats) :]
    story = lines(*told) if prompt.about == "turn" and table.pace >= RELAXED else None
    return Page(t.text(line, story), [[context.my_hand()]])


def vacated_page(context: ScreenContext, news: SeatVacated) -> Page:
    """This message stays, so it tells what happened and not how things stand."""
    t, is_taken = context.translator, news.why == "taken"
    name = context.mention(news.seat) if is_taken else context.name(news.seat)
    key = "vacated-yours" if is_taken and news.seat == context.seat else f"vacated-{news.why}"
    return Page(t.text(t(key, name=name, table=table_name(t, context.table.id))))
