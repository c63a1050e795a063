"""The buttons on a hand that make no move."""

from dataclasses import replace
from typing import Literal

from handlers.commands.opening_hands import adopt_pressed, bring_hand_down
from handlers.commands.registry import press
from handlers.commands.request import Request, Response
from handlers.outbox.displays import TableId
from handlers.screens import story
from handlers.screens.context import panel_step
from handlers.telegram.outgoing import Answer
from rummy.cards import BY_CODE
from rummy.tables import play
from rummy.tables.table import Table
from rummy.tables.view import view_table

Sign = Literal["tap-a-card", "not-your-turn", "empty-slot"]


@press("panel")
def panel(
    request: Request, table_id: int, name: Literal["hand", "more", "resign", "knock", "drop"]
) -> None:
    with request.editing(table_id) as table:
        set_panel(request, table, "" if name == "hand" else name)


@press("plays")
def list_plays(request: Request, table_id: int, card: str, group: int) -> None:
    with request.editing(table_id) as table:
        set_panel(request, table, f"plays {card if card in BY_CODE else 'all'} {group}")


@press("sort")
def sort(request: Request, table_id: int, grouped: bool) -> None:
    with request.editing(table_id) as table:
        request.me.grouped = grouped
        set_panel(request, table, "")


@press("text")
def text_only(request: Request, table_id: int, on: bool) -> Response:
    with request.editing(table_id) as table:
        request.me.text_only = on
        set_panel(request, table, "")
    # An edit cannot add or remove an ephemeral message's picture, so send a new message.
    return bring_hand_down(request, table, None) if request.incoming.ephemeral else None


@press("clock-off")
def turn_clock_off(request: Request, table_id: int) -> Answer:
    with request.editing(table_id) as table:
        play.turn_clock_off(table, request.me.id)
        set_panel(request, table, "")
    return request.toast("clock-is-off")


@press("pile")
def pile(request: Request, table_id: int) -> None:
    """The round's story opens in the pressed hand, or else in a reply."""
    with request.editing(table_id) as table:  # editing marks the player on turn as present
        is_own_hand = request.incoming.address.owner and request.view(table).seat is not None
        if table.running and is_own_hand:
            set_panel(request, table, "story 0")
            return
    # The reply may have to go to the whole group, so it is built from a spectator's view.
    spectator = view_table(table, None, request.tx.wall)
    request.answer_presser(story.reply(replace(request.context(table), table=spectator)))


@press("story")
def story_page(request: Request, table_id: int, page: int) -> None:
    with request.editing(table_id) as table:
        set_panel(request, table, f"story {page}")


@press("past")
def past_result(request: Request, table_id: int, deal: int) -> None:
    with request.editing(table_id) as table:
        set_panel(request, table, f"past {deal}")


@press("why")
def explain_sign(request: Request, table_id: int, sign: Sign) -> Answer:
    """Explain a button that makes no move. It may be stale, so the hand is redrawn too."""
    with request.editing(table_id) as table:
        on_turn = table.running.turn == request.seat_at(table)
        if screen := adopt_pressed(request, table):
            request.uow.redraw(TableId(table_id), screen.address, in_full=True)
    if on_turn and sign == "not-your-turn":
        return request.toast("your-turn-now")
    if not on_turn and sign == "tap-a-card":
        sign = "not-your-turn"
    return request.toast(f"refused-{sign}")


def set_panel(request: Request, table: Table, name: str) -> None:
    """Open a panel on the presser's hand, or close it with "". Saving the table redraws it."""
    request.seat_at(table)
    screen = adopt_pressed(request, table)
    if screen and (name or screen.panel or screen.displaced):
        screen.panel, screen.step, screen.displaced = name, panel_step(request.view(table)), False
