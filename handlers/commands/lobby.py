"""The lobby's buttons, and invitation links."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from handlers.routes import link, press
from handlers.screens.setup import read_options
from handlers.telegram.api import Answer
from handlers.visit import Visit
from handlers.words import Language
from rummy.players import Level
from rummy.store import tables
from rummy.store.lanes import Lane
from rummy.store.profiles import Choice
from rummy.tables import lobby, opening, places, timers
from rummy.tables.keeping import editing
from rummy.tables.table import Kind, Refused, Table


@contextmanager
def _as_host(visit: Visit, table_id: int) -> Iterator[Table]:
    with visit.editing(table_id) as table:
        lobby.require_lobby(table)
        if table.kind == Kind.STRANGERS:
            raise Refused("stale")
        hosts = lobby.claim_host(table, visit.me.id, visit.tx.now)
        if not hosts and not (table.chat == visit.incoming.chat and visit.is_admin):
            raise Refused("host-only")
        yield table


@press("join", "group")
def join(visit: Visit, table_id: int) -> Answer:
    with visit.editing(table_id) as table:
        opening.sit(visit.tx, table, visit.me)
    return visit.toast("joined")


@link("join")
def accept_invitation(visit: Visit, table_id: int, invitation: str) -> None:
    if tables.read(visit.tx, table_id) is None:
        raise Refused("bad-link")
    with editing(visit.tx, table_id, visit.me.id) as table:
        valid = secrets.compare_digest(table.invitation.encode(), invitation.encode())
        if not table.invitation or not valid:
            raise Refused("bad-link")
        if visit.me.id in table.people:
            places.show(visit.tx, table.id, visit.me.id, Lane(visit.me.id))
        else:
            opening.sit(visit.tx, table, visit.me)


@press("leave")
def leave(visit: Visit, table_id: int) -> Answer:
    with visit.editing(table_id) as table:
        lobby.leave(table, visit.me.id)
        places.dismiss(visit.tx, table_id, visit.me.id)
    return visit.toast("left")


@press("add")
def add_computer(visit: Visit, table_id: int, seats: int) -> Answer:
    with _as_host(visit, table_id) as table:
        _require_seats(table, seats)
        lobby.add_computer(table, "medium")
    return visit.toast("computer-added")


@press("unseat")
def remove_computer(visit: Visit, table_id: int, seat: int, seats: int) -> None:
    with _as_host(visit, table_id) as table:
        _require_seats(table, seats)
        lobby.set_computer(table, seat, None)


def _require_seats(table: Table, seats: int) -> None:
    """The button carries the number of seats that it saw, so a doubled press acts once."""
    if len(table.seats) != seats:
        raise Refused("table-full" if table.full and seats < len(table.seats) else "stale")


@press("level")
def set_level(visit: Visit, table_id: int, seat: int, level: Level) -> Answer:
    with _as_host(visit, table_id) as table:
        lobby.set_computer(table, seat, level)
    return visit.toast(f"level-{level}")


@press("pace")
def set_pace(visit: Visit, table_id: int, pace: int) -> Answer:
    with _as_host(visit, table_id) as table:
        lobby.set_pace(table, pace)
    return visit.toast(f"pace-{pace}")


@press("game")
def set_game(visit: Visit, table_id: int, game: str, options: str) -> Answer:
    with _as_host(visit, table_id) as table:
        lobby.set_game(table, game, read_options(game, options))
    return visit.toast(f"about-{game}")


@press("speak", "group")
def set_language(visit: Visit, table_id: int, language: Language) -> None:
    with _as_host(visit, table_id):
        visit.change(visit.here, language=language, chose_language=True)


@press("start")
def start(visit: Visit, table_id: int) -> None:
    with _as_host(visit, table_id) as table:
        lobby.start(table)
    if visit.incoming.in_group:
        choice = Choice(table.game_name, pace=table.pace, options=table.options)
        visit.change(visit.here, choice=choice)


@press("alone", "private")
def stop_waiting(visit: Visit, table_id: int) -> None:
    with visit.editing(table_id) as table:
        timers.play_computer_instead(table)
