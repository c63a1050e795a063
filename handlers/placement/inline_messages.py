"""Which table each inline message shows."""

from sqlalchemy import delete, insert, select, update

from handlers.outbox import outages
from handlers.outbox.displays import Display, SentMessage, TableId
from handlers.outbox.unit_of_work import UnitOfWork
from handlers.placement import screens
from handlers.storage.schema import inline_messages
from handlers.telegram.addresses import Inline

_THE_MESSAGE = SentMessage(0)
"""An inline address is itself the one message there, so that message needs no id."""


def table_at(uow: UnitOfWork, at: Inline) -> int | None:
    """This locks the message, so that two first presses on it open only one table."""
    uow.tx.advisory_lock(at.key)
    return uow.tx(select(inline_messages.c.table_id).filter_by(message_id=at.message_id)).scalar()


def tie(uow: UnitOfWork, at: Inline, table_id: int, language: str) -> None:
    uow.tx(insert(inline_messages), message_id=at.message_id, table_id=table_id, language=language)
    screens.show(uow, TableId(table_id), at, _THE_MESSAGE)


def move(uow: UnitOfWork, old: Display, new: int) -> None:
    """The messages go on to a rematch, or back to the last result if it is never dealt."""
    for at in _addresses(old):
        screens.remove(old, at)
        uow.tx(update(inline_messages).filter_by(message_id=at.message_id).values(table_id=new))
        screens.show(uow, TableId(new), at, _THE_MESSAGE)


def may_have_guests(display: Display) -> bool:
    return bool(_addresses(display))


def forget(uow: UnitOfWork, display: Display) -> None:
    """An inline message's id can reveal whose chat it is in, so it is erased with its table."""
    for at in _addresses(display):
        uow.tx(delete(inline_messages).filter_by(message_id=at.message_id))
        uow.discard(at)
        outages.remove(uow.tx, at)


def _addresses(display: Display) -> list[Inline]:
    return [each.address for each in display.screens if isinstance(each.address, Inline)]
