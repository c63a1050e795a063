"""Stepping away, coming back, resigning, and ending a match early."""

from handlers.commands.errors import RequestRefusal
from handlers.commands.hand import set_panel
from handlers.commands.registry import command, press
from handlers.commands.request import Request
from handlers.i18n.translator import lines
from handlers.screens.context import ScreenContext
from handlers.screens.page import Page, button
from handlers.telegram.client import Answer
from rummy.tables import play
from rummy.tables.errors import Refused
from rummy.tables.public import SeatStatus
from rummy.tables.table import Actor, Table
from rummy.tables.view import view_table


@press("away")
def step_away(request: Request, table_id: int) -> None:
    with request.editing(table_id) as table:
        play.step_away(table, play.own_seat(table, request.me.id), Actor.PERSON)
        set_panel(request, table, "")


@press("back")
def come_back(request: Request, table_id: int) -> Answer:
    with request.editing(table_id) as table:
        play.come_back(table, request.me.id)
    return request.toast("welcome-back")


@command("resign", order=120)
def ask_resign(request: Request) -> None:
    me, t = request.me.id, request.chat_translator
    mine = [table for table in _tables_here(request) if _plays_at(table, me)]
    if not mine:
        raise Refused(RequestRefusal.NO_MATCH_HERE)
    for table in reversed(mine[:3]):  # the likeliest comes last, nearest the thumb
        sure = button(t.plain("button-confirm-resign"), "quit", table.id, me, style="danger")
        keep = button(t.plain("button-keep-playing"), "stay", me)
        request.say(Page(t.text(_describe(request, table), t("resign-prompt")), [[keep, sure]]))


@press("resign")
def resign(request: Request, table_id: int, whose: int) -> Answer:
    """The button names whose question it was, so that no one resigns by tapping another's."""
    _require_owner(request, whose)
    with request.editing(table_id) as table:
        play.resign(table, request.me.id)
    return request.toast("you-resigned")


@press("quit")
def resign_from_question(request: Request, table_id: int, whose: int) -> Answer:
    request.remove_pressed()
    return resign(request, table_id, whose)


@press("stay")
def never_mind(request: Request, whose: int) -> None:
    _require_owner(request, whose)
    request.remove_pressed()


@command("end", order=110, listed_in="group")
def ask_end(request: Request) -> None:
    t, found = request.chat_translator, _tables_here(request)
    if not found:
        raise Refused(RequestRefusal.NO_MATCH_HERE)
    for table in reversed(found[:3]):
        keyboard = [[button(t.plain("button-vote"), "vote", table.id, 1)]] if table.voters else []
        if request.incoming.in_group:
            keyboard.append([button(t.plain("button-end"), "end", table.id, style="danger")])
        prompt = t("end-prompt-group" if request.incoming.in_group else "end-prompt")
        if not table.voters:
            prompt = t("end-prompt-admin" if request.incoming.in_group else "refused-no-vote")
        request.say(Page(t.text(_describe(request, table), prompt), keyboard))


@press("vote")
def vote(request: Request, table_id: int, agrees: bool) -> Answer:
    with request.editing(table_id) as table:
        play.vote_to_end(table, request.me.id, agrees)
        set_panel(request, table, "")
    return request.toast("closed-agreed" if table.closed else "voted" if agrees else "unvoted")


@press("end", "group")
def end(request: Request, table_id: int) -> Answer:
    with request.editing(table_id) as table:
        if table.group != request.incoming.chat or not request.is_admin:
            raise Refused(RequestRefusal.ADMIN_ONLY)
        play.end_as_admin(table, request.me.id)
    request.remove_pressed()
    return request.toast("closed-admin")


def _tables_here(request: Request) -> list[Table]:
    """In private, only those that are being played, the latest first."""
    if request.incoming.in_group:
        return request.tables_here()
    mine = [table for table in request.tables_here() if table.match]
    return sorted(mine, key=lambda table: -table.timer.since if table.timer else 0)


def _plays_at(table: Table, person: int) -> bool:
    seat = table.seat_of(person)
    return (
        bool(table.match) and seat is not None and table.seats[seat].status != SeatStatus.RESIGNED
    )


def _describe(request: Request, table: Table) -> str:
    public = view_table(table, None, request.tx.now)
    context = ScreenContext(public, request.chat_profile, request.bot, request.tx.now)
    title = context.heading() if table.match else context.translator(f"game-{table.game.name}")
    return lines(title, context.translator.listed(map(context.name, range(len(table.seats)))))


def _require_owner(request: Request, whose: int) -> None:
    if whose != request.me.id:
        raise Refused(RequestRefusal.NOT_YOURS)
