"""/rules. The rules are sent as a separate message, so that they never replace a hand."""

from dataclasses import replace

from handlers.commands.registry import command, link, press
from handlers.commands.request import Request, Response
from handlers.outbox.ephemeral import send_ephemeral
from handlers.screens.context import look_for
from handlers.screens.rules import Tab, rules_page
from handlers.storage.profiles import Profile
from handlers.telegram.outgoing import Answer, OutgoingMessage
from render import melds_example_picture
from rummy.games import GAMES, MAIN_GAME, Game
from rummy.tables.errors import Refusal, Refused


@command("rules", order=80, section="learning", ephemeral=True, read_only=True)
def rules(request: Request) -> None:
    own = request.replies_alone or not request.incoming.in_group
    t, game = request.chat_translator, GAMES[request.chat_profile.config.game.name]
    reader = request.me if own else request.chat_profile
    picture = None if reader.text_only else _picture(game, reader, t.language)
    request.say(rules_page(t, game, "rules", 0, own=own), picture)


@press("rules")
@link("rules")
def open_rules(request: Request, game: str) -> Response:
    if game == "cup":
        return _open(request, MAIN_GAME, "cup", 0)
    return _open(request, _named(game), "rules", 0)


@press("read")
def turn_page(request: Request, name: str, tab: Tab, number: int) -> Response:
    t, incoming, game = request.translator, request.incoming, _named(name)
    if incoming.in_group and not incoming.ephemeral:
        return _open(request, game, tab, number)  # the group shares this message, so send a copy
    # An edit can neither add nor remove a picture, and only another game's is different.
    redraws = incoming.has_photo and (tab, number) == ("rules", 0)
    picture = _picture(game, request.me, t.language) if redraws else None
    request.show(rules_page(t, game, tab, number, own=True), picture)
    return None


def _open(request: Request, game: Game, tab: Tab, number: int) -> Response:
    t, me = request.translator, request.me
    page = rules_page(t, game, tab, number, own=True)
    picture = None if me.text_only or tab == "cup" else _picture(game, me, t.language)
    if not request.incoming.in_group:
        request.say(page, picture)
        return None

    async def for_the_presser() -> Answer | None:
        post = OutgoingMessage(page.text, page.keyboard, picture)
        sent = await send_ephemeral(request.services.outbox, request.incoming, post)
        return None if sent else request.to_private("rules", tab if tab == "cup" else game.name)

    return for_the_presser


def _named(game: str) -> Game:
    if game not in GAMES:
        raise Refused(Refusal.MALFORMED)
    return GAMES[game]


def _picture(game: Game, reader: Profile, language: str) -> bytes:
    return melds_example_picture(game, look_for(replace(reader, language=language)))
