"""The background reviews of finished matches: those that wait, and what the others found."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import delete, func, insert, select, update

from rummy.storage.schema import mistakes, reviews
from rummy.storage.transaction import Transaction

REVIEWING = "reviewing"
"""The signal that a match has been queued for review."""


class ReviewKey(NamedTuple):
    table_id: int
    person: int


class StoredMistake(NamedTuple):
    """It is always of a table that has closed, is still stored, and is no sealed daily deal."""

    table_id: int
    person: int
    step: int
    """The `Match.step` before the move that the person chose."""
    kind: str
    loss: float
    """As in `coaching.Mistake`."""


class Accuracy(NamedTuple):
    table_id: int
    ended: float
    percent: int


def queue(tx: Transaction, table_id: int, person: int, game: str, due_at: float) -> None:
    tx.insert_new(reviews, table_id=table_id, person=person, game=game, ended=tx.now, due_at=due_at)
    tx.signals.append((REVIEWING, table_id))


def claim(tx: Transaction, lease: float) -> ReviewKey | None:
    """The review that fell due last, so that a match just played does not wait for a backlog.

    It falls due again unless it is finished within `lease`.
    """
    rows = reviews.c
    due = select(rows.table_id, rows.person).where(rows.due_at <= tx.now)
    row = tx(due.order_by(rows.due_at.desc()).limit(1).with_for_update(skip_locked=True)).first()
    if row is None:
        return None
    postpone(tx, key := ReviewKey(*row), tx.now + lease)
    return key


def postpone(tx: Transaction, key: ReviewKey, due_at: float) -> None:
    _update_waiting(tx, key, due_at=due_at)


def finish(
    tx: Transaction, key: ReviewKey, accuracy: int | None, found: Collection[StoredMistake] = ()
) -> None:
    """Nothing is stored if another worker was first, or the person or the table has been erased."""
    if _update_waiting(tx, key, due_at=None, accuracy=accuracy) and found:
        tx.connection.execute(insert(mistakes), [each._asdict() for each in found])


def skip(tx: Transaction, table_id: int) -> None:
    """Give up every review that waits for this table."""
    tx(update(reviews).filter_by(table_id=table_id).values(due_at=None))


def _update_waiting(tx: Transaction, key: ReviewKey, **values: float | None) -> bool:
    row = update(reviews).filter_by(**key._asdict()).where(reviews.c.due_at.is_not(None))
    return tx(row.values(values)).rowcount == 1


def accuracies(tx: Transaction, person: int, game: str, most: int) -> list[Accuracy]:
    """Those of the person's latest reviewed matches, oldest first."""
    rows = reviews.c
    query = select(rows.table_id, rows.ended, rows.accuracy).filter_by(person=person, game=game)
    latest = query.where(rows.accuracy.is_not(None)).order_by(rows.ended.desc()).limit(most)
    return [Accuracy(*row) for row in tx(latest)][::-1]


def costliest_kind(tx: Transaction, person: int, table_ids: Collection[int]) -> str | None:
    """The kind of mistake by which the person lost most at these tables."""
    rows = mistakes.c
    query = select(rows.kind).filter_by(person=person).where(rows.table_id.in_(table_ids))
    return tx(query.group_by(rows.kind).order_by(func.sum(rows.loss).desc(), rows.kind)).scalar()


def mistakes_of(tx: Transaction, person: int, most: int) -> list[StoredMistake]:
    """The person's mistakes, the newest table's first, and the costliest first within a table."""
    query = select(mistakes).filter_by(person=person).limit(most)
    newest = query.order_by(mistakes.c.table_id.desc(), mistakes.c.loss.desc())
    return [StoredMistake(*row) for row in tx(newest)]


def erase_tables(tx: Transaction, ids: Collection[int]) -> None:
    """Delete all but the accuracies, which are kept for as long as results are."""
    tx(delete(reviews).where(reviews.c.table_id.in_(ids), reviews.c.accuracy.is_(None)))
    tx(delete(mistakes).where(mistakes.c.table_id.in_(ids)))


def erase(tx: Transaction, person: int) -> None:
    for table in (reviews, mistakes):
        tx(delete(table).filter_by(person=person))
