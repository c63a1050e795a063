"""Telling people what they must not miss. An edit notifies nobody, so these are new messages."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from handlers.outbox.displays import Display, TableId
from handlers.outbox.payloads import Payload
from handlers.outbox.unit_of_work import UnitOfWork
from handlers.placement import screens
from handlers.screens.prompts import Prompt
from handlers.storage.profiles import Profile
from handlers.telegram.addresses import Address, Group, Private
from rummy.tables.config import RELAXED
from rummy.tables.events import SeatVacated
from rummy.tables.public import PublicTable


class Alert(NamedTuple):
    at: Address
    message: Prompt | SeatVacated | None
    """None sends the player's hand again instead."""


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
) -> list[Alert]:
    """Decide who is told, where and in what form. This is a pure function.

    `rummy.tables.timers` decides when a turn's alert and its reminder fall due.
    """
    if isinstance(news, SeatVacated):
        owner = table.seats[news.seat].person
        told = [person for person in table.people if person != owner or news.why == "taken"]
        theirs = [at for person in told for at in alert_addresses(table, display, person)]
        if owner and news.why == "taken" and profiles[owner].reachable:
            theirs.append(Private(owner))  # they may have left the group
        return [Alert(at, news) for at in dict.fromkeys([*chats_of(display, owner), *theirs])]
    if not news.is_alert:  # it is about this person, and for everyone else
        chats = chats_of(display, except_person=news.person)
        # A group sees a rematch's new lobby instead.
        return [Alert(at, news) for at in chats if at.owner or news.about != "rematch"]
    if profiles[news.person].muted and news.about != "private":
        return []
    # After a long wait the hand itself, sent again, is the most useful alert.
    resend = news.about == "turn" and table.pace >= RELAXED
    return [
        Alert(at, None if resend and isinstance(at, Private) else news)
        for at in alert_addresses(table, display, news.person)
    ]


def alert(uow: UnitOfWork, table: PublicTable, news: Prompt | SeatVacated) -> None:
    """Send what `alerts_for` decides."""
    subject = TableId(table.id)
    profiles = {person: uow.profile(person) for person in table.people}
    for at, message in alerts_for(news, table, uow.display(subject), profiles):
        if message:
            post(uow, table, [at], message, loud=isinstance(message, Prompt))
        else:
            screens.show(uow, subject, at).ring(uow.tx.now)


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
