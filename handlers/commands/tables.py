"""Finding one's tables again: /games and /table."""

from collections.abc import Iterator
from dataclasses import replace

from markupsafe import Markup

from handlers.commands.errors import RequestRefusal
from handlers.commands.history import has_past_matches
from handlers.commands.opening_hands import private_hand
from handlers.commands.registry import command, link, press
from handlers.commands.reposting import bring_down
from handlers.commands.request import Request
from handlers.i18n.translator import length, lines, plain
from handlers.outbox.displays import CupId, TableId
from handlers.screens import table_list
from handlers.screens.buttons import play_button
from handlers.screens.captions import MAX_MESSAGE
from handlers.screens.context import table_name
from handlers.screens.page import Page, button
from handlers.telegram.outgoing import Answer
from rummy.storage import cups, tables
from rummy.tables import cup_repository, repository
from rummy.tables.errors import Refusal, Refused
from rummy.tables.public import SeatStatus
from rummy.tables.table import Table


@command("games", order=40, ephemeral=True, read_only=True)
@link("games")
def games(request: Request) -> None:
    """In a group, others may see the reply, so it lists only the tables of that group."""
    t, found = request.chat_translator, my_tables(request)
    none = "games-none-here" if request.incoming.in_group else "games-none"
    head = t.text(t("games" if found else none), lines(*_cups_ahead(request)))
    page = table_list_page(request, head, found)
    recent = [[button(t.plain("button-recent"), "recent")]] if has_past_matches(request) else []
    play = [play_button(t)]
    request.say(replace(page, keyboard=[*page.keyboard, *recent, play]))


def table_list_page(request: Request, head: str, found: list[Table]) -> Page:
    """Every table has a button. The least urgent lose their words if the message is too long."""
    t, entries, keyboard = request.chat_translator, [], []
    for table in found:
        context, seat = request.context(table), request.seat_at(table)
        elsewhere = not request.incoming.in_group
        group = request.uow.profile(table.group).name if table.group and elsewhere else ""
        entries.append(table_list.entry(context, seat, group))
        keyboard.append([table_list.opener(context, seat)])
    while length(plain(text := t.text(head, *entries))) > MAX_MESSAGE:
        entries.pop()
    return Page(text, keyboard)


def _cups_ahead(request: Request) -> Iterator[Markup]:
    """A line for each cup in which the person is waiting for a table."""
    t, me = request.chat_translator, request.me.id
    for cup in cup_repository.entered_by(request.tx, me):
        if request.covers(cup.group) and (not cup.stages or cup.is_waiting(me)):
            group = t.name(request.uow.profile(cup.group).name)
            yield t("games-cup-through" if cup.stages else "games-cup-entered", group=group)


@command("table", order=50, listed_in="group", ephemeral=True)
def table(request: Request) -> None:
    incoming = request.incoming
    if incoming.in_group:
        found = [each for each in request.tables_here() if not each.cup]
        found.sort(key=lambda each: incoming.person not in each.people)
        cup = cups.open_in(request.tx, incoming.chat)
        if cup and request.in_topic(cup_repository.load(request.tx, cup).room):
            if not bring_down(request, CupId(cup)) and not found:
                _point_up(request, [each for each in request.tables_here() if each.cup])
            if not found:
                return
        elif cup and not found:
            raise Refused(RequestRefusal.CUP_ELSEWHERE)
    else:
        found = my_tables(request)
    if not found:
        raise Refused(RequestRefusal.NO_MATCH_HERE)
    if incoming.in_group:
        if not bring_down(request, TableId(found[0].id)):
            _point_up(request, found)
        if found[1:]:
            t = request.chat_translator
            others = [[button(plain(table_name(t, o.id)), "table", o.id)] for o in found[1:]]
            request.say(Page(t.text(t("other-tables")), others))
    else:
        private_hand(request, found[0].id)


def _point_up(request: Request, found: list[Table]) -> None:
    """Answer /table when its message was posted too recently to be posted again."""
    t, me = request.chat_translator, request.me.id
    mine = [each.id for each in found if each.match and me in each.people]
    keyboard = [[button(t.plain("button-my-hand"), "hand", id, style="primary")] for id in mine[:1]]
    request.say(Page(t.text(t("table-is-above")), keyboard))


@press("table", "group")
def bring_table(request: Request, table_id: int) -> Answer | None:
    if request.table(table_id).closed:
        raise Refused(Refusal.TABLE_CLOSED)
    request.charge_group()
    return None if bring_down(request, TableId(table_id)) else request.toast("table-is-above")


def my_tables(request: Request) -> list[Table]:
    """The person's open tables, or in a group those of that group. The most urgent come first."""
    me, tx = request.me.id, request.tx
    found = repository.load_all(tx, tables.of_person(tx, me))
    here = [each for each in found if request.covers(each.group)]
    playing = [each for each in here if _status(each, me) != SeatStatus.RESIGNED]
    return sorted(
        playing, key=lambda each: (not _needs(each, me), each.timer.ends if each.timer else 0)
    )


def _status(table: Table, person: int) -> SeatStatus:
    return table.seats[table.seat_of(person) or 0].status


def _needs(table: Table, person: int) -> bool:
    """Whether the match waits for the person to move, or to press Next round."""
    if table.match is None or _status(table, person) != SeatStatus.HERE:
        return False
    index = table.seat_of(person) or 0
    return table.turn == index or (table.turn is None and not table.seats[index].ready)
