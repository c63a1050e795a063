"""Opening tables: /play, an invitation, /find and Rematch."""

from zlib import crc32

from handlers.commands.arguments import read_config
from handlers.commands.registry import command, press
from handlers.commands.request import Request
from handlers.outbox import screen_routing, screens
from handlers.outbox.destinations import Destination
from handlers.screens.page import Page
from handlers.screens.setup import setup_page
from handlers.telegram.client import Answer
from rummy.players import Level
from rummy.storage import tables
from rummy.tables import creation

REPOST_PAUSE = 30
"""A group's table comes back to the bottom of the chat at most once in this many seconds."""


@command("play", order=10, ephemeral=True)
@press("new")
def play(request: Request) -> None:
    incoming = request.incoming
    if not incoming.in_group:
        request.say(_setup(request, token=f"{crc32(incoming.update.encode()):x}"))
        return
    for table in request.tables_here():
        if not table.match and not table.full and table.room == incoming.topic:
            bring_down(request, table.id)  # one open lobby is enough
            return
    if incoming.query:
        request.charge_group()
    host, config = None if incoming.anonymous else request.me.person, request.chat_profile.config
    creation.in_group(request.editor, host, config, incoming.chat, incoming.topic)


def _setup(request: Request, token: str) -> Page:
    open_tables = len(tables.of_person(request.tx, request.me.id))
    return setup_page(request.translator, request.me.config, open_tables, token)


def bring_down(request: Request, table_id: int) -> None:
    chat = request.incoming.chat
    screen = screens.find(request.tx, table_id, Destination(chat))
    if screen is None or (
        screen.state.shown and screen.state.shown.at < request.tx.now - REPOST_PAUSE
    ):
        screen_routing.show(request.tx, table_id, Destination(chat))
    else:  # an edit finds out if the message has been deleted
        screen_routing.redraw(request.tx, screen)


@press("set", "private")
def choose(
    request: Request, game: str, options: str, seats: int, level: Level, pace: int, token: str = ""
) -> None:
    request.change(request.me, config=read_config(game, options, seats, level, pace))
    request.show(_setup(request, token))


@press("go", "private")
def start(
    request: Request, game: str, options: str, seats: int, level: Level, pace: int, token: str = ""
) -> Answer | None:
    config = read_config(game, options, seats, level, pace)
    if not request.use_once(token):
        return request.toast("setup-used")
    request.change(request.me, config=config)
    creation.solo(request.editor, request.me.person, config)
    return None


@press("invite", "private")
def invite(
    request: Request, game: str, options: str, seats: int, level: Level, pace: int, token: str = ""
) -> Answer | None:
    config = read_config(game, options, seats, level, pace)
    if not request.use_once(token):
        return request.toast("setup-used")
    table = creation.by_invitation(request.editor, request.me.person, config)
    if table.pace == pace:
        return None
    t = request.translator
    return Answer(t.plain("friends-need-clock", pace=t(f"pace-{table.pace}")), alert=True)


@command("find", "private", order=20)
def find(request: Request) -> None:
    creation.with_stranger(request.editor, request.me.person)


@press("again")
def rematch(request: Request, table_id: int) -> Answer | None:
    incoming = request.incoming
    table = creation.rematch(request.editor, table_id, request.me.person, incoming.chat)
    if incoming.in_group and len(table.people) == 1:
        request.charge_group()
    return None if table.match else request.toast("rematch-waiting")
