"""Running a cup: dealing each stage's tables, crowning the champion, and calling it off."""

from rummy import chance
from rummy.storage import tables
from rummy.tables import creation, cup_repository, play
from rummy.tables.cup import Cup, CupSeat, CupTable, draw_tables, places
from rummy.tables.public import CloseReason
from rummy.tables.repository import TableEditor, load_all


def expire(editor: TableEditor, cup: Cup) -> None:
    """If the cup's deadline has passed, close its lobby, finish it or deal its next stage.

    The deadline is cleared in the transaction that deals a stage, so no stage is dealt twice.
    """
    now = editor.tx.now
    if cup.deadline is None or now < cup.deadline:
        return
    if not cup.stages:
        cup.close(CloseReason.IDLE, now)
    elif len(cup.survivors) < 2:
        cup.close(CloseReason.FINISHED, now)
    else:
        deal(editor, cup)


def deal(editor: TableEditor, cup: Cup) -> None:
    stage, drawn = [], draw_tables(cup.survivors, chance.new_seed())
    for indexes in drawn:
        entrants = [cup.entrants[index] for index in indexes]
        table = creation.in_cup(editor, cup, entrants, places(len(indexes), len(drawn)))
        stage.append(CupTable(table.id, list(map(CupSeat, indexes))))
    cup.stages.append(stage)
    cup.deadline = None


def call_off(editor: TableEditor, cup_id: int, admin: int) -> None:
    """Close the cup with no champion, and end each of its tables that can still be read."""
    tx = editor.tx
    # A table's last move locks the table and then its cup. The same order avoids a deadlock.
    for id in cup_repository.load(tx, cup_id).playing:
        tables.read(tx, id, lock=True)
    with cup_repository.editing(tx, cup_id) as cup:
        cup.require_open()
        cup.close(CloseReason.ADMIN, tx.now)
    for readable in load_all(tx, cup.playing):
        with editor.editing(readable.id) as table:
            play.end_as_admin(table, admin)
