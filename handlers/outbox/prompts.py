"""Notices and questions that stand in a chat. Each is deleted once it no longer applies."""

from collections.abc import Callable

from sqlalchemy import bindparam, delete, select

from handlers.outbox import screen_routing
from handlers.outbox.destinations import Destination
from handlers.outbox.payloads import NOTICE
from handlers.outbox.screens import SentMessage
from handlers.schema import prompts
from handlers.screens.notices import Notice
from rummy.storage.transaction import Transaction
from rummy.tables import repository
from rummy.tables.table import Table

_OF_TABLE = select(prompts).where(prompts.c.table_id == bindparam("table"))


def applies(notice: Notice, table: Table) -> bool:
    if notice.about == "hint":  # it is about one step, and only the match knows the step
        return table.turn is not None and notice.turn == (table.running.step,)
    return notice.applies(table)


def keep(tx: Transaction, table_id: int, at: Destination, message: int, notice: Notice) -> None:
    """Record a prompt that has just been sent, in place of the one that it follows."""
    # Under the table's lock, or a change could slip between the check and the new row.
    table = next(repository.load_all(tx, [table_id], lock=True), None)
    retire(tx, table_id, lambda old, where: where == at and notice.replaces(old))
    if table and applies(notice, table):
        data = NOTICE.dumps(notice)
        tx.insert_new(prompts, table_id=table_id, **at._asdict(), message=message, data=data)
    else:
        screen_routing.retire(tx, table_id, at, SentMessage(message), delete=True)


def retire(tx: Transaction, table_id: int, dead: Callable[[Notice, Destination], bool]) -> None:
    for row in tx(_OF_TABLE, table=table_id).all():
        if dead(NOTICE.loads(row.data), at := Destination(row.chat, row.receiver)):
            forget(tx, table_id=table_id, **at._asdict(), message=row.message)
            screen_routing.retire(tx, table_id, at, SentMessage(row.message), delete=True)


def forget(tx: Transaction, **where: int) -> None:
    tx(delete(prompts).filter_by(**where))
