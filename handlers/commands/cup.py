"""/cup, and the buttons of a cup's message."""

from dataclasses import replace

from handlers.commands.errors import RequestRefusal
from handlers.commands.lobby import editing_cup
from handlers.commands.opening_hands import in_private, my_hand
from handlers.commands.registry import command, press
from handlers.commands.reposting import bring_down
from handlers.commands.request import Request, Response
from handlers.outbox.displays import CupId
from handlers.placement import screens
from handlers.screens import results
from handlers.screens.cup import results_page
from handlers.screens.page import Page, button
from handlers.telegram.addresses import Group
from handlers.telegram.outgoing import Answer
from rummy.storage import cups
from rummy.tables import cup_repository, cup_stages, lobby
from rummy.tables.cup import Cup
from rummy.tables.errors import Refusal, Refused
from rummy.tables.public import CloseReason


@command("cup", "group", order=15, ephemeral=True)
@press("cup", "group")
def open_cup(request: Request) -> None:
    """Open a cup or show the group's current one. The sender joins it if it has not begun."""
    tx, incoming = request.tx, request.incoming
    if incoming.query:
        request.charge_group()
    known = cups.open_in(tx, incoming.chat)
    id = cup_repository.create(tx, incoming.chat, incoming.room, request.chat_profile.config.pace)
    with editing_cup(request, id) as cup:
        moved = not request.in_topic(cup.room)
        if moved and cup.stages:
            raise Refused(RequestRefusal.CUP_ELSEWHERE)
        if moved:  # move the lobby here, since one stuck in a closed topic would block the group
            cup.room = incoming.room
        may_join = not (cup.stages or cup.full or incoming.anonymous)
        if may_join and request.me.id not in cup.people:
            lobby.join(cup, request.me.person)
    if moved:
        screens.show(request.uow, CupId(id), Group(incoming.chat))
    elif known:
        bring_down(request, CupId(id))


def _here(request: Request, cup: Cup) -> Cup:
    if cup.group != request.incoming.chat:
        raise Refused(Refusal.NOT_IN_CUP)
    return cup


@press("cup-off", "group")
def ask_to_cancel(request: Request, id: int) -> None:
    t = request.translator
    yes = button(t.plain("button-cup-cancel"), "cup-cancel", id, style="danger")
    keep = button(t.plain("button-close"), "cup-keep")
    _require_may_cancel(request, _here(request, cup_repository.load(request.tx, id)))
    request.answer_presser(Page(t.text(t("cup-cancel-prompt")), [[keep, yes]]))


@press("cup-cancel", "group")
def cancel(request: Request, id: int) -> None:
    with editing_cup(request, id) as cup:
        _require_may_cancel(request, cup)
        cup.close(CloseReason.ADMIN, request.tx.now)
    request.remove_pressed()


def _require_may_cancel(request: Request, cup: Cup) -> None:
    lobby.require_lobby(cup)
    if cup.host != request.me.id and not request.is_admin:
        raise Refused(Refusal.HOST_ONLY)


@press("cup-results", "group")
def show_results(request: Request, id: int) -> None:
    cup = _here(request, cup_repository.load(request.tx, id))
    t, page = request.translator, results_page(request.translator, cup)
    finished = (table for stage in cup.stages for table in stage if table.finished)
    me = request.me.id
    mine = [at.id for at in finished if any(cup.entrants[s.entrant].person == me for s in at.seats)]
    last = [[button(t.plain("button-last-round"), "cup-round", each)] for each in mine[-1:]]
    request.answer_presser(replace(page, keyboard=[*last, *page.keyboard]))


@press("cup-round", "group")
def show_last_round(request: Request, table_id: int) -> Answer | None:
    """A table's last round is followed by no hand that could tell of it."""
    context = request.context(table := request.table(table_id))
    ended = table.match and results.round_of(context, table.match.deals)
    if not (end := ended or next(reversed(table.past_rounds), None)):
        return request.toast("no-last-round")
    request.answer_presser(Page(results.kept_page(context, end).text))
    return None


@press("cup-hand", "group")
def hand(request: Request, id: int, private: bool) -> Response:
    cup = _here(request, cup_repository.load(request.tx, id))
    cup.require_open()
    if request.me.id not in cup.people:
        raise Refused(Refusal.NOT_IN_CUP)
    table, seat = cup.place_of(request.me.id) or (None, None)
    if table and not table.finished:
        return (in_private if private else my_hand)(request, table.id)
    return request.toast("cup-you-wait" if seat and seat.through else "cup-you-are-out")


def ask_to_withdraw(request: Request) -> bool:
    """Handle /resign between stages. Returns False if the person is not waiting in a cup here."""
    t, me = request.chat_translator, request.me.id
    waiting = [cup for cup in cup_repository.entered_by(request.tx, me) if cup.is_waiting(me)]
    here = [cup for cup in waiting if request.covers(cup.group)]
    for cup in here:
        prompt = t("cup-withdraw-prompt", group=t.name(request.uow.profile(cup.group).name))
        keep = button(t.plain("button-keep-playing"), "cup-stay", me)
        sure = button(
            t.plain("button-cup-withdraw"), "cup-quit", cup.id, len(cup.stages), me, style="danger"
        )
        request.say(Page(t.text(prompt), [[keep, sure]]))
    return bool(here)


@press("cup-stay")
def stay(request: Request, whose: int) -> None:
    request.require_owner(whose)
    request.remove_pressed()


@press("cup-quit")
def withdraw(request: Request, id: int, stage: int, whose: int) -> Answer:
    request.require_owner(whose)
    with screens.editing_cup(request.uow, id) as cup:
        if stage != len(cup.stages):
            raise Refused(Refusal.CUP_MOVED_ON)
        cup.withdraw(whose)
    request.remove_pressed()
    return request.toast("cup-left")


def ask_to_call_off(request: Request, id: int) -> None:
    t = request.chat_translator
    keep = button(t.plain("button-keep-playing"), "cup-keep")
    end = button(t.plain("button-cup-end"), "cup-end", id, style="danger")
    request.say(Page(t.text(t("cup-end-prompt")), [[keep], [end]]))


@press("cup-keep", "group")
def keep(request: Request) -> None:
    request.remove_pressed()


@press("cup-end", "group")
def call_off(request: Request, id: int) -> Answer:
    cup = _here(request, cup_repository.load(request.tx, id))
    request.require_admin()
    reason = cup_stages.call_off(request.editor, id, request.me.id)
    screens.show_cup(request.uow, id, cup.group)
    request.remove_pressed()
    return request.toast("cup-admin" if reason == CloseReason.ADMIN else "cup-decided")
