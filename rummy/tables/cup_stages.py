"""Running a cup: dealing each stage's tables, crowning the champion, and calling it off."""

from rummy import chance
from rummy.tables import creation, cup_repository, play
from rummy.tables.cup import Cup, CupSeat, CupTable, draw_tables, places
from rummy.tables.errors import Refusal, Refused
from rummy.tables.public import CloseReason
from rummy.tables.repository import TableEditor, load_all
from rummy.tables.table import Actor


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


def call_off(editor: TableEditor, cup_id: int, admin: int | None) -> CloseReason:
    """Close the cup, and end each of its tables that can still be read.

    An admin who is playing resigns first. The cup has a champion only if that decides it.
    An anonymous admin, for whom `admin` is None, can close only its lobby.
    """
    tx = editor.tx
    # A table's last move locks the table and then its cup. The same order avoids a deadlock.
    for found in list(load_all(tx, cup_repository.load(tx, cup_id).playing, lock=True)):
        if admin and admin in found.people:
            with editor.editing(found.id) as table:
                play.resign_if_playing(table, admin)
    with cup_repository.editing(tx, cup_id) as cup:
        cup.require_open()
        if not admin and cup.stages:
            raise Refused(Refusal.ANONYMOUS_END)
        if admin and cup.is_waiting(admin):
            cup.withdraw(admin)
        decided = cup.stages and not cup.playing and len(cup.survivors) < 2
        cup.close(reason := CloseReason.FINISHED if decided else CloseReason.ADMIN, tx.now)
    for readable in load_all(tx, cup.playing):
        with editor.editing(readable.id) as table:
            play.close(table, CloseReason.ADMIN, Actor.PERSON)
    return reason
