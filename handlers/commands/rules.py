"""/rules. They come in a message of their own, so that reading never costs the hand."""

from typing import Literal, get_args

from handlers.commands.ephemeral import send_ephemeral
from handlers.commands.registry import command, link, press
from handlers.commands.request import Request, Response
from handlers.i18n.translator import Translator
from handlers.screens.page import Page, button, option, rows
from handlers.telegram.client import Answer, OutgoingMessage
from rummy.games import GAMES, MAIN_GAME
from rummy.tables.errors import Refusal, Refused

Tab = Literal["rules", "words", "habits"]


def _page(t: Translator, game: str, tab: Tab, *, own: bool) -> Page:
    """`own` is false for a message that a whole group sees, which no one may close."""
    if game not in GAMES:
        raise Refused(Refusal.MALFORMED)
    described = GAMES[game] if tab == "rules" else MAIN_GAME
    text = t(f"rules-{game if tab == 'rules' else tab}", target=described.target or 0)
    games = [
        option(
            t.plain(f"button-game-{name}"),
            (name, tab) == (game, "rules"),
            "read",
            name,
            "rules",
        )
        for name in GAMES
    ]
    tabs = [
        option(t.plain(f"button-{each}"), each == tab, "read", game, each)
        for each in get_args(Tab)[1:]
    ]
    close = [button(t.plain("button-close"), "close")] if own else []
    return Page(t.text(text), [*rows(games, 3), tabs + close])


@command("rules", order=80, section="learning", ephemeral=True)
def rules(request: Request) -> None:
    own = request.replies_alone or not request.incoming.in_group
    request.say(
        _page(request.chat_translator, request.chat_profile.config.game.name, "rules", own=own)
    )


@press("rules")
@link("rules")
def open_rules(request: Request, game: str, tab: Tab = "rules") -> Response:
    page = _page(request.translator, game, tab, own=True)
    if not request.incoming.in_group:
        request.say(page)
        return None

    async def for_the_presser() -> Answer | None:
        sent = await send_ephemeral(
            request.services, request.incoming, OutgoingMessage(page.text, page.keyboard)
        )
        return None if sent else request.to_private("rules", game)

    return for_the_presser


@press("read")
def turn_page(request: Request, game: str, tab: Tab) -> Response:
    if request.incoming.in_group and not request.incoming.ephemeral:
        return open_rules(request, game, tab)  # one reader must not turn the page for all
    request.show(_page(request.translator, game, tab, own=True))
    return None
