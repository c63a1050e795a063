"""Single named values that all workers share."""

from sqlalchemy import bindparam, select, update

from rummy.storage.schema import key_values
from rummy.storage.transaction import Transaction

_READ = select(key_values.c.value).where(key_values.c.name == bindparam("name"))


def read(tx: Transaction, name: str) -> str | None:
    return tx(_READ, name=name).scalar()


def write(tx: Transaction, name: str, value: str) -> None:
    if not tx(update(key_values).filter_by(name=name).values(value=value)).rowcount:
        tx.insert_new(key_values, name=name, value=value)


def set_default(tx: Transaction, name: str, default: str) -> str:
    """The stored value, which becomes `default` if there was none."""
    tx.insert_new(key_values, name=name, value=default)
    return read(tx, name) or default
