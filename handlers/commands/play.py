"""Opening tables: /play, an invitation, /find and Rematch."""

from handlers.commands.registry import command, press
from handlers.commands.request import Request
from handlers.outbox import screen_routing, screens
from handlers.outbox.destinations import Destination
from handlers.screens.setup import read_choice, setup_page
from handlers.telegram.client import Answer
from rummy.players import Level
from rummy.storage import tables
from rummy.tables import creation
from rummy.tables.table import Refused

REPOST_PAUSE = 30
"""A group's table comes back to the bottom of the chat at most once in this many seconds."""


@command("play", order=10)
@press("new")
def play(request: Request) -> None:
    tx, incoming = request.tx, request.incoming
    if not incoming.in_group:
        request.say(
            setup_page(
                request.translator, request.me.choice, len(tables.of_person(tx, incoming.person))
            )
        )
        return
    for table in request.tables_here():
        if not table.match and not table.full:
            bring_down(request, table.id)  # one open lobby is enough
            return
    if incoming.query:
        _charge_group(request)
    host = None if incoming.anonymous else request.me
    creation.in_group(tx, host, request.chat_profile.choice, incoming.chat, incoming.topic)


def _charge_group(request: Request) -> None:
    """A press that posts a new table counts as a command would."""
    if not request.services.limits.may_post(request.incoming.chat, request.me.id):
        raise Refused("too-fast")


def bring_down(request: Request, table_id: int) -> None:
    chat = request.incoming.chat
    screen = screens.find(request.tx, table_id, chat)
    if screen is None or (
        screen.display.shown and screen.display.shown.at < request.tx.now - REPOST_PAUSE
    ):
        screen_routing.show(request.tx, table_id, chat, Destination(chat))
    else:  # an edit finds out if the message has been deleted
        screen_routing.redraw(request.tx, screen)


@press("set", "private")
def choose(request: Request, game: str, options: str, seats: int, level: Level, pace: int) -> None:
    request.change(request.me, choice=read_choice(game, options, seats, level, pace))
    request.show(
        setup_page(
            request.translator, request.me.choice, len(tables.of_person(request.tx, request.me.id))
        )
    )


@press("go", "private")
def start(request: Request, game: str, options: str, seats: int, level: Level, pace: int) -> None:
    request.change(request.me, choice=read_choice(game, options, seats, level, pace))
    creation.solo(request.tx, request.me, request.me.choice)
    request.use_once()


@press("invite", "private")
def invite(request: Request, game: str, options: str, seats: int, level: Level, pace: int) -> None:
    creation.by_invitation(request.tx, request.me, read_choice(game, options, seats, level, pace))
    request.use_once()


@command("find", "private", order=20)
def find(request: Request) -> None:
    """Strangers play the main game, so that there is one queue and the wait is short."""
    creation.with_stranger(request.tx, request.me, "rummy")


@press("again")
def rematch(request: Request, table_id: int) -> Answer | None:
    incoming = request.incoming
    table = creation.rematch(request.tx, table_id, request.me, incoming.chat)
    if incoming.in_group and len(table.people) == 1:
        _charge_group(request)
    return None if table.match else request.toast("rematch-waiting")
