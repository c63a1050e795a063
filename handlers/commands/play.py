"""Opening tables: /play, an invitation, /find and Rematch."""

from zlib import crc32

from handlers.commands.arguments import SetupData, typed_game
from handlers.commands.lobby import hosting, note_joining
from handlers.commands.registry import command, press
from handlers.commands.reposting import bring_down
from handlers.commands.request import Request
from handlers.outbox.displays import TableId
from handlers.placement import screens
from handlers.screens.page import Page
from handlers.screens.setup import setup_page
from handlers.storage import announcement
from handlers.telegram.outgoing import Answer
from rummy.games import Game
from rummy.storage import tables
from rummy.tables import creation, lobby


@command("play", order=10, ephemeral=True)
def play(request: Request, name: str) -> None:
    incoming, config = request.incoming, request.chat_profile.config
    game = typed_game(request.chat_translator, name)
    if game and game.name != config.game.name:
        config = config.with_game(game)
    if not incoming.in_group:
        request.me.config = config
        request.say(_setup(request, token=f"{crc32(incoming.update.encode()):x}"))
    elif not _reuse_lobby(request, game):
        if incoming.query:
            request.charge_group()
        host = None if incoming.anonymous else request.me.person
        creation.in_group(request.editor, host, config, incoming.chat, incoming.room)


@press("new")
def new_table(request: Request) -> None:
    play(request, "")


def _reuse_lobby(request: Request, game: Game | None) -> bool:
    """Show an open lobby instead of making another. Its host may switch it to the named game."""
    for found in request.tables_here():
        if found.match or not found.has_free_seat or found.room != request.incoming.room:
            continue
        if game and game.name != found.game.name:
            if found.host != request.me.id or len(found.seats) > max(game.seats):
                continue
            with request.editing(found.id) as table, hosting(request, table):
                lobby.set_game(table, game)
        bring_down(request, TableId(found.id))
        return True
    return False


def _setup(request: Request, token: str, *, options: bool = False) -> Page:
    open_tables = len(tables.of_person(request.tx, request.me.id))
    t, config, line = request.translator, request.me.config, announcement.read(request.tx)
    new = not (open_tables or tables.of_person(request.tx, request.me.id, open=False))
    return setup_page(
        t, config, open_tables, token, options=options, newcomer=new, announcement=line
    )


@press("set", "private")
def choose(request: Request, setup: SetupData, in_options: bool) -> None:
    request.me.config = setup.config()
    request.show(_setup(request, setup.token, options=in_options))


@press("go", "private")
def start(request: Request, setup: SetupData) -> Answer | None:
    config = setup.config()
    if not request.use_once(setup.token):
        return request.toast("setup-used")
    request.me.config = config
    creation.solo(request.editor, request.me.person, config)
    return None


@press("invite", "private")
def invite(request: Request, setup: SetupData) -> Answer | None:
    config = setup.config()
    if not request.use_once(setup.token):
        return request.toast("setup-used")
    table = creation.by_invitation(request.editor, request.me.person, config)
    if table.pace == config.pace:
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
    if not table.match:
        note_joining(request, table)
    if incoming.in_group and len(table.people) == 1:
        request.charge_group()
    if not (incoming.in_group or request.display(table).owned_by(request.me.id)):
        screens.show_in_private(request.uow, table, request.me.id)  # they have no screen yet
    return None if table.match else request.toast("rematch-waiting")
