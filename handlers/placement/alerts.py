"""Telling people what they must not miss. An edit notifies nobody, so these are new messages.

A message makes a sound only if it asks someone to act, and wakes nobody who would hear it.
"""

from collections.abc import Iterable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from handlers.outbox.displays import Display, TableId
from handlers.outbox.payloads import Payload
from handlers.outbox.unit_of_work import UnitOfWork
from handlers.placement import screens, waiting
from handlers.screens.prompts import Prompt
from handlers.storage.profiles import Profile
from handlers.telegram.addresses import Address, Group, Private, chat_of
from rummy.storage import tables
from rummy.tables.config import RELAXED
from rummy.tables.events import SeatVacated
from rummy.tables.public import PublicTable


class Resend(Enum):
    """A screen that is sent again at the bottom of the private chat, in place of a message."""

    HAND = auto()
    WAITING = auto()
    """The person's one alert for all their slow tables."""


class Alert(NamedTuple):
    at: Address
    message: Prompt | SeatVacated | Resend
    loud: bool


def alert_addresses(table: PublicTable, display: Display, person: int) -> list[Address]:
    """The chats in which a new message reaches this player."""
    location = screens.location_of(display, person)
    found: list[Address] = [Private(person)] if location.in_private else []
    if location.alerted_in_group and table.group and not display.group_closed:
        found.append(Group(table.group))
    return found


def alerts_for(
    news: Prompt | SeatVacated,
    table: PublicTable,
    display: Display,
    profiles: Mapping[int, Profile],
    now: float,
) -> list[Alert]:
    """Decide who is told, where, in what form and how loudly. This is a pure function.

    `profiles` has the table's people, and anyone else who is known to be in its group.
    `rummy.tables.timers` decides when a turn's alert and its reminder fall due.
    """

    def is_loud(at: Address) -> bool:
        if at.owner and profiles[at.owner].muted:
            return False
        hearers = [profiles[at.owner]] if at.owner else profiles.values()
        return _asks_to_act(news, table, at) and not any(each.is_quiet(now) for each in hearers)

    addresses = dict.fromkeys(_addresses(news, table, display, profiles))
    return [Alert(at, _form(news, table, at), is_loud(at)) for at in addresses]


def _addresses(
    news: Prompt | SeatVacated,
    table: PublicTable,
    display: Display,
    profiles: Mapping[int, Profile],
) -> list[Address]:
    def reaching(*people: int) -> list[Address]:
        """At a slow pace the group is used only for someone who has no private chat."""
        found: list[Address] = []
        for person in people:
            in_private = table.is_slow and profiles[person].reachable
            found += [Private(person)] if in_private else alert_addresses(table, display, person)
        return found

    about = table.seats[news.seat].person if isinstance(news, SeatVacated) else news.person
    others = reaching(*(person for person in table.people if person != about))
    watching = [] if table.is_slow else chats_of(display, except_person=about)
    if isinstance(news, SeatVacated):
        if about and news.why == "taken":
            others += reaching(about)
            if profiles[about].reachable:
                others.append(Private(about))  # they may have left the group
        return [*watching, *others]
    if not news.is_alert:  # it is about this person, and for everyone else
        # A group sees a rematch's new lobby instead.
        chats = others if table.is_slow else watching
        return [at for at in chats if at.owner or news.about != "rematch"]
    return [] if profiles[news.person].muted and news.about != "private" else reaching(news.person)


def _form(
    news: Prompt | SeatVacated, table: PublicTable, at: Address
) -> Prompt | SeatVacated | Resend:
    if isinstance(news, Prompt) and isinstance(at, Private):
        if table.is_slow and news.about in ("turn", "reminder", "nudge"):
            return Resend.WAITING
        if table.pace == RELAXED and news.about == "turn":
            return Resend.HAND  # after a long wait, the hand itself is the most useful alert
    return news


def _asks_to_act(news: Prompt | SeatVacated, table: PublicTable, at: Address) -> bool:
    if isinstance(news, SeatVacated):  # someone who has lost their seat can take it back
        owner = table.seats[news.seat].person
        return news.why == "taken" and owner is not None and at.owner == owner
    return news.is_alert or news.about in ("vote", "rematch")


def alert(uow: UnitOfWork, table: PublicTable, news: Prompt | SeatVacated) -> None:
    """Send what `alerts_for` decides."""
    tx, subject = uow.tx, TableId(table.id)
    members = tables.people_in_group(tx, table.group) if table.group else []
    profiles = {person: uow.profile(person) for person in (*table.people, *members)}
    for at, message, loud in alerts_for(news, table, uow.display(subject), profiles, tx.wall):
        if not isinstance(message, Resend):
            post(uow, table, [at], message, loud=loud)
        elif message == Resend.HAND:
            screens.show(uow, subject, at, loud=loud)
        else:
            urgent = isinstance(news, Prompt) and news.about != "turn"
            waiting.send(uow, chat_of(at), loud=loud, urgent=urgent)


def chats_of(display: Display, except_person: int | None = None) -> list[Address]:
    """The chats that show the table and can be sent a new message."""
    addresses = (screen.address for screen in display.screens)
    chats = (at for at in addresses if isinstance(at, Private | Group))
    return [at for at in chats if except_person is None or at.owner != except_person]


def post(
    uow: UnitOfWork,
    table: PublicTable,
    where: Iterable[Address],
    payload: Payload,
    *,
    loud: bool = False,
) -> None:
    for at in where:
        uow.post(at, payload, table.id, table.room if isinstance(at, Group) else None, loud=loud)
