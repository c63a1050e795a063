"""Finding one's tables again: /games and /table."""

from handlers import profiles
from handlers.commands.errors import RequestRefusal
from handlers.commands.opening_hands import private_hand
from handlers.commands.play import bring_down
from handlers.commands.registry import command, link, press
from handlers.commands.request import Request
from handlers.i18n.translator import plain
from handlers.outbox import cup_screens
from handlers.screens.context import seat_name, table_name
from handlers.screens.page import Button, Page, button
from rummy.storage import cups
from rummy.tables.errors import Refusal, Refused
from rummy.tables.public import SeatStatus, TableKind
from rummy.tables.table import Table


@command("games", "private", order=40, read_only=True)
@link("games")
def games(request: Request) -> None:
    t, found = request.translator, my_tables(request)
    new = [button(t.plain("button-play"), "new")]
    text = t.text(t("games" if found else "games-none"))
    request.say(Page(text, [*([table_button(request, table)] for table in found), new]))


@command("table", order=50, listed_in="group", ephemeral=True)
def table(request: Request) -> None:
    incoming = request.incoming
    if incoming.in_group:
        found = [each for each in request.tables_here() if not each.cup]
        found.sort(key=lambda each: incoming.person not in each.people)
        if cup := cups.open_in(request.tx, incoming.chat):
            bring_down(request, cup_screens.key(cup))
            if not found:
                return
    else:
        found = my_tables(request)
    if not found:
        raise Refused(RequestRefusal.NO_MATCH_HERE)
    if incoming.in_group:
        bring_down(request, found[0].id)
        if found[1:]:
            t = request.chat_translator
            others = [[button(plain(table_name(t, o.id)), "table", o.id)] for o in found[1:]]
            request.say(Page(t.text(t("other-tables")), others))
    else:
        private_hand(request, found[0].id)


@press("table", "group")
def bring_table(request: Request, table_id: int) -> None:
    if request.table(table_id).closed:
        raise Refused(Refusal.TABLE_CLOSED)
    request.charge_group()
    bring_down(request, table_id)


def my_tables(request: Request) -> list[Table]:
    """Those that wait for the person come first, the most urgent at the top."""
    me = request.me.id
    playing = [each for each in request.tables_here() if _state(each, me) != "resigned"]
    return sorted(
        playing,
        key=lambda each: (_state(each, me) != "yours", each.timer.ends if each.timer else 0),
    )


def _state(table: Table, person: int) -> str:
    index = table.seat_of(person) or 0
    seat = table.seats[index]
    if seat.status != SeatStatus.HERE:
        return seat.status
    if table.match is None:
        return "lobby"
    waits = table.turn == index or (table.turn is None and not seat.ready)
    return "yours" if waits else "theirs"


def table_button(request: Request, table: Table) -> Button:
    t, me = request.translator, request.me.id
    if table.group:
        where = t.name(profiles.get(request.tx, table.group).name)
    elif table.kind in (TableKind.DAILY, TableKind.TUTORIAL):
        where = plain(t(f"heading-{table.kind}"))
    else:
        others = [seat_name(t, table, i) for i, s in enumerate(table.seats) if s.person != me]
        where = plain(t.listed(dict.fromkeys(others))) or t.plain("games-no-one")
    state, game = _state(table, me), t(f"button-game-{table.game.name}")
    text = t.plain(
        "games-entry", state=str(state), name=table_name(t, table.id), game=game, where=where
    )
    return button(text, "hand", table.id, style="primary" if state == "yours" else None)
