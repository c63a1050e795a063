"""Outbox messages: what must be said. Each is written with the change that it announces."""

from dataclasses import dataclass

from sqlalchemy import bindparam, case, delete, func, insert, select, update

from handlers.outbox import destinations
from handlers.outbox.destinations import Destination, at_destination
from handlers.outbox.payloads import FORMATS, KINDS, Payload, Reply, Retirement, Standings
from handlers.schema import outbox_messages as outbox
from handlers.screens.notices import Notice
from rummy.storage.transaction import Transaction
from rummy.tables.events import RoundEnded


@dataclass(frozen=True)
class OutboxMessage:
    id: int
    destination: Destination
    topic: int | None
    table_id: int | None
    kind: str
    data: str
    file: bytes | None

    def holds(self, *kinds: type[Payload]) -> bool:
        return any(self.kind == KINDS[each] for each in kinds)

    def payload(self) -> Payload:
        payload: Payload = FORMATS[self.kind].loads(self.data)
        return payload


_HERE = at_destination(outbox)
_PRIORITY = case({KINDS[Notice]: 1, KINDS[Retirement]: 2}, value=outbox.c.kind, else_=0)
"""Results and replies go first, and tidying last."""
_FIRST = select(outbox).where(_HERE).order_by(_PRIORITY, outbox.c.id).limit(1)
_ADD = insert(outbox)
_REMOVE = delete(outbox).where(outbox.c.id == bindparam("id"))


def add(
    tx: Transaction,
    to: Destination,
    payload: Payload,
    *,
    topic: int | None = None,
    table_id: int | None = None,
    file: bytes | None = None,
) -> None:
    kind = KINDS[type(payload)]
    values = {"kind": kind, "data": FORMATS[kind].dumps(payload), "file": file}
    tx(_ADD, **to._asdict(), topic=topic, table_id=table_id, **values)
    destinations.schedule(tx, to)


def first(tx: Transaction, at: Destination) -> OutboxMessage | None:
    if (row := tx(_FIRST, **at.key).first()) is None:
        return None
    return OutboxMessage(row.id, at, row.topic, row.table_id, row.kind, row.data, row.file)


def count_replies(tx: Transaction, at: Destination) -> int:
    query = select(func.count()).where(_HERE, outbox.c.kind == KINDS[Reply])
    return int(tx(query, **at.key).scalar_one())


def remove(tx: Transaction, message: OutboxMessage) -> None:
    tx(_REMOVE, id=message.id)


def make_public(tx: Transaction, message: OutboxMessage) -> None:
    """A reply that cannot be ephemeral goes to the whole group instead."""
    tx(update(outbox).filter_by(id=message.id).values(receiver=0))
    destinations.schedule(tx, Destination(message.destination.chat))


def forward(tx: Transaction, table_id: int, away_from: Destination, to: list[Destination]) -> None:
    """Send a table's waiting results elsewhere instead, and drop its other messages."""
    waiting = _HERE & (outbox.c.table_id == table_id)
    kept = outbox.c.kind.in_([KINDS[RoundEnded], KINDS[Standings]])
    for row in tx(select(outbox).where(waiting, kept).order_by(outbox.c.id), **away_from.key).all():
        for other in to:
            tx(_ADD, **other._asdict(), table_id=table_id, kind=row.kind, data=row.data)
            destinations.schedule(tx, other)
    tx(delete(outbox).where(waiting), **away_from.key)


def move_chat(tx: Transaction, old: int, new: int) -> None:
    """Message ids do not carry over, so whatever may name an old message is dropped."""
    dated = outbox.c.kind.in_([KINDS[Retirement], KINDS[Reply]])
    tx(delete(outbox).where(outbox.c.chat == old, dated))
    tx(update(outbox).where(outbox.c.chat == old).values(chat=new))
    destinations.schedule(tx, Destination(new))


def erase(tx: Transaction, person: int) -> None:
    tx(delete(outbox).where((outbox.c.chat == person) | (outbox.c.receiver == person)))
