"""Opening tables: /play, an invitation, /find and Rematch."""

from handlers.commands.arguments import read_config
from handlers.commands.errors import RequestRefusal
from handlers.commands.registry import command, press
from handlers.commands.request import Request
from handlers.outbox import screen_routing, screens
from handlers.outbox.destinations import Destination
from handlers.screens.setup import setup_page
from handlers.telegram.client import Answer
from rummy.players import Level
from rummy.storage import tables
from rummy.tables import creation
from rummy.tables.errors import Refused

REPOST_PAUSE = 30
"""A group's table comes back to the bottom of the chat at most once in this many seconds."""


@command("play", order=10)
@press("new")
def play(request: Request) -> None:
    tx, incoming = request.tx, request.incoming
    if not incoming.in_group:
        request.say(
            setup_page(
                request.translator, request.me.config, len(tables.of_person(tx, incoming.person))
            )
        )
        return
    for table in request.tables_here():
        if not table.match and not table.full:
            bring_down(request, table.id)  # one open lobby is enough
            return
    if incoming.query:
        _charge_group(request)
    host = None if incoming.anonymous else request.me.person
    creation.in_group(
        request.editor, host, request.chat_profile.config, incoming.chat, incoming.topic
    )


def _charge_group(request: Request) -> None:
    """A press that posts a new table counts as a command would."""
    if not request.services.limits.may_post(request.incoming.chat, request.me.id):
        raise Refused(RequestRefusal.TOO_FAST)


def bring_down(request: Request, table_id: int) -> None:
    chat = request.incoming.chat
    screen = screens.find(request.tx, table_id, chat)
    if screen is None or (
        screen.state.shown and screen.state.shown.at < request.tx.now - REPOST_PAUSE
    ):
        screen_routing.show(request.tx, table_id, Destination(chat))
    else:  # an edit finds out if the message has been deleted
        screen_routing.redraw(request.tx, screen)


@press("set", "private")
def choose(request: Request, game: str, options: str, seats: int, level: Level, pace: int) -> None:
    request.change(request.me, config=read_config(game, options, seats, level, pace))
    request.show(
        setup_page(
            request.translator, request.me.config, len(tables.of_person(request.tx, request.me.id))
        )
    )


@press("go", "private")
def start(request: Request, game: str, options: str, seats: int, level: Level, pace: int) -> None:
    request.change(request.me, config=read_config(game, options, seats, level, pace))
    creation.solo(request.editor, request.me.person, request.me.config)
    request.use_once()


@press("invite", "private")
def invite(request: Request, game: str, options: str, seats: int, level: Level, pace: int) -> None:
    creation.by_invitation(
        request.editor, request.me.person, read_config(game, options, seats, level, pace)
    )
    request.use_once()


@command("find", "private", order=20)
def find(request: Request) -> None:
    creation.with_stranger(request.editor, request.me.person)


@press("again")
def rematch(request: Request, table_id: int) -> Answer | None:
    incoming = request.incoming
    table = creation.rematch(request.editor, table_id, request.me.person, incoming.chat)
    if incoming.in_group and len(table.people) == 1:
        _charge_group(request)
    return None if table.match else request.toast("rematch-waiting")
