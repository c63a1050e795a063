"""Telling people what they must not miss. An edit notifies nobody, so these are new messages."""

from collections.abc import Iterable

from handlers.outbox.displays import Display, TableId
from handlers.outbox.payloads import Payload
from handlers.outbox.unit_of_work import UnitOfWork
from handlers.placement import screens
from handlers.screens.prompts import Prompt
from handlers.telegram.addresses import Address, Group, Private
from rummy.tables.config import RELAXED
from rummy.tables.public import PublicTable


def alert_addresses(table: PublicTable, display: Display, person: int) -> list[Address]:
    """The chats in which a new message reaches this player."""
    location = screens.location_of(display, person)
    found: list[Address] = [Private(person)] if location.in_private else []
    if location.alerted_in_group and table.group and not display.group_closed:
        found.append(Group(table.group))
    return found


def alert(uow: UnitOfWork, table: PublicTable, prompt: Prompt) -> None:
    """Alert one player where they play, unless they have muted that."""
    if prompt.about != "private" and uow.profile(prompt.person).muted:
        return
    for at in alert_addresses(table, uow.display(TableId(table.id)), prompt.person):
        if prompt.about == "turn" and table.pace >= RELAXED and isinstance(at, Private):
            # After a long wait the hand itself, sent again, is the most useful alert.
            screens.show(uow, TableId(table.id), at)
        else:
            post(uow, table, [at], prompt)


def chats_of(display: Display, except_person: int | None = None) -> list[Address]:
    """The chats that show the table and can be sent a new message."""
    addresses = (screen.address for screen in display.screens)
    chats = (at for at in addresses if isinstance(at, Private | Group))
    return [at for at in chats if except_person is None or at.owner != except_person]


def post(uow: UnitOfWork, table: PublicTable, where: Iterable[Address], payload: Payload) -> None:
    for at in where:
        uow.post(at, payload, table.id, table.room if isinstance(at, Group) else None)
