"""The presses that play the game."""

from collections.abc import Sequence

from handlers.commands.hand import set_panel
from handlers.routes import press
from handlers.screens.games.controls import is_precious
from handlers.telegram.api import Answer
from handlers.visit import Visit
from rummy.games import choices
from rummy.moves import Discard, Move, TimeOut, UnreadableMove, parse_move
from rummy.tables import play, tutorial
from rummy.tables.table import Kind, Refused, Table


@press("move")
def move(visit: Visit, table_id: int, step: int, text: str) -> None:
    with visit.editing(table_id) as table:
        seat, wanted = play.require_turn(table, visit.me.id, step), _read(text)
        if isinstance(wanted, Discard) and _deserves_a_question(table, seat, wanted):
            set_panel(visit, table, str(wanted))
        else:
            _make(visit, table, step, [wanted])


@press("sure")
def confirmed_move(visit: Visit, table_id: int, step: int, text: str) -> None:
    with visit.editing(table_id) as table:
        _make(visit, table, step, [_read(text)])


@press("play")
def ready_made(visit: Visit, table_id: int, step: int, key: str) -> None:
    with visit.editing(table_id) as table:
        seat = play.require_turn(table, visit.me.id, step)
        if (choice := choices.find(table.running.view(seat), key)) is None:
            raise Refused("stale")
        _make(visit, table, step, choice.moves)


@press("next")
def next_round(visit: Visit, table_id: int, deal: int) -> Answer | None:
    with visit.editing(table_id) as table:
        play.ready(table, visit.me.id, deal)
    return visit.toast("ready") if table.turn is None else None


def _read(text: str) -> Move:
    try:
        if not isinstance(move := parse_move(text), TimeOut):  # only the clock may time out
            return move
    except UnreadableMove:
        pass
    raise Refused("malformed")


def _deserves_a_question(table: Table, seat: int, discard: Discard) -> bool:
    after, _ = table.running.apply(seat, discard)
    wins = after.result and after.result.winner == seat
    guided = table.kind == Kind.TUTORIAL
    return not wins and not guided and is_precious(table.running.view(seat), discard.card)


def _make(visit: Visit, table: Table, step: int, moves: Sequence[Move]) -> None:
    before = table.running
    play.move(table, visit.me.id, step, moves)
    if table.kind == Kind.TUTORIAL and not table.closed:
        expected = tutorial.LESSONS[tutorial.lesson(before.view(before.turn))]
        if list(moves) != [expected]:
            raise Refused("follow-the-lesson")
    set_panel(visit, table, "")
