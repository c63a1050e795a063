"""/cup, and the buttons of a cup's message."""

from collections.abc import Iterator
from contextlib import contextmanager

from handlers.commands.errors import RequestRefusal
from handlers.commands.opening_hands import in_private, my_hand
from handlers.commands.play import bring_down
from handlers.commands.registry import command, press
from handlers.commands.request import Request, Response
from handlers.i18n.translator import lines
from handlers.outbox.displays import CupId
from handlers.placement import screens
from handlers.screens.page import Page, button
from handlers.telegram.addresses import Group
from handlers.telegram.outgoing import Answer
from rummy.storage import cups
from rummy.tables import cup_repository, cup_stages
from rummy.tables.cup import Cup
from rummy.tables.errors import Refusal, Refused


@command("cup", "group", order=15, ephemeral=True)
@press("cup", "group")
def open_cup(request: Request) -> None:
    """Open a cup or show the group's current one. The sender joins it if it has not begun."""
    tx, incoming = request.tx, request.incoming
    if incoming.query:
        request.charge_group()
    known = cups.open_in(tx, incoming.chat)
    id = cup_repository.create(tx, incoming.chat, incoming.room, request.chat_profile.config.pace)
    with _editing(request, id) as cup:
        moved = not request.in_topic(cup.room)
        if moved and cup.stages:
            raise Refused(RequestRefusal.CUP_ELSEWHERE)
        if moved:  # move the lobby here, since one stuck in a closed topic would block the group
            cup.room = incoming.room
        may_join = not (cup.stages or cup.full or incoming.anonymous)
        if may_join and request.me.id not in cup.people:
            cup.join(request.me.person)
    if moved:
        screens.show(request.uow, CupId(id), Group(incoming.chat))
    elif known:
        bring_down(request, CupId(id))


@contextmanager
def _editing(request: Request, id: int) -> Iterator[Cup]:
    with screens.editing_cup(request.uow, id) as cup:
        yield _here(request, cup)
        cup.touch(request.me.id, request.tx.now)


def _here(request: Request, cup: Cup) -> Cup:
    if cup.group != request.incoming.chat:
        raise Refused(Refusal.NOT_IN_CUP)
    return cup


@contextmanager
def _as_host(request: Request, id: int) -> Iterator[Cup]:
    with _editing(request, id) as cup:
        cup.require_lobby()
        if not (cup.claim_host(request.me.id, request.tx.now) or request.is_admin):
            raise Refused(RequestRefusal.HOST_ONLY)
        yield cup


@press("cup-join", "group")
def join(request: Request, id: int) -> Answer:
    with _editing(request, id) as cup:
        cup.join(request.me.person)
    return request.toast("cup-joined")


@press("cup-leave", "group")
def leave(request: Request, id: int) -> Answer:
    with _editing(request, id) as cup:
        cup.leave(request.me.id, request.tx.now)
    return request.toast("cup-left")


@press("cup-pace", "group")
def set_pace(request: Request, id: int, pace: int) -> Answer:
    with _as_host(request, id) as cup:
        cup.set_pace(pace)
    return request.toast(f"pace-{pace}")


@press("cup-start", "group")
def start(request: Request, id: int) -> None:
    with _as_host(request, id) as cup:
        cup_stages.start(request.editor, cup)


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
    t, me, incoming = request.chat_translator, request.me.id, request.incoming
    waiting = [cup for cup in cup_repository.entered_by(request.tx, me) if cup.is_waiting(me)]
    here = [cup for cup in waiting if cup.group == incoming.chat or not incoming.in_group]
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


def ask_to_call_off(request: Request, id: int, typed: str) -> None:
    """Offer to call off the cup. An anonymous admin must send "/end cup" for the button to work."""
    t = request.chat_translator
    prompt = t("cup-end-prompt")
    if request.incoming.anonymous_admin and typed.lower() == "cup":
        request.lend_admin_rights(f"cup/{id}")
        prompt = t("cup-end-prompt-lent")
    elif request.incoming.anonymous_admin:
        prompt = lines(prompt, t("end-prompt-anonymous", number="cup"))
    keep = button(t.plain("button-keep-playing"), "cup-keep")
    end = button(t.plain("button-cup-end"), "cup-end", id, style="danger")
    request.say(Page(t.text(prompt), [[keep], [end]]))


@press("cup-keep", "group")
def keep(request: Request) -> None:
    request.remove_pressed()


@press("cup-end", "group")
def call_off(request: Request, id: int) -> Answer:
    cup = _here(request, cup_repository.load(request.tx, id))
    if not request.acts_as_admin(f"cup/{id}"):
        raise Refused(RequestRefusal.ADMIN_ONLY)
    cup_stages.call_off(request.editor, id, request.me.id)
    screens.show_cup(request.uow, id, cup.group)
    request.remove_pressed()
    return request.toast("cup-admin")
