"""Queries on outbox messages: what must be said once, and has not been sent yet."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import bindparam, case, delete, func, insert, select

from handlers.outbox.destinations import is_owned_by
from handlers.outbox.payloads import FORMATS, KINDS, Payload, Reply, Retirement
from handlers.screens.prompts import Prompt
from handlers.storage.schema import outbox_messages as outbox
from handlers.telegram.addresses import Address, parse_address
from rummy.storage.transaction import Transaction
from rummy.tables.public import Room


@dataclass(frozen=True)
class OutboxMessage:
    id: int
    address: Address
    table_id: int | None
    room: Room | None
    kind: str
    data: str
    file: bytes | None
    loud: bool

    def holds(self, *kinds: type[Payload]) -> bool:
        return any(self.kind == KINDS[each] for each in kinds)

    def payload(self) -> Payload:
        payload: Payload = FORMATS[self.kind].loads(self.data)
        return payload


_HERE = outbox.c.address == bindparam("key")
_PRIORITY = case({KINDS[Prompt]: 1, KINDS[Retirement]: 2}, value=outbox.c.kind, else_=0)
"""Results and replies go first, then alerts, and then the tidying of old messages."""
_WAITING = select(outbox).where(_HERE).order_by(_PRIORITY, outbox.c.id)
_FIRST = _WAITING.limit(1)
_COUNT_REPLIES = select(func.count()).where(_HERE, outbox.c.kind == KINDS[Reply])
_ADD = insert(outbox)
_REMOVE = delete(outbox).where(outbox.c.id == bindparam("id"))


def add(
    tx: Transaction,
    to: Address,
    payload: Payload,
    table_id: int | None,
    room: Room | None,
    file: bytes | None,
    loud: bool,
) -> None:
    kind = KINDS[type(payload)]
    where = {"address": to.key, "table_id": table_id, "room": room and f"{room.kind} {room.id}"}
    tx(_ADD, **where, kind=kind, data=FORMATS[kind].dumps(payload), file=file, loud=loud)


def waiting(tx: Transaction, at: Address, *, first_only: bool = False) -> list[OutboxMessage]:
    """In the order in which they will be sent."""
    return [_unpack(row) for row in tx(_FIRST if first_only else _WAITING, key=at.key)]


def holding(tx: Transaction, *kinds: type[Payload]) -> list[OutboxMessage]:
    """The unsent messages of these kinds, at every address."""
    query = select(outbox).where(outbox.c.kind.in_([KINDS[each] for each in kinds]))
    return [_unpack(row) for row in tx(query)]


def _unpack(row: Any) -> OutboxMessage:
    kind, _, id = (row.room or "").partition(" ")
    room = Room(kind, int(id)) if kind else None
    content = (row.kind, row.data, row.file, row.loud)
    return OutboxMessage(row.id, parse_address(row.address), row.table_id, room, *content)


def count_replies(tx: Transaction, at: Address) -> int:
    return int(tx(_COUNT_REPLIES, key=at.key).scalar_one())


def remove(tx: Transaction, message: OutboxMessage) -> None:
    tx(_REMOVE, id=message.id)


def erase(tx: Transaction, person: int) -> None:
    tx(delete(outbox).where(is_owned_by(outbox.c.address, person)))
