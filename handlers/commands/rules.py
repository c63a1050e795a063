"""/rules. The rules are sent as a separate message, so that they never replace a hand."""

from typing import Literal, get_args

from markupsafe import Markup

from handlers.commands.registry import command, link, press
from handlers.commands.request import Request, Response
from handlers.i18n.translator import Translator
from handlers.outbox.ephemeral import send_ephemeral
from handlers.screens.page import Page, button, option, rows
from handlers.telegram.outgoing import Answer, OutgoingMessage
from rummy.cards import ACE, JOKER, Card
from rummy.games import GAMES, MAIN_GAME, Game
from rummy.match import MAX_TURNS
from rummy.tables import cup
from rummy.tables.errors import Refusal, Refused

Tab = Literal["rules", "general", "words", "habits", "cup"]


def rules_text(t: Translator, game: Game, tab: Tab) -> Markup:
    """The text of one tab. Its numbers come from the game, so they always match the real rules."""
    alternatives = {
        f"other_{name}": t.listed(
            t.number(value) for value in values if value != game.options[name]
        )
        for name, values in game.allowed_options.items()
    }
    text = t(
        f"rules-{game.name if tab == 'rules' else tab}",
        hand=game.hand_size(min(game.seats)),
        hand_at_full_table=game.hand_size(max(game.seats)),
        ace=game.rules.points[Card.of(ACE, 0)],
        joker=game.rules.points[JOKER],
        target=game.target or 0,
        rounds=game.rounds or 0,
        knock_limit=game.knock_limit or 0,
        threshold=game.threshold,
        max_turns=MAX_TURNS,
        fewest=cup.FEWEST,
        most=cup.MOST,
        cup_rounds=cup.ROUNDS,
        **alternatives,
    )
    return t.text(text)


def _page(t: Translator, game: str, tab: Tab, *, own: bool) -> Page:
    """`own` means that only one person sees the message, so it gets a Close button."""
    if game not in GAMES:
        raise Refused(Refusal.MALFORMED)
    text = rules_text(t, GAMES[game] if tab == "rules" else MAIN_GAME, tab)
    shown = game if tab == "rules" else None
    games = [
        option(t.plain(f"button-game-{name}"), name == shown, "read", name, "rules")
        for name in GAMES
    ]
    tabs = [
        option(t.plain(f"button-{each}"), each == tab, "read", game, each)
        for each in get_args(Tab)[1:-1]  # a cup's rules open only from a cup
    ]
    close = [[button(t.plain("button-close"), "close")]] if own else []
    return Page(text, [*rows(games, 3), tabs, *close])


@command("rules", order=80, section="learning", ephemeral=True, read_only=True)
def rules(request: Request) -> None:
    own = request.replies_alone or not request.incoming.in_group
    request.say(
        _page(request.chat_translator, request.chat_profile.config.game.name, "rules", own=own)
    )


@press("rules")
@link("rules")
def open_rules(request: Request, game: str) -> Response:
    return _open(request, MAIN_GAME.name, "cup") if game == "cup" else _open(request, game, "rules")


def _open(request: Request, game: str, tab: Tab) -> Response:
    page = _page(request.translator, game, tab, own=True)
    if not request.incoming.in_group:
        request.say(page)
        return None

    async def for_the_presser() -> Answer | None:
        sent = await send_ephemeral(
            request.services.outbox, request.incoming, OutgoingMessage(page.text, page.keyboard)
        )
        return None if sent else request.to_private("rules", tab if tab == "cup" else game)

    return for_the_presser


@press("read")
def turn_page(request: Request, game: str, tab: Tab) -> Response:
    if request.incoming.in_group and not request.incoming.ephemeral:
        return _open(request, game, tab)  # the group shares this message, so send a copy
    request.show(_page(request.translator, game, tab, own=True))
    return None
