"""Notes: what must be said. They are written with the change that they announce."""

from dataclasses import dataclass
from enum import StrEnum, auto

from sqlalchemy import bindparam, delete, func, insert, select, update

from handlers.outbox import destinations
from handlers.outbox.destinations import Destination, at_destination
from rummy.storage.schema import messages
from rummy.storage.transaction import Transaction, to_json


class MessageKind(StrEnum):
    RESULT = auto()
    STANDINGS = auto()
    NOTICE = auto()
    REPLY = auto()
    """An answer to a command or to a press on a menu."""
    RETIRE = auto()
    """Take the buttons off a message that no longer shows a table, or delete it."""


@dataclass(frozen=True)
class OutboxMessage:
    id: int
    destination: Destination
    topic: int | None
    table_id: int | None
    kind: MessageKind
    data: str
    file: bytes | None


_TIDYING_LAST = messages.c.kind == MessageKind.RETIRE.value
_FIRST = (
    select(messages).where(at_destination(messages)).order_by(_TIDYING_LAST, messages.c.id).limit(1)
)
_ADD = insert(messages)
_REMOVE = delete(messages).where(messages.c.id == bindparam("id"))


def add(
    tx: Transaction,
    destination: Destination,
    kind: MessageKind,
    data: object = None,
    *,
    topic: int | None = None,
    table_id: int | None = None,
    file: bytes | None = None,
) -> None:
    values = {"kind": kind.value, "data": to_json(data), "file": file}
    tx(_ADD, **destination._asdict(), topic=topic, table_id=table_id, **values)
    destinations.schedule(tx, destination)


def first(tx: Transaction, destination: Destination) -> OutboxMessage | None:
    if (row := tx(_FIRST, **destination.key).first()) is None:
        return None
    return OutboxMessage(
        row.id, destination, row.topic, row.table_id, MessageKind(row.kind), row.data, row.file
    )


def count(tx: Transaction, destination: Destination, kind: MessageKind) -> int:
    query = select(func.count()).where(at_destination(messages), messages.c.kind == kind.value)
    return int(tx(query, **destination.key).scalar_one())


def remove(tx: Transaction, note: OutboxMessage) -> None:
    tx(_REMOVE, id=note.id)


def forward(
    tx: Transaction, table_id: int, destination: Destination, to: list[Destination]
) -> None:
    """Send a table's waiting results to other lanes instead, and drop its other notes."""
    waiting = at_destination(messages) & (messages.c.table_id == table_id)
    kept = messages.c.kind.in_([MessageKind.RESULT.value, MessageKind.STANDINGS.value])
    for row in tx(
        select(messages).where(waiting, kept).order_by(messages.c.id), **destination.key
    ).all():
        for other in to:
            tx(_ADD, **other._asdict(), table_id=table_id, kind=row.kind, data=row.data)
            destinations.schedule(tx, other)
    tx(delete(messages).where(waiting), **destination.key)


def move_chat(tx: Transaction, old: int, new: int) -> None:
    """Message ids do not carry over, so notes that may name old messages are dropped."""
    dated = messages.c.kind.in_([MessageKind.RETIRE.value, MessageKind.REPLY.value])
    tx(delete(messages).where(messages.c.chat == old, dated))
    tx(update(messages).where(messages.c.chat == old).values(chat=new))
    destinations.schedule(tx, Destination(new))


def erase(tx: Transaction, person: int) -> None:
    tx(delete(messages).where((messages.c.chat == person) | (messages.c.receiver == person)))
