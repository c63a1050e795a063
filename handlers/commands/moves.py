"""The presses that play the game."""

from collections.abc import Sequence

from handlers.commands.errors import RequestRefusal
from handlers.commands.hand import set_panel
from handlers.commands.opening_hands import bring_hand_down
from handlers.commands.registry import press
from handlers.commands.request import Request, Response
from handlers.placement import screens
from rummy.games.common import choices
from rummy.moves import Discard, Move, TimeOut, UnreadableMove, parse_move
from rummy.precious import is_precious
from rummy.tables import play, tutorial
from rummy.tables.errors import Refusal, Refused
from rummy.tables.public import TableKind
from rummy.tables.table import Table


@press("move", idempotent=True)
def move(request: Request, table_id: int, step: int, text: str) -> None:
    with request.editing(table_id) as table:
        seat, wanted = play.require_turn(table, request.me.id, step), _read(text)
        if isinstance(wanted, Discard) and _deserves_a_question(table, seat, wanted):
            set_panel(request, table, str(wanted))
        else:
            _make(request, table, step, [wanted])


@press("sure", idempotent=True)
def confirmed_move(request: Request, table_id: int, step: int, text: str) -> None:
    with request.editing(table_id) as table:
        _make(request, table, step, [_read(text)])


@press("play", idempotent=True)
def ready_made(request: Request, table_id: int, step: int, key: str) -> None:
    with request.editing(table_id) as table:
        seat = play.require_turn(table, request.me.id, step)
        if (choice := choices.find(table.running.view(seat), key)) is None:
            raise Refused(Refusal.STALE)
        _make(request, table, step, choice.moves)


@press("next")
def next_round(request: Request, table_id: int, deal: int) -> Response:
    with request.editing(table_id) as table:
        late = table.running.deals != deal
        if not late:
            play.ready(table, request.me.id, deal)
    request.seat_at(table)
    answer = request.toast("ready") if table.turn is None else None
    # In a private chat the next deal arrives as a new message, so the hand need not be moved.
    return bring_hand_down(request, table, answer) if late or request.incoming.in_group else answer


def _read(text: str) -> Move:
    try:
        if not isinstance(move := parse_move(text), TimeOut):  # only the clock may time out
            return move
    except UnreadableMove:
        pass
    raise Refused(Refusal.MALFORMED)


def _deserves_a_question(table: Table, seat: int, discard: Discard) -> bool:
    """A likely slip is not played at once. The player is asked, and `confirmed_move` plays it."""
    after, _ = table.running.apply(seat, discard)
    wins = after.result and after.result.winner == seat
    guided = table.kind == TableKind.TUTORIAL
    return not wins and not guided and is_precious(table.running.view(seat), discard.card)


def _make(request: Request, table: Table, step: int, moves: Sequence[Move]) -> None:
    before = table.running
    play.move(table, request.me.id, step, list(moves))
    if table.kind == TableKind.TUTORIAL and not table.closed:
        expected = tutorial.LESSONS[tutorial.lesson(before.view(before.turn))]
        if list(moves) != [expected]:
            raise Refused(RequestRefusal.FOLLOW_THE_LESSON)
    set_panel(request, table, "")
    if table.unwatched and table.turn != before.turn:
        screens.drop_next_table(request.uow, table.id, request.me.id)
