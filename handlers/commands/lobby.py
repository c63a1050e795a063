"""The buttons of a lobby, whether a table's or a cup's, and invitation links."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from handlers.commands.arguments import read_game
from handlers.commands.errors import RequestRefusal
from handlers.commands.registry import PRESSES, F, link, press
from handlers.commands.request import Request
from handlers.commands.settings import redraw_chat
from handlers.i18n.languages import Language
from handlers.outbox.displays import CupId, Subject, TableId
from handlers.placement import lobby_notices, screens
from handlers.screens.context import LOBBY_STEP
from handlers.screens.lobby import OPTIONS, changed_news, removal_page, removed_news
from handlers.screens.prompts import Prompt
from handlers.telegram.outgoing import Answer
from rummy.players import Level
from rummy.storage import idempotency, tables
from rummy.tables import cup_stages, lobby, play, timers
from rummy.tables.cup import FEWEST, Cup
from rummy.tables.errors import Refusal, Refused
from rummy.tables.lobby import Lobby
from rummy.tables.public import TableKind
from rummy.tables.table import Table

DOUBLE_TAP = 2
"""For this many seconds after Join, a press on Leave is taken for the same tap made twice."""


def _lobby_press(action: str) -> Callable[[F], F]:
    """Register a handler as `action` for a table, and as `cup-action` for a cup."""

    def register(handler: F) -> F:
        for name, kind in ((action, TableId), (f"cup-{action}", CupId)):
            press(name)(handler)
            PRESSES[name].kinds[0] = kind
        return handler

    return register


@contextmanager
def editing_cup(request: Request, id: int) -> Iterator[Cup]:
    with screens.editing_cup(request.uow, id) as cup:
        if cup.group != request.incoming.chat:
            raise Refused(Refusal.NOT_IN_CUP)
        yield cup
        cup.touch(request.me.id, request.tx.now)


@contextmanager
def _editing(request: Request, subject: Subject) -> Iterator[Lobby]:
    if isinstance(subject, CupId):
        with editing_cup(request, subject.id) as cup:
            yield cup
    else:
        with request.editing(subject.id) as table:
            yield table


def _hosts(request: Request, found: Lobby) -> bool:
    lobby.require_lobby(found)
    if isinstance(found, Table) and found.kind == TableKind.STRANGERS:
        raise Refused(Refusal.STALE)
    is_host = lobby.claim_host(found, request.me.id, request.tx.now)
    return is_host or (found.group == request.incoming.chat and request.is_admin)


@contextmanager
def hosting(request: Request, found: Lobby) -> Iterator[None]:
    """Refuse anyone but the host or an admin, and tell the others if the set-up changes."""
    if not _hosts(request, found):
        raise Refused(Refusal.HOST_ONLY)
    before = changed_news(request.translator, found)
    yield
    others = [person for person in found.people if person != request.me.id]
    if others and changed_news(request.translator, found) != before:
        if found.group:
            request.charge_group()
        lobby_notices.tell(request.uow, found, others, changed_news, Prompt("setup", 0))


@contextmanager
def _as_host(request: Request, table_id: int) -> Iterator[Table]:
    with request.editing(table_id) as table, hosting(request, table):
        yield table


def note_joining(request: Request, found: Lobby) -> None:
    idempotency.renew(request.tx, _joining_key(request, found), DOUBLE_TAP)


def _joining_key(request: Request, found: Lobby) -> str:
    """It names a place and not a person, so that it leaves nothing to erase."""
    return f"joined/{type(found).__name__}/{found.id}/{found.people.index(request.me.id)}"


@_lobby_press("join")
def join(request: Request, subject: Subject) -> Answer:
    with _editing(request, subject) as found:
        lobby.join(found, request.me.person)
    note_joining(request, found)
    return request.toast("cup-joined" if isinstance(found, Cup) else "joined")


@link("join")
def accept_invitation(request: Request, table_id: int, invitation: str) -> None:
    if tables.read(request.tx, table_id) is None:
        raise Refused(RequestRefusal.BAD_LINK)
    with request.editor.editing(table_id, request.me.id) as table:
        valid = secrets.compare_digest(table.invitation.encode(), invitation.encode())
        if not table.invitation or not valid:
            raise Refused(RequestRefusal.BAD_LINK)
        if request.me.id in table.people:
            screens.show_in_private(request.uow, table, request.me.id)
        else:
            lobby.join(table, request.me.person)


@_lobby_press("leave")
def leave(request: Request, subject: Subject) -> Answer:
    with _editing(request, subject) as found:
        is_seated = request.me.id in found.people
        if is_seated and idempotency.is_remembered(request.tx, _joining_key(request, found)):
            raise Refused(Refusal.ALREADY_SEATED)
        lobby.leave(found, request.me.id)
    return request.toast("cup-left" if isinstance(found, Cup) else "left")


@_lobby_press("whom")
def ask_whom_to_remove(request: Request, subject: Subject) -> None:
    with _editing(request, subject) as found, hosting(request, found):
        request.answer_presser(removal_page(request.translator, found, request.me.id))


@_lobby_press("remove")
def remove(request: Request, subject: Subject, person: int) -> None:
    with _editing(request, subject) as found, hosting(request, found):
        if person not in found.people:
            raise Refused(Refusal.STALE)
        lobby_notices.tell(request.uow, found, [person], removed_news)
        lobby.leave(found, person)
    request.remove_pressed()


@_lobby_press("pace")
def set_pace(request: Request, subject: Subject, pace: int) -> Answer:
    with _editing(request, subject) as found, hosting(request, found):
        lobby.set_pace(found, pace)
    return request.toast(f"pace-{pace}")


@_lobby_press("start")
def start(request: Request, subject: Subject) -> None:
    with _editing(request, subject) as found:
        outcome = lobby.on_start(found, request.me.id, hosts=_hosts(request, found))
        if isinstance(outcome, Refusal):
            raise Refused(outcome, fewest=FEWEST, n=len(found.people))
        if isinstance(found, Cup):
            return cup_stages.deal(request.editor, found)
        if outcome == lobby.Start.DEAL_WITH_COMPUTER:
            lobby.add_computer(found, "medium")
        lobby.start(found)
        play.open_hand(found, request.me.id)
    if request.incoming.in_group:
        request.chat_profile.config = replace(found.config, seats=2)
    return None


@press("release")
def stop_holding_seats(request: Request, table_id: int) -> None:
    with _as_host(request, table_id) as table:
        table.expected = []


@press("add")
def add_computer(request: Request, table_id: int, seats: int) -> Answer:
    """The button carries the number of seats that it saw, so that a doubled press acts once."""
    with _as_host(request, table_id) as table:
        if not table.full and any(seat.level for seat in table.seats[seats:]):
            raise Refused(Refusal.STALE)
        lobby.add_computer(table, "medium")
    return request.toast("computer-added")


@press("unseat")
def remove_computer(request: Request, table_id: int, seat: int, seats: int) -> None:
    with _as_host(request, table_id) as table:
        if len(table.seats) < seats:  # a seat was removed, so `seat` may now be another
            raise Refused(Refusal.STALE)
        lobby.set_computer(table, seat, None)


@press("level")
def set_level(request: Request, table_id: int, seat: int, level: Level) -> Answer:
    with _as_host(request, table_id) as table:
        lobby.set_computer(table, seat, level)
    return request.toast(f"level-{level}")


@press("options")
def show_options(request: Request, table_id: int, shown: bool) -> None:
    with _as_host(request, table_id) as table:
        if screen := request.display(table).at(request.incoming.chat_address):
            screen.panel, screen.step = OPTIONS if shown else "", LOBBY_STEP


@press("length")
def set_length(request: Request, table_id: int, rounds: int) -> Answer:
    with _as_host(request, table_id) as table:
        lobby.set_length(table, rounds or None)
    return request.toast("length", n=rounds)


@press("game")
def set_game(request: Request, table_id: int, game: str, options: str) -> Answer:
    with _as_host(request, table_id) as table:
        lobby.set_game(table, read_game(game, options))
    return request.toast(f"about-{game}")


@press("speak", "group")
def set_language(request: Request, table_id: int, language: Language) -> None:
    with _as_host(request, table_id):
        request.chat_profile.choose_language(language)
    redraw_chat(request)


@press("lobby-text", "group")
def set_text_only(request: Request, table_id: int, on: bool) -> None:
    with _as_host(request, table_id):
        request.chat_profile.text_only = on
    redraw_chat(request)


@press("alone", "private")
def stop_waiting(request: Request, table_id: int) -> None:
    with request.editing(table_id) as table:
        timers.play_computer_instead(table)
