"""Next table, which leads from one turn to the next that waits for the same person."""

from handlers.commands.opening_hands import adopt_pressed, lead_to_private, my_hand
from handlers.commands.registry import press
from handlers.commands.request import Request, Response
from handlers.outbox.displays import TableId
from rummy.tables.waiting import tables_waiting, waits_for


@press("onward")
def next_table(request: Request, table_id: int) -> Response:
    """The table is chosen at the press, since the button may be hours old."""
    me, table = request.me.id, request.table(table_id)
    request.seat_at(table)
    if not (found := tables_waiting(request.tx, me, besides=table_id)):
        if screen := adopt_pressed(request, table):
            request.uow.redraw(TableId(table_id), screen.address, in_full=True)
        return request.toast("your-turn-now" if waits_for(table, me) else "no-next-table")
    here = [each for each in found if request.covers(each.group)]
    return my_hand(request, here[0].id) if here else lead_to_private(request, found[0])
