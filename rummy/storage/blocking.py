"""People whom the operator has blocked. A block stays even if the person is erased."""

from sqlalchemy import ColumnElement, delete, select

from rummy.storage.schema import blocked
from rummy.storage.transaction import Transaction


def block(tx: Transaction, person: int) -> None:
    tx.insert_new(blocked, person=person)


def unblock(tx: Transaction, person: int) -> None:
    tx(delete(blocked).filter_by(person=person))


def everyone(tx: Transaction) -> list[int]:
    return list(tx(select(blocked.c.person).order_by("person")).scalars())


def is_blocked(tx: Transaction, person: int) -> bool:
    return tx(select(blocked).filter_by(person=person)).first() is not None


def in_good_standing(person: ColumnElement[int]) -> ColumnElement[bool]:
    """The SQL condition that leaves blocked people out of a ranking."""
    return person.not_in(select(blocked.c.person))
