"""The lobby's buttons, and invitation links."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from handlers.commands.arguments import read_game
from handlers.commands.errors import RequestRefusal
from handlers.commands.registry import link, press
from handlers.commands.request import Request
from handlers.i18n.languages import Language
from handlers.placement import screens
from handlers.screens.context import LOBBY_STEP
from handlers.screens.lobby import OPTIONS, no_room_page
from handlers.telegram.outgoing import Answer
from rummy.players import Level
from rummy.storage import tables
from rummy.tables import lobby, timers
from rummy.tables.errors import Refusal, Refused
from rummy.tables.public import TableKind
from rummy.tables.table import Table


@contextmanager
def _as_host(request: Request, table_id: int) -> Iterator[Table]:
    with request.editing(table_id) as table:
        lobby.require_lobby(table)
        if table.kind == TableKind.STRANGERS:
            raise Refused(Refusal.STALE)
        hosts = lobby.claim_host(table, request.me.id, request.tx.now)
        if not hosts and not (table.group == request.incoming.chat and request.is_admin):
            raise Refused(RequestRefusal.HOST_ONLY)
        yield table


@press("join", "group")
def join(request: Request, table_id: int) -> Answer:
    with request.editing(table_id) as table:
        if table.full and not table.closed and request.me.id not in table.people:
            return _offer_more_room(request)
        lobby.join(table, request.me.person)
    return request.toast("joined")


def _offer_more_room(request: Request) -> Answer:
    request.charge_group()
    request.replies_alone = True
    request.say(no_room_page(request.translator))
    return request.toast("no-room-toast")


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


@press("leave")
def leave(request: Request, table_id: int) -> Answer:
    with request.editing(table_id) as table:
        lobby.leave(table, request.me.id)
    return request.toast("left")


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


@press("pace")
def set_pace(request: Request, table_id: int, pace: int) -> Answer:
    with _as_host(request, table_id) as table:
        lobby.set_pace(table, pace)
    return request.toast(f"pace-{pace}")


@press("game")
def set_game(request: Request, table_id: int, game: str, options: str) -> Answer:
    with _as_host(request, table_id) as table:
        config = table.config.with_game(read_game(game, options))
        lobby.set_game(table, config.game)
        lobby.set_length(table, config.rounds)
    return request.toast(f"about-{game}")


@press("speak", "group")
def set_language(request: Request, table_id: int, language: Language) -> None:
    with _as_host(request, table_id):
        request.chat_profile.language = language
        request.chat_profile.chose_language = True


@press("lobby-text", "group")
def set_text_only(request: Request, table_id: int, on: bool) -> None:
    with _as_host(request, table_id):
        request.chat_profile.text_only = on


@press("start")
def start(request: Request, table_id: int) -> None:
    with _as_host(request, table_id) as table:
        lobby.start(table)
    if request.incoming.in_group:
        request.chat_profile.config = replace(table.config, seats=2)


@press("alone", "private")
def stop_waiting(request: Request, table_id: int) -> None:
    with request.editing(table_id) as table:
        timers.play_computer_instead(table)
