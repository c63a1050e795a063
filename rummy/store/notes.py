"""Notes: what must be said. They are written with the change that they announce."""

from dataclasses import dataclass
from enum import StrEnum, auto

from sqlalchemy import bindparam, delete, func, insert, select, update

from rummy.store import lanes
from rummy.store.lanes import Lane, in_lane
from rummy.store.schema import notes
from rummy.store.tx import Tx, to_json


class Say(StrEnum):
    RESULT = auto()
    STANDINGS = auto()
    NOTICE = auto()
    REPLY = auto()
    """An answer to a command or to a press on a menu."""
    RETIRE = auto()
    """Take the buttons off a message that no longer shows a table, or delete it."""


@dataclass(frozen=True)
class Note:
    id: int
    lane: Lane
    topic: int | None
    table_id: int | None
    kind: Say
    data: str
    file: bytes | None


_TIDYING_LAST = notes.c.kind == Say.RETIRE.value
_FIRST = select(notes).where(in_lane(notes)).order_by(_TIDYING_LAST, notes.c.id).limit(1)
_ADD = insert(notes)
_REMOVE = delete(notes).where(notes.c.id == bindparam("id"))


def add(
    tx: Tx,
    lane: Lane,
    kind: Say,
    data: object = None,
    *,
    topic: int | None = None,
    table_id: int | None = None,
    file: bytes | None = None,
) -> None:
    values = {"kind": kind.value, "data": to_json(data), "file": file}
    tx(_ADD, **lane._asdict(), topic=topic, table_id=table_id, **values)
    lanes.poke(tx, lane)


def first(tx: Tx, lane: Lane) -> Note | None:
    if (row := tx(_FIRST, **lane.key).first()) is None:
        return None
    return Note(row.id, lane, row.topic, row.table_id, Say(row.kind), row.data, row.file)


def count(tx: Tx, lane: Lane, kind: Say) -> int:
    query = select(func.count()).where(in_lane(notes), notes.c.kind == kind.value)
    return int(tx(query, **lane.key).scalar_one())


def remove(tx: Tx, note: Note) -> None:
    tx(_REMOVE, id=note.id)


def forward(tx: Tx, table_id: int, lane: Lane, to: list[Lane]) -> None:
    """Send a table's waiting results to other lanes instead, and drop its other notes."""
    waiting = in_lane(notes) & (notes.c.table_id == table_id)
    kept = notes.c.kind.in_([Say.RESULT.value, Say.STANDINGS.value])
    for row in tx(select(notes).where(waiting, kept).order_by(notes.c.id), **lane.key).all():
        for other in to:
            tx(_ADD, **other._asdict(), table_id=table_id, kind=row.kind, data=row.data)
            lanes.poke(tx, other)
    tx(delete(notes).where(waiting), **lane.key)


def move_chat(tx: Tx, old: int, new: int) -> None:
    """Message ids do not carry over, so notes that may name old messages are dropped."""
    dated = notes.c.kind.in_([Say.RETIRE.value, Say.REPLY.value])
    tx(delete(notes).where(notes.c.chat == old, dated))
    tx(update(notes).where(notes.c.chat == old).values(chat=new))
    lanes.poke(tx, Lane(new))


def erase(tx: Tx, person: int) -> None:
    tx(delete(notes).where((notes.c.chat == person) | (notes.c.receiver == person)))
