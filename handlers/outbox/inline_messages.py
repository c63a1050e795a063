"""Inline messages, and which table each one shows."""

from sqlalchemy import delete, insert, select

from handlers import profiles
from handlers.outbox import screen_routing, screens
from handlers.outbox.destinations import INLINE, Destination
from handlers.schema import inline_messages
from handlers.schema import screens as screen_rows
from rummy.storage.transaction import Transaction


def destination(tx: Transaction, inline_message_id: str) -> Destination:
    """Presses on one message take turns from here on, so two first presses open one table."""
    tx.advisory_lock(f"inline/{inline_message_id}")
    row = {"inline_message_id": inline_message_id}
    id = tx(select(inline_messages.c.id).filter_by(**row)).scalar()
    new = insert(inline_messages).returning(inline_messages.c.id)
    return Destination(INLINE - (id or tx(new, **row).scalar_one()))


def message_id(tx: Transaction, at: Destination) -> str:
    found = select(inline_messages.c.inline_message_id).filter_by(id=INLINE - at.chat)
    return str(tx(found).scalar_one())


def table_at(tx: Transaction, at: Destination) -> int | None:
    return tx(select(screen_rows.c.table_id).filter_by(chat=at.chat)).scalar()


def forget(tx: Transaction, table_id: int) -> None:
    """The table is erased, and Telegram's id for a message can tell whose chat it is in."""
    for at in (screen.destination for screen in screens.of_table(tx, table_id)):
        if at.is_inline:
            tx(delete(inline_messages).filter_by(id=INLINE - at.chat))
            profiles.erase(tx, at.chat)


def follow_rematch(tx: Transaction, old: int, new: int) -> None:
    for screen in screens.of_table(tx, old):
        if screen.destination.is_inline:
            screens.remove(tx, table_id=old, chat=screen.destination.chat)
            screen_routing.show(tx, new, screen.destination)
