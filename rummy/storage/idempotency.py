"""Idempotency keys, for things that must happen once however often they are asked for."""

from sqlalchemy import delete, select

from rummy.storage.schema import idempotency_keys
from rummy.storage.transaction import DAY, Transaction


def first_time(tx: Transaction, key: str, seconds: float = 2 * DAY) -> bool:
    """True once for each key, which is remembered for at least `seconds`."""
    return tx.insert_new(idempotency_keys, key=key, until=tx.now + seconds)


def prune(tx: Transaction) -> bool:
    return tx.delete_some(idempotency_keys, idempotency_keys.c.until < tx.now)


def forget(tx: Transaction, prefix: str) -> None:
    tx(delete(idempotency_keys).where(idempotency_keys.c.key.startswith(prefix)))


def is_remembered(tx: Transaction, key: str) -> bool:
    keys = idempotency_keys.c
    return tx(select(keys.key).where(keys.key == key, keys.until > tx.now)).first() is not None


def renew(tx: Transaction, key: str, seconds: float) -> None:
    tx(delete(idempotency_keys).filter_by(key=key))
    first_time(tx, key, seconds)
