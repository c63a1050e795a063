"""The one message in which a group follows its cup."""

from collections.abc import Iterator
from contextlib import contextmanager

from handlers.outbox import screens
from handlers.outbox.destinations import Destination
from handlers.outbox.screens import Screen
from rummy.storage.transaction import Transaction
from rummy.tables import cup_repository
from rummy.tables.cup import Cup


def key(cup_id: int) -> int:
    """What stands for a table's id in a cup's screen. It gives the cup's id back, too."""
    return -cup_id


def tables_shown(tx: Transaction, screen_key: int) -> list[int]:
    """The one table that a screen shows, or all that its cup is playing."""
    return cup_repository.load(tx, key(screen_key)).playing if screen_key < 0 else [screen_key]


def refresh(tx: Transaction, cup_id: int, group: int) -> None:
    screen = Screen(key(cup_id), Destination(group))
    if not screens.find(tx, screen.table_id, screen.destination):
        screens.save(tx, screen)
    screens.refresh(tx, [screen])


@contextmanager
def editing(tx: Transaction, cup_id: int) -> Iterator[Cup]:
    """The bot's way to change a cup."""
    with cup_repository.editing(tx, cup_id) as cup:
        yield cup
    refresh(tx, cup.id, cup.group)
