"""Small things that the whole bot remembers."""

from sqlalchemy import bindparam, delete, select, update

from rummy.storage.schema import facts, seen
from rummy.storage.transaction import Transaction

DAY = 86_400

_READ = select(facts.c.value).where(facts.c.name == bindparam("name"))


def read(tx: Transaction, name: str) -> str | None:
    return tx(_READ, name=name).scalar()


def write(tx: Transaction, name: str, value: str) -> None:
    if not tx(update(facts).where(facts.c.name == name).values(value=value)).rowcount:
        tx.insert_new(facts, name=name, value=value)


def settle(tx: Transaction, name: str, proposal: str) -> str:
    """The stored value, which is `proposal` if there was none."""
    tx.insert_new(facts, name=name, value=proposal)
    return read(tx, name) or proposal


def first_time(tx: Transaction, key: str, seconds: float = 2 * DAY) -> bool:
    """True once for each key, which is remembered for at least `seconds`.

    The default outlasts Telegram's redelivery (a day), but not its reuse of update ids (a week).
    """
    return tx.insert_new(seen, key=key, until=tx.now + seconds)


def prune(tx: Transaction) -> None:
    tx(delete(seen).where(seen.c.until < tx.now))
